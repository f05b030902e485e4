#include "common/invaders/text/log_text.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/invaders/text/names.hpp"

namespace invaders {
namespace {

using enum SeenEvent::Kind;
using base::counted;
using fmt::format;

bool comes_in_runs(SeenEvent::Kind kind) {
  return kind == Drew || kind == Drained || kind == Discarded;
}

std::string run_text(const CardSet& set, std::span<const SeenEvent> run) {
  const SeenEvent& first = run.front();
  std::vector<std::string_view> labels;
  for (const SeenEvent& event : run) {
    if (event.card) labels.emplace_back(set[*event.card].label);
  }
  std::string_view verb = "drew";
  if (first.kind != Drew) verb = first.kind == Drained ? "drained" : "discarded";
  return format("{} {} {}{}{}", kSideLabels[first.side], verb, run.size(),
                labels.empty() ? "" : ": ", fmt::join(labels, ", "));
}

std::string attack_text(const SeenEvent& event, std::string_view zone) {
  const int excess = event.amount - event.total;
  if (event.amount == 0 && excess <= 0) return "";
  return format("{} {}, {} against {}: {}",
                event.side == Side::Invader ? "Attack on" : "Counterattack in", zone, event.amount,
                event.total, excess > 0 ? format("breached by {}", excess) : "held");
}

// Empty for an event that is not worth a line.
std::string event_text(const CardSet& set, const SeenEvent& event) {
  const std::string_view side = kSideLabels[event.side];
  const std::string_view card = event.card ? std::string_view(set[*event.card].label) : "A card";
  const std::string_view zone = event.zone ? kZoneNames[*event.zone] : "a zone";
  const std::string_view way = event.amount > 0 ? "rose" : "fell";
  switch (event.kind) {
    case TurnBegan: return format("Round {} · {}", event.total, side);
    case Played:
      return format("{} played {}{}", side, card, event.zone ? format(" in {}", zone) : "");
    case Used: return format("{} used {}", side, card);
    case Triggered: return format("{} takes effect", card);
    case Activated:
      return format("{} used {}", side, kStrategyLabels[event.strategy.value_or(Strategy{})]);
    case PlotActionTaken: return "Invader took the plot action";
    case Targeted: return format("Target: {} in {}", card, zone);
    case Cancelled: return format("{} was cancelled", card);
    case Prevented: return format("{} spared {}", card, counted(event.amount, "card"));
    case Entered:
      return event.card && set[*event.card].is_hero() ? format("{} arrived in {}", card, zone) : "";
    case Moved: return format("{} moved to {}", card, zone);
    case Destroyed: return format("{} was destroyed", card);
    case Sacrificed: return format("{} was sacrificed", card);
    case PowerChanged: return format("{} got {} power", card, signed_number(event.amount));
    case TokensChanged: return format("{} now has {}", card, counted(event.total, "token"));
    case ZoneChanged: return format("{}'s power {} to {}", zone, way, event.total);
    case OpsChanged: return format("The Ops Centre has {}", counted(event.total, "token"));
    case PlotMoved:
      return format("The plot marker {} {}", event.amount == 0 ? "stayed on" : format("{} to", way),
                    event.total);
    case Recycled:
      return format("{} shuffled {} into its deck", side, counted(event.amount, "discard"));
    case HandShuffled:
      return format("{} shuffled its hand of {} into its deck", side, event.amount);
    case HeroRevealed: return format("The next hero is {}", card);
    case HeroReadied: return format("{} is ready", card);
    case Snatched: return format("{} fights for the Invader this turn", card);
    case Attacked: return attack_text(event, zone);
    case AttackCalledOff: return "The Invader will skip its next attack";
    case AttackSkipped: return "The attack was skipped";
    case CheckFailed: return "Mankind drained nothing this turn";
    case Drew:
    case Drained:
    case Discarded: break;
  }
  return "";
}

LogLine::Tone tone_of(const SeenEvent& event) {
  if (event.kind == TurnBegan) return LogLine::Tone::Heading;
  const bool harm = event.kind == Destroyed || event.kind == Sacrificed ||
                    event.kind == Cancelled ||
                    (event.kind == Attacked && event.amount > event.total) ||
                    ((event.kind == ZoneChanged || event.kind == PlotMoved) && event.amount < 0);
  return harm ? LogLine::Tone::Harm : LogLine::Tone::Plain;
}

}  // namespace

std::vector<LogLine> narrate(const CardSet& set, std::span<const SeenEvent> events) {
  std::vector<LogLine> lines;
  while (!events.empty()) {
    const SeenEvent& event = events.front();
    const bool run = comes_in_runs(event.kind);
    std::size_t length = 1;
    while (run && length < events.size() && events[length].kind == event.kind &&
           events[length].side == event.side) {
      ++length;
    }
    std::string text = run ? run_text(set, events.first(length)) : event_text(set, event);
    if (!text.empty()) lines.push_back({tone_of(event), event.side, std::move(text), event.card});
    events = events.subspan(length);
  }
  return lines;
}

LogLine take_back_line(Side side) {
  return {.tone = LogLine::Tone::Heading,
          .side = side,
          .text = format("{} took a move back", kSideLabels[side])};
}

}  // namespace invaders
