#pragma once

#include <map>
#include <string>
#include <utility>

#include "work/thinker.hpp"

namespace mancala::web {

/// Does jobs in a worker of its own, so that ending that worker stops it at once. The games'
/// weights are fetched when they are needed, and so arrive with a job.
class Thinker : public app::Thinker {
 public:
  explicit Thinker(Catalog catalog)
      : app::Thinker({}, {}, {.time = Milliseconds(60)}), catalog_(std::move(catalog)) {}

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }

  void take_weights(const std::string& name, std::string text) {
    const Definition* game = catalog_.find(name);
    if (game != nullptr && !text.empty() && !weights_.contains(name)) {
      About about = game->about();
      about.evaluations = {weights_[name] = std::move(text)};
      catalog_.add({about, game->options(), game->detail_rules()});
    }
  }

 private:
  Catalog catalog_;
  std::map<std::string, std::string> weights_;
};

}  // namespace mancala::web
