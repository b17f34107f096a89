import { previewTags } from "./preview.ts";

test("an invitation's preview names neither its table nor its code", () => {
  const tags = previewTags("https://dice.example", "/join/some-table/some-code");
  expect(tags).toContain('"og:title" content="A seat at a Tixy table"');
  expect(tags).toContain('"og:image" content="https://dice.example/preview.jpg"');
  expect(tags).not.toContain("some-");
});

test("a host's name stays text", () => {
  expect(previewTags('http://a"><b $&', "/")).toContain('content="http://ab/preview.jpg"');
});
