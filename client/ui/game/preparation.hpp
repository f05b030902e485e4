#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "client/core/table_client.hpp"
#include "client/ui/chrome/social.hpp"

namespace ui {

// As text, since a table's cards may turn out to be others than those that it was picked with.
struct BroughtDeck {
  std::string name;
  std::string_view side;
  int size = 0;
  std::string list;
};

// What a player does at a table before each game. This one is for a game that has no built decks.
class Preparation {
 public:
  struct Context {
    std::filesystem::path decks;  // the player's folder of them
    std::optional<BroughtDeck> brought;
    std::function<void()> wake;
  };

  Preparation() = default;
  Preparation(const Preparation&) = delete;
  Preparation& operator=(const Preparation&) = delete;
  virtual ~Preparation() = default;

  // Call it whenever the session has advanced.
  virtual void catch_up(const client::TableClient& /*client*/) {}
  virtual WaitingDeck in_waiting_room() const { return {}; }
  // These two say whether they had a use for it.
  virtual bool carry_out(const Intent& /*intent*/, client::TableClient& /*client*/) {
    return false;
  }
  virtual bool take_file(const std::filesystem::path& /*file*/) { return false; }
  // While it is, it takes the place of the waiting room or the table.
  virtual bool is_open() const { return false; }
  virtual std::optional<Intent> draw(Canvas& /*canvas*/, const SessionContext& /*online*/) {
    return std::nullopt;
  }
};

}  // namespace ui
