#include <mancala/gui.hpp>
#include <mancala/variants.hpp>

int main(int argc, char** argv) {
  return mancala::run_gui(mancala::standard_catalog(), argc, argv);
}
