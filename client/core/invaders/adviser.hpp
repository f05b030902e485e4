#pragma once

#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <string>

#include "client/core/invaders/table.hpp"
#include "client/core/visit.hpp"
#include "common/base/worker.hpp"

namespace client {

struct Hint {
  std::optional<invaders::Option> option;  // none: the bot found nothing that is on offer
  std::string text;

  friend bool operator==(const Hint&, const Hint&) = default;
};

Hint hint_at(const InvadersTable& table, std::optional<invaders::Option> option);

// Says what the hard bot would do in the player's place. It sees the player's view and no more,
// thinks on a thread of its own, and never answers for them.
class Adviser {
 public:
  using Bot = std::function<invaders::Option(const invaders::Invaders&, const invaders::View&,
                                             const game::Interrupt&)>;

  static constexpr std::size_t kMaxRemembered = 64;

  static invaders::Option hard_bot(const invaders::Invaders& game, const invaders::View& view,
                                   const game::Interrupt& interrupt);

  // `wake` is called, on that thread, when catch_up() has a hint to take in.
  explicit Adviser(std::function<void()> wake, Bot bot = hard_bot)
      : wake_(std::move(wake)), bot_(std::move(bot)) {}
  Adviser(const Adviser&) = delete;
  Adviser& operator=(const Adviser&) = delete;
  ~Adviser() { drop_question(); }

  // For a hint about the open decision.
  base::Result<void> ask(const Visit& visit);
  // Call it before the visit is told. Whoever follows a hint gets one for the move's next step.
  void note_choice(const Visit& visit, invaders::Option option);
  // Call it whenever the visit has advanced, and when woken.
  void catch_up(const Visit& visit);

  bool is_thinking() const { return search_.valid(); }
  const std::optional<Hint>& hint() const { return hint_; }

 private:
  struct Given {
    invaders::View view;
    Hint hint;
  };
  // A decision at which the player did as hinted.
  struct Step {
    invaders::Side whose_turn{};
    invaders::Prompt prompt{};
    int remaining = 0;
  };

  static bool is_same_move(const Step& last, const InvadersTable& table);
  void consider(const InvadersTable& table);
  void take_answer(const InvadersTable& table);
  void drop_question();

  std::function<void()> wake_;
  Bot bot_;
  std::optional<invaders::View> question_;  // a view settles the decision that it shows
  std::future<invaders::Option> search_;
  std::stop_source stop_search_;
  std::optional<Hint> hint_;
  std::optional<Step> followed_;
  // A search that is cut short may not repeat itself, so the newest hints are kept.
  std::deque<Given> given_;
  base::Worker worker_;
};

}  // namespace client
