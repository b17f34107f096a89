import { LISTEN_SETTINGS, readSettings, setting } from "./settings.ts";

const shape = {
  ...LISTEN_SETTINGS,
  LIMITS: setting.oneOf(["on", "off"]).default("on"),
  BROKERS: setting.list.optional(),
  SITE: setting.siteUrl,
};

test("settings work as people type them", () => {
  const typed = {
    HOST: " ",
    PORT: " 8080\r",
    LIMITS: "OFF",
    BROKERS: "a:1, b:2,",
    SITE: "HTTPS://Tixy.Example/",
  };
  expect(readSettings(shape, typed)).toEqual({
    HOST: "127.0.0.1",
    PORT: 8080,
    LIMITS: "off",
    BROKERS: ["a:1", "b:2"],
    SITE: "https://tixy.example",
  });
});

test("every wrong setting is named, with the form that it takes", () => {
  expect(() => readSettings(shape, { PORT: "80a", LIMITS: "no" })).toThrow(
    "PORT must be a number up to 65535.\nLIMITS must be one of on, off.\nSITE must be set.",
  );
  expect(() => readSettings(shape, { SITE: "tixy.example" })).toThrow(
    "SITE must be an address such as https://tixy.example",
  );
});
