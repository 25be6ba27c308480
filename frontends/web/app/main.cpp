#include <string>

#include <mancala/variants.hpp>

#include "site.hpp"
#include "thinker.hpp"

namespace mancala::web {

// All that the page can call. Each takes JSON, and returns JSON that lasts until its next call.

extern "C" const char* show(const char* request) {
  static Site site(standard_catalog(), "/data");
  static std::string answer;
  answer = answer_in_json(site, request);
  return answer.c_str();
}

extern "C" const char* think(const char* job) {
  static Thinker thinker(standard_catalog());
  static std::string answer;
  answer = think_in_json(thinker, job);
  return answer.c_str();
}

}  // namespace mancala::web
