#include "fuzz.hpp"

void mancala::fuzz::try_text(const Catalog& catalog, std::string_view text) {
  for (const Record& record :
       attempt([&] { return read_records(text, catalog); }).value_or(std::vector<Record>())) {
    const std::string written = to_string(record);
    const std::vector<Record> again = read_records(written, catalog);
    require(again.size() == 1 && again[0].moves == record.moves && to_string(again[0]) == written);
  }
}
