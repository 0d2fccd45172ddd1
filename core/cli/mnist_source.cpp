#include "mnist_source.hpp"

#include "inkling/error.hpp"
#include "inkling/tables/table_reader.hpp"

#include <cmath>
#include <filesystem>
#include <fstream>

namespace inkling::cli {
namespace {

Table readTableFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw Error("It cannot be opened.");
  }
  TableReader reader;
  std::string chunk(std::size_t{1} << 16, '\0');
  while (file.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    reader.feed({chunk.data(), static_cast<std::size_t>(file.gcount())});
  }
  return reader.finish();
}

LabelledImages imagesOf(const Table& table) {
  if (table.columns.size() != 1 + imageSize) {
    throw Error(sentence("It has ", table.columns.size(), " columns, where a label and ", imageSize,
                         " pixels are expected."));
  }
  LabelledImages images{std::vector<std::uint8_t>(table.rows() * imageSize),
                        std::vector<std::uint8_t>(table.rows())};
  for (std::size_t column = 0; column <= imageSize; ++column) {
    // In a plain format, since a lone 255 among zeros is a pixel and not the mark of a gap.
    const ColumnView cells(table, table.columns[column].position, {});
    const int most = column == 0 ? 9 : 255;
    for (std::size_t row = 0; row < table.rows(); ++row) {
      const float value = cells.number(cells.cell(row));
      if (!(value >= 0 && value <= static_cast<float>(most)) || value != std::floor(value)) {
        throw Error(sentence("Row ", row + 1, ", column ", column + 1,
                             " is not a whole number from 0 to ", most, "."));
      }
      (column == 0 ? images.labels[row] : images.pixels[row * imageSize + column - 1]) =
          static_cast<std::uint8_t>(value);
    }
  }
  return images;
}

LabelledImages loadCsv(const std::string& path) {
  try {
    return imagesOf(readTableFile(path));
  } catch (const Error& error) {
    throw Error(sentence("Cannot read ", path, " as MNIST. ", error.what()));
  }
}

}  // namespace

MnistParts loadMnistParts(const std::vector<std::string>& paths) {
  if (paths.size() == 2) {
    return {loadCsv(paths[0]), loadCsv(paths[1])};
  }
  const std::filesystem::path folder = paths.at(0);
  if (std::filesystem::is_regular_file(folder)) {
    throw Error(sentence(paths[0],
                         " is one file. Name two CSV files, to train and to test on, "
                         "or a folder that holds MNIST."));
  }
  if (std::filesystem::exists(folder / "mnist_train.csv")) {
    return {loadCsv((folder / "mnist_train.csv").string()),
            loadCsv((folder / "mnist_test.csv").string())};
  }
  return {loadMnist(paths[0], MnistPart::train), loadMnist(paths[0], MnistPart::test)};
}

}  // namespace inkling::cli
