#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "shell.hpp"

// The screens about files, which only the window has. Each opens in front of the others.

namespace mancala::gui {

/// The files of a folder, or of the one that was last used.
void open_files(Shell& shell, std::filesystem::path folder = {});
/// These ask for the game, or the encoding, if the text leaves it in doubt. They throw if it cannot
/// be read.
void open_file(Shell& shell, const std::filesystem::path& file, const std::string& encoding = {});
/// What names no game is first tried as `likely`.
void open_pasted(Shell& shell, const std::optional<Variant>& likely = std::nullopt);

void open_save_options(Shell& shell);
/// The exhibit's file must outlive the screen.
void open_save_record(Shell& shell, const screens::Exhibit& exhibit);

}  // namespace mancala::gui
