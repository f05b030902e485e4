#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/server_state.hpp"
#include "common/base/result.hpp"
#include "common/game/game.hpp"
#include "common/game/thought.hpp"

namespace client {

inline constexpr std::size_t kMaxLogLines = 100'000;  // later ones are not kept

// A match as far as it has been shown to this viewer, whatever the game. Screens only read it.
class MatchModel {
 public:
  struct TakeBack {
    wire::TakeBackId id{};
    game::Seat asker{};
    std::string warning;  // of what has been seen since the move
  };

  virtual ~MatchModel() = default;

  std::vector<std::string> player_names;  // the players', by seat, for the lines that the log gains
  bool is_custom = false;                 // its content is not the bundled one
  bool same_rules = false;  // as the server's, so that this client can work out a draft's next step
  bool has_jumped = false;  // its latest events do not lead from the view before
  bool answers_dropped = false;  // after a crash, and this player has not answered since
  wire::Order order{};
  std::optional<TakeBack> take_back;  // that waits for consent
  std::optional<game::Outcome> outcome;
  int updates = 0;  // how many have been taken in

  // A failure leaves the table as it was.
  base::Result<void> take_in(const Update& update) {
    const base::Result<void> read = read_game(update);
    if (!read) return read;
    answers_dropped = update.answers_dropped;
    order = update.order;
    outcome = update.outcome;
    ++updates;
    return {};
  }
  // Only the log and the round, for a record that is read with no views.
  virtual base::Result<void> add_to_log(const std::vector<Happening>& happenings) = 0;

  // Shows what an answer on its way will bring, as far as that is certain. Says whether that is
  // everything: a private step of a move, which leads straight to this seat's next decision.
  virtual bool foresee(game::OptionIndex answer) = 0;
  // A bot's work on the open decision, from this viewer's knowledge alone. Null: the decision is
  // not one that these rules would ask, and a server could have sent anything.
  virtual std::unique_ptr<game::Thought> think(game::Level level,
                                               game::FastRandom random) const = 0;
  // The same, all at once. None: it has no answer that is on offer.
  std::optional<game::OptionIndex> bots_answer(game::Level level, game::Random& random,
                                               const game::Interrupt& interrupt) const {
    const std::unique_ptr<game::Thought> thought = think(level, game::FastRandom(random.next()));
    return thought ? thought->finish(interrupt) : std::nullopt;
  }

  // For hints. A Test is made now, and later asked about the same match.
  using Test = std::function<bool(const MatchModel& later)>;
  virtual game::Level hint_level() const { return game::Level::Hard; }
  virtual Test same_question_test() const = 0;
  // Whether the decision then open is a further step of the move that this answer belongs to.
  virtual Test same_move_test(game::OptionIndex answer) const = 0;
  virtual std::string offer_text(game::OptionIndex offer) const = 0;
  virtual std::string reason_for(game::OptionIndex /*offer*/) const { return ""; }

  virtual game::Viewer seat() const = 0;
  virtual bool has_won() const = 0;  // this viewer
  virtual int round() const = 0;
  virtual const std::string& content_name() const = 0;
  virtual std::size_t log_size() const = 0;
  virtual const std::string& log_text(std::size_t line) const = 0;
  virtual bool ends_on_a_take_back() const = 0;
  // Whether the latest update is worth a pause. A player needs none to follow their own moves.
  virtual bool deserves_a_look() const = 0;
  virtual std::string open_hands_text() const = 0;  // empty unless a spectator is shown them

  bool must_consent() const { return take_back && seat() && take_back->asker != seat(); }
  bool awaits_consent() const { return take_back && take_back->asker == seat(); }

  // As one game's table. Null if it is another's.
  template <class Kind>
  const Kind* as() const {
    return dynamic_cast<const Kind*>(this);
  }

 protected:
  MatchModel() = default;
  MatchModel(const MatchModel&) = default;
  MatchModel(MatchModel&&) = default;
  MatchModel& operator=(const MatchModel&) = default;
  MatchModel& operator=(MatchModel&&) = default;

 private:
  // All that is in the game's own encoding, the take-back included.
  virtual base::Result<void> read_game(const Update& update) = 0;
};

// Reads what may be absent, and notes the first mistake.
template <class T>
std::optional<T> noting(base::Result<void>& verdict, base::Result<T> read) {
  if (read) return std::move(*read);
  if (verdict) verdict = std::unexpected(read.error());
  return std::nullopt;
}

}  // namespace client
