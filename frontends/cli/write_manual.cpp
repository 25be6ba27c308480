#include <span>

#include <mancala/variants.hpp>

#include "files/files.hpp"
#include "help.hpp"

/// A build step: writes the manual page and the completion script to the two files named.
int main(int argc, char** argv) {
  const std::span files(argv, static_cast<std::size_t>(argc));
  if (files.size() != 3) {
    return 2;
  }
  mancala::support::replace_file(files[1], mancala::cli::manual_page());
  mancala::support::replace_file(files[2],
                                 mancala::cli::bash_completion(mancala::standard_catalog()));
}
