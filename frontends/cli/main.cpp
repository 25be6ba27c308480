#include <mancala/cli.hpp>
#include <mancala/variants.hpp>

int main(int argc, char** argv) {
  return mancala::run_cli(mancala::standard_catalog(), argc, argv);
}
