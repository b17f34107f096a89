// Loaded into the site's processes, with --expose-gc. On SIGUSR2 each prints its live heap.
let reports = 0;
process.on("SIGUSR2", () => {
  gc?.();
  console.log(`heap ${++reports}: ${process.memoryUsage().heapUsed} bytes`);
});
