#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/games/aliens/ui/frame.hpp"
#include "common/games/aliens/text/names.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

constexpr int kLowDeck = 8;

// A sliver for each card. Those that the option under the pointer would exhaust stand out.
void draw_slivers(Canvas& canvas, Rect bar, const Endurance& zones, int at_stake) {
  const int lost = zones.discards.count();
  const float width = bar.w / times(std::max(1, zones.deck + zones.exhausted + lost));
  const auto draw = [&](int cards, int marked, Colour colour) {
    for (int card = 0; card < cards; ++card) {
      const Rect sliver = bar.cut_left(width).inset(std::min(1.0F, width / 6), 0);
      const bool is_marked = card >= cards - marked;
      canvas.fill(sliver.inset(0, is_marked ? -3 : 0), is_marked ? colour::kWhite : colour, 2);
    }
  };
  draw(zones.deck, at_stake, zones.deck <= kLowDeck ? colour::kHarm : colour::kGood);
  draw(zones.exhausted, at_stake - zones.deck, colour::kHero.faded(0.55F));
  draw(lost, 0, colour::kLine);
}

std::string discards_text(const Frame& frame) {
  const Hand& discards = frame.field.endurance.discards;
  std::vector<std::string> names;
  for (const CardId card : discards.kinds()) {
    const std::string& name = frame.content[card].name;
    names.push_back(discards[card] > 1 ? fmt::format("{} ×{}", name, discards[card]) : name);
  }
  return names.empty() ? "" : "\n\n" + tr("Discarded: {}", fmt::join(names, ", "));
}

}  // namespace

void draw_endurance(Frame& frame) {
  Canvas& canvas = frame.canvas;
  const Endurance& zones = frame.field.endurance;
  panel(canvas, place::kEndurance);
  frame.chrome.explain(
      place::kEndurance,
      {tr("Endurance"),
       tr("The squad's life. Shots and cards exhaust the deck, and resting recycles it. With the "
          "deck empty, exhausted cards are discarded. When both are gone, all is lost.") +
           discards_text(frame),
       colour::kGood});
  Rect area = place::kEndurance.inset(10, 5);
  canvas.picture(area.cut_left(area.h, 8), "aliens-endurance");

  const Offer* const offer = frame.weighed ? frame.offer_of(*frame.weighed) : nullptr;
  const int at_stake = offer == nullptr ? 0 : offer->exhausts;
  draw_slivers(canvas, area.cut_bottom(16, 4), zones, at_stake);

  const std::string counts = tr("Deck {} · exhausted {} · discarded {}", zones.deck,
                                zones.exhausted, zones.discards.count());
  canvas.landmark(area, "endurance", counts);
  canvas.text(area.cut_right(canvas.width_of(counts, Font::Small), 8), counts,
              {Font::Small, colour::kSoft});
  std::string title = tr("Endurance");
  if (at_stake > 0) title = tr("This exhausts {}", at_stake);
  const bool is_fatal = at_stake > 0 && at_stake >= 2 * zones.deck + zones.exhausted;
  if (is_fatal) title = tr("This would lose the game");
  canvas.text(area, title, {Font::Name, is_fatal ? colour::kHarm : colour::kText});
  canvas.landmark(area, "at_stake", title);
}

}  // namespace ui::aliens_table
