#include <iostream>
#include <string>

#include <mancala/variants.hpp>

#include "protocol.hpp"
#include "thinker.hpp"

// The page's thinker, built for this machine to be compared with it: a job in, and a result out, on
// each line.
// With `--types` it prints `src/protocol.ts`.
int main(int argc, char** argv) try {
  using namespace mancala;
  if (argc > 1 && argv[1] == std::string_view("--types")) {
    std::cout << web::protocol_in_typescript();
    return 0;
  }
  web::Thinker thinker(standard_catalog());
  for (std::string job; std::getline(std::cin, job);) {
    std::cout << web::think_in_json(thinker, job) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
