#include "binding.hpp"
#include "inkling/digits/reader.hpp"

namespace inkling::bindings {
namespace {

/// `coordinates` holds x, y, x, y and so on, and `lengths` the number of points in each stroke.
Drawing drawingOf(const val& coordinates, const val& lengths) {
  const std::vector<double> values = copyIn<double>(coordinates);
  Drawing drawing;
  std::size_t at = 0;
  for (const std::uint32_t length : copyIn<std::uint32_t>(lengths)) {
    for (Point& point : drawing.emplace_back(length)) {
      point = {values.at(at), values.at(at + 1)};
      at += 2;
    }
  }
  return drawing;
}

val describe(const ReadDigit& digit) {
  val object = val::object();
  object.set("digit", digit.verdict.digit);
  object.set("probabilities", copyOut(digit.verdict.probabilities));
  object.set("sure", digit.verdict.sure);
  object.set("runnerUp", digit.verdict.runnerUp);
  object.set("notDigit", digit.verdict.notDigit);
  object.set("strokes", arrayOf(digit.strokes, [](std::size_t index) { return index; }));
  object.set("image", copyOut(digit.image));
  return object;
}

val readStrokes(const Network& network, const val& coordinates, const val& lengths) {
  const Reading reading = readDigits(network, drawingOf(coordinates, lengths));
  val object = val::object();
  object.set("text", reading.text);
  object.set("digits", arrayOf(reading.digits, describe));
  return object;
}

val inkEvidenceOf(const Network& network, const val& pixels, std::size_t digit) {
  Image image{};
  viewOf(image).call<void>("set", pixels);
  return copyOut(inkEvidence(network, image, digit));
}

}  // namespace

EMSCRIPTEN_BINDINGS(digits) {
  expose<requireDigitNetwork>("requireDigitNetwork");
  expose<readStrokes>("readStrokes");
  expose<inkEvidenceOf>("inkEvidenceOf");
}

}  // namespace inkling::bindings
