#include <iostream>
#include <string>

#include <mancala/variants.hpp>

#include "thinker.hpp"

// The page's thinker, built for this machine to be compared with it: a job in, and a result out, on
// each line.
int main() try {
  using namespace mancala;
  web::Thinker thinker(standard_catalog());
  for (std::string job; std::getline(std::cin, job);) {
    std::cout << web::to_text(thinker.work(web::Json::parse(job))) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
