import { expect, test } from "vitest";
import { numbersIn } from "./numbers";

test.each([
  ["八百毫秒，800ms", [800, 800]],
  ["一百二十万 120万 1.2 million 1,200,000", [1.2e6, 1.2e6, 1.2e6, 1.2e6]],
  ["百分之三十，30%，三成", [30, 30, 30]],
  ["百分之百", [100]],
  ["百分之九十七点六", [97.6]],
  ["三点五，零点四", [3.5, 0.4]],
  ["两台，十五条，一百零五个", [2, 15, 105]],
  ["一万五，两千三，一百二，3万5", [15000, 2300, 120, 35000]],
  ["一亿两千万，兩萬", [1.2e8, 20000]],
  ["二零二六", [2026]],
  ["两三天，七八十条", [2, 3, 70, 80]],
  ["下午三点十五", [3, 15]],
  ["twenty five, seventeen, sixty-one", [25, 17, 61]],
  ["two hundred and five, three point five, 5k", [205, 3.5, 5000]],
  ["周五一起看一下，万一不行，千万别急", []],
])("%s holds %j", (text, numbers) => expect(numbersIn(text)).toEqual(numbers));

test("a year's last two digits are one number", () => {
  expect([numbersIn("二三年那版"), numbersIn("两三年")]).toEqual([[23], [2, 3]]);
});
