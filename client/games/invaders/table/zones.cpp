#include "client/games/invaders/model/warnings.hpp"
#include "client/games/invaders/table/earth.hpp"
#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using namespace invaders;

// Why a zone is dark while a card is being placed, or what a lit one will cost.
std::string deploy_remark(const TableFrame& frame, Zone zone, bool lit) {
  const bool full = !frame.board().has_room(frame.near_side(), zone);
  if (lit) return full ? tr("Your column here is full: you would sacrifice one of its cards.") : "";
  return full ? tr("Your column here is full.")
              : tr("An opposing card keeps that card out of this zone.");
}

void draw_state(TableFrame& frame, Zone zone) {
  const Front front = frame.tally.zones[zone].front;
  if (front.excess() > 0 && !frame.board().attack_called_off) {
    draw_beam(frame.canvas, frame.places, Side::Invader, zone,
              std::min(1.0F, 0.5F + 0.1F * times(front.excess())));
  } else {
    draw_shield(frame.canvas, frame.places, zone, front.attack > 0 ? 0.6F : 0.35F);
  }
}

void label_column(TableFrame& frame, Zone zone, std::string_view symbol, const std::string& words,
                  Colour colour, std::string name) {
  const std::string text = symbol.empty() ? words : fmt::format("{} {}", symbol, words);
  const Rect column = frame.places.slot(frame.near_side(), zone, 0, 1);
  const float width =
      std::min(frame.places.zone(zone).w - 8, frame.canvas.width_of(text, Font::Label) + 28);
  const Rect place = Rect::around({column.centre().x, column.bottom() - 14}, width, 26);
  badge(frame.canvas, place, text, colour);
  frame.canvas.landmark(place, std::move(name), words);
}

// A card with no cost is played by the click on its zone, so this cannot wait for a pointer.
void say_what_follows_in(TableFrame& frame, Zone zone, Prompt prompt) {
  const std::optional<CardId> card =
      prompt == Prompt::Deploy ? frame.card_being_played() : std::nullopt;
  const Piece* threat =
      card ? client::threat_stopped_by(frame.cards(), frame.board(), *card, zone) : nullptr;
  const int now = frame.tally.attack_drain;
  const int then = frame.table.offer(Option::pick(zone))->attack_drain.value_or(now);
  if (const Card* blocker = frame.blocker(Option::pick(zone))) {
    label_column(frame, zone, icon::kCancelled, client::blocked_text(*blocker), colour::kHarm,
                 "blocked");
  } else if (threat != nullptr) {
    label_column(frame, zone, icon::kStop, tr("Stops {}", frame.cards()[threat->card].label),
                 colour::kGood, "stops_here");
  } else if (then != now) {
    label_column(
        frame, zone, "",
        tr("{}: {}", tr("Next attack"), fmt::format("{} {} {}", now, icon::kBecomes, then)),
        colour::kLit, "zone_forecast");
  }
}

// From the card that is being played to where it would land.
void draw_path(TableFrame& frame, CardId played, Zone zone) {
  constexpr int kDots = 16;
  const auto held = std::ranges::find(frame.view.hand, played);
  const Rect card = frame.own_fan().card(static_cast<std::size_t>(held - frame.view.hand.begin()));
  const Point from{card.centre().x, card.y};
  const Point to = frame.places.slot(frame.near_side(), zone, 0, 1).centre();
  const Point bend{from.x, to.y};
  for (int dot = 1; dot <= kDots; ++dot) {
    const float along = times(dot) / kDots;
    frame.canvas.disc(between(between(from, bend, along), between(bend, to, along), along),
                      2.5F + 2.5F * along, colour::kLit);
  }
}

void draw_zone(TableFrame& frame, Zone zone) {
  Canvas& canvas = frame.canvas;
  const Rect rect = frame.places.zone(zone);
  const bool lit = frame.offer(rect, Option::pick(zone));
  const Prompt prompt = frame.asking ? frame.table.briefing->prompt : Prompt::Main;
  const bool placing =
      prompt == Prompt::Deploy || prompt == Prompt::PlaceHero || prompt == Prompt::Destination;
  if (lit) canvas.outline(rect, colour::kLit.faded(placing ? 0.3F : 0.8F), 12, 1.6F);
  if (lit && canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 12);
  if (prompt == Prompt::Deploy && canvas.hovered(rect) && !frame.is_guided()) {
    if (const std::string remark = deploy_remark(frame, zone, lit); !remark.empty()) {
      frame.remark = remark;
    }
  }
  if (const Aim* aim = current_aim(frame.view); aim && aim->zone == zone) {
    canvas.outline(rect, colour::kText.faded(0.5F), 12, 1.6F);
  }

  draw_state(frame, zone);
  for (const Side side : kSides)
    draw_column(frame, side, zone, lit && placing && side == frame.near_side());
  draw_front(frame, zone);
  if (lit) say_what_follows_in(frame, zone, prompt);
}

}  // namespace

void draw_zones(TableFrame& frame) {
  frame.canvas.posed({}, {.offset = shake_of(frame)}, [&] {
    for (const Zone zone : kZones) draw_zone(frame, zone);
  });
  const std::optional<CardId> played = frame.card_being_played();
  if (played && !frame.places.is_compact && frame.weighed != nullptr &&
      frame.weighed->option.kind() == Option::Kind::Zone)
    draw_path(frame, *played, frame.weighed->option.zone());
}

}  // namespace ui
