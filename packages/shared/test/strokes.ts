// These digits are made of lines and arcs in a square of side 100, as a mouse might draw them. None is from MNIST.

const line = (...values) => values.flatMap((x, i) => (i % 2 ? [] : [[x, values[i + 1]]]));

/** The angles are in degrees, clockwise from the right. */
const arc = (x, y, width, height, from, to) =>
  Array.from({ length: 13 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 12) * Math.PI) / 180;
    return [x + width * Math.cos(angle), y + height * Math.sin(angle)];
  });

export const DRAWN_DIGITS = [
  [0, [arc(50, 50, 25, 40, -90, -450)]],
  [0, [arc(50, 50, 38, 40, -80, -455)]],
  [1, [line(50, 10, 50, 90)]],
  [1, [line(62, 10, 40, 90)]],
  [2, [[...arc(48, 30, 22, 20, 190, 400), ...line(25, 88, 78, 88)]]],
  [2, [line(25, 15, 70, 15, 68, 35, 25, 85, 80, 85)]],
  [3, [[...arc(47, 29, 22, 19, 210, 450), ...arc(47, 69, 25, 21, 270, 510)]]],
  [3, [[...line(28, 12, 70, 12), ...arc(46, 67, 26, 23, 265, 510)]]],
  [4, [line(30, 10, 24, 55, 78, 55), line(64, 12, 64, 90)]],
  [4, [line(58, 10, 18, 62, 82, 62), line(60, 10, 60, 92)]],
  [5, [[...line(72, 12, 32, 12), ...arc(46, 65, 26, 24, 230, 510)]]],
  [5, [[...line(34, 12), ...arc(45, 66, 24, 23, 235, 500)], line(34, 14, 78, 12)]],
  [6, [[...arc(66, 66, 38, 56, 268, 180), ...arc(50, 69, 22, 20, 180, -170)]]],
  [7, [line(22, 14, 76, 14, 42, 90)]],
  [7, [line(22, 14, 74, 14, 46, 90), line(40, 52, 78, 52)]],
  [8, [arc(50, 29, 18, 19, 90, 450), arc(50, 69, 22, 21, -90, 270)]],
  [9, [[...arc(48, 31, 21, 20, 0, -360), ...line(66, 90)]]],
  [9, [[...arc(48, 31, 22, 20, 0, -360), ...arc(46, 60, 24, 30, 0, 130)]]],
];
