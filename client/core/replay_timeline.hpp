#pragma once

#include <memory>
#include <string>

#include "client/core/match_model.hpp"

namespace client {

// Whether a record has what only one side saw. Without that, no seat can be taken as a vantage.
enum class Secrets : std::uint8_t { Shown, Hidden };

// A record's events, in one game's own terms.
class ReplayTimeline {
 public:
  ReplayTimeline() = default;
  ReplayTimeline(const ReplayTimeline&) = delete;
  ReplayTimeline& operator=(const ReplayTimeline&) = delete;
  virtual ~ReplayTimeline() = default;

  // An event as everyone saw it, and as the side that it happened to did. One of a kind from a
  // later version is left out. Says whether it could be read.
  virtual bool add(const std::string& open, const std::string& own) = 0;

  virtual std::size_t seats() const = 0;
  virtual std::size_t size() const = 0;
  virtual bool begins_a_turn(std::size_t event) const = 0;
  // After the events before `end`, with those from `begin` as the latest. No vantage: both hands.
  virtual std::unique_ptr<MatchModel> table_at(std::size_t begin, std::size_t end,
                                               game::Viewer vantage) const = 0;

  Secrets secrets() const { return secrets_; }
  void set_secrets(Secrets secrets) { secrets_ = secrets; }
  const std::vector<std::string>& names() const { return names_; }  // the players', by seat
  void add_name(std::string name) { names_.push_back(std::move(name)); }

 private:
  Secrets secrets_ = Secrets::Shown;
  std::vector<std::string> names_;
};

}  // namespace client
