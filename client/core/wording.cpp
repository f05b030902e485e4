#include "client/core/wording.hpp"

#include "common/base/text.hpp"
#include "common/invaders/text/names.hpp"
#include "common/wire/invaders_codec.hpp"

namespace client {

using fmt::format;

std::string time_text(base::Duration time) {
  using namespace std::chrono;
  const auto left = ceil<seconds>(std::max(time, base::Duration::zero()));
  const hh_mm_ss parts(left % days(1));
  // Translators: days and hours on a clock, as short as can be.
  if (left >= days(1)) return tr("{} d {} h", floor<days>(left).count(), parts.hours().count());
  const std::string last = format("{:02}", parts.seconds().count());
  if (left < hours(1)) return format("{}:{}", parts.minutes().count(), last);
  return format("{}:{:02}:{}", parts.hours().count(), parts.minutes().count(), last);
}

std::string name_of(const Roster::Seat& seat) {
  if (seat.holder == Roster::Holder::Nobody) return tr("Free seat");
  return seat.holder == Roster::Holder::Bot ? tr("Computer") : seat.name;
}

std::string side_label(std::string_view code) {
  const std::optional<invaders::Side> side = invaders::kSideCodes.find(code);
  return side ? std::string(invaders::kSideLabels[*side]) : base::capitalised(std::string(code));
}

std::string level_label(const std::string& name) {
  if (name == game::Level(game::Level::Easy).name()) return tr("Easy");
  if (name == game::Level(game::Level::Normal).name()) return tr("Normal");
  return name == game::Level(game::Level::Hard).name() ? tr("Hard") : name;
}

std::string name_of(const Replay::Player& player) {
  return player.is_bot ? format("{} ({})", tr("Computer"), level_label(player.name)) : player.name;
}

std::string terms_text(const wire::TableSettings& settings) {
  std::string text = wire::clock_text(settings.clock);
  const base::Result<invaders::Setup> setup = wire::InvadersCodec::decode_setup(settings.setup);
  if (settings.best_of == wire::BestOf::Three) text += " · " + tr("best of three");
  if (setup && setup->deck_size) text += " · " + tr("built decks of {}", *setup->deck_size);
  if (setup && setup->plot_start != invaders::kPlotStart) {
    text += " · " + tr("plot starts on {}", setup->plot_start);
  }
  if (settings.spectators == wire::Spectators::Barred) text += " · " + tr("no spectators");
  if (settings.spectators == wire::Spectators::SeeHands) text += " · " + tr("hands may be shown");
  return text;
}

std::string verdict_text(const match::Verdict& verdict) {
  switch (verdict.kind) {
    case match::Verdict::Kind::Verified: return tr("The deal and every move check out.");
    case match::Verdict::Kind::Failed: return tr("The record FAILS its check: {}.", verdict.cause);
    case match::Verdict::Kind::CannotVerify:
      return tr("The record cannot be verified: {}.", verdict.cause);
  }
  std::unreachable();
}

std::string score_text(const Roster& roster) {
  using enum invaders::Side;
  const auto wins = [&](invaders::Side side) {
    return roster.series ? roster.series->wins(invaders::kSideCodes[side]) : 0;
  };
  return format("{} {} – {} {}", invaders::kSideLabels[Invader], wins(Invader), wins(Mankind),
                invaders::kSideLabels[Mankind]);
}

std::string series_text(const Session& session) {
  const Roster& roster = session.roster();
  if (!roster.series || roster.stage == wire::Stage::Playing) return "";
  const Roster::Series& series = *roster.series;
  if (series.outcome) {
    const auto winner = invaders::kSideCodes.find(series.outcome->winner.value_or(""));
    return winner ? base::capitalised(tr("{} wins the series.", invaders::kSideNames[*winner]))
                  : tr("The series has no result.");
  }
  if (series.namer && series.namer == session.seating()->seat) {
    return tr("You name the number of cards to swap.");
  }
  if (series.namer) {
    return tr("{} names the number of cards to swap.", name_of(roster.at(*series.namer)));
  }
  const int cards = std::to_underlying(series.swap.value_or(game::SwapSize{}));
  return cards == 0 ? tr("The next game begins when both players are ready.")
                    : tr_n("Each player swaps {} card, in secret.",
                           "Each player swaps {} cards, in secret.", cards);
}

}  // namespace client
