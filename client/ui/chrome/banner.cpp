#include "client/ui/chrome/banner.hpp"

#include "client/core/games.hpp"
#include "client/core/wording.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/game/seats.hpp"

namespace ui {
namespace {

using client::Roster;
using client::Session;

struct Banner {
  std::string text;
  Colour accent = colour::kLit;
  std::string button;
  Intent intent;
};

Banner about_a_claim(const Roster::Seat& other, bool is_watching, base::Time now) {
  const bool away = other.holder == Roster::Holder::Away;
  if (is_watching) {
    return {.text = away ? tr("{} is away.", other.name)
                         : tr("{} has not moved for a long time.", other.name)};
  }
  if (other.claimable_at > now) {
    return {.text = tr("{} is away. You may claim the win in {}.", other.name,
                       client::time_text(*other.claimable_at - now))};
  }
  return {.text = (away ? tr("{} has not come back.", other.name)
                        : tr("{} has not moved for a long time.", other.name)) +
                  " " + tr("Wait on, or take the win."),
          .button = tr("Claim the win"),
          .intent = SendCommand{client::Claim{}}};
}

Banner own_rematch_offer() {
  return {.text = tr("You have offered a rematch."),
          .button = tr("Withdraw"),
          .intent = SendCommand{client::Unready{}}};
}

std::optional<Banner> about_the_opponent(const Session& session, base::Time now) {
  const Roster::Seat own = session.own_seat();
  for (const Roster::Seat& other : session.roster().seats) {
    if (other.side == own.side) continue;
    if (other.claimable_at) return about_a_claim(other, own.side.empty(), now);
    if (may_offer_rematch(session) && other.is_ready && other.holder != Roster::Holder::Bot) {
      return Banner{.text = client::takes_decks(*session.seating())
                                ? tr("{} offers a rematch.", other.name)
                                : tr("{} offers a rematch, with sides swapped.", other.name),
                    .button = tr("Accept"),
                    .intent = SendCommand{client::Ready{.show_hand = own.shows_hand}}};
    }
    if (session.roster().stage == wire::Stage::Over && own.is_ready) {
      return other.holder == Roster::Holder::Gone ? Banner{.text = tr("{} has left.", other.name)}
                                                  : own_rematch_offer();
    }
  }
  return std::nullopt;
}

std::optional<Banner> about_a_partner(const Session& session, game::Seat seat, base::Time now) {
  const Roster::Seat partner = session.roster().at(seat);
  const Roster::Seat own = session.own_seat();
  if (may_offer_rematch(session) && partner.is_ready && partner.holder != Roster::Holder::Bot) {
    return Banner{.text = tr("{} offers a rematch.", partner.name),
                  .button = tr("Accept"),
                  .intent = SendCommand{client::Ready{}}};
  }
  if (session.roster().stage != wire::Stage::Playing || partner.is_covered) return std::nullopt;
  if (partner.concedes && !own.concedes) {
    return Banner{.text = client::cover_text(partner, now),
                  .button = tr("Give up"),
                  .intent = SendCommand{client::Concede{}}};
  }
  if (!partner.may_be_covered || partner.concedes) return std::nullopt;
  return Banner{.text = client::cover_text(partner, now),
                .button = tr("Let a bot play"),
                .intent = SendCommand{client::SetCover{.seat = seat, .covered = true}}};
}

std::optional<Banner> about_the_partners(const Session& session, base::Time now) {
  const game::Viewer seat = session.seating() ? session.seating()->seat : game::kSpectator;
  if (!seat) return std::nullopt;
  const Roster::Seat own = session.own_seat();
  const bool is_playing = session.roster().stage == wire::Stage::Playing;
  if (is_playing && own.is_covered) {
    return Banner{.text = tr("A bot is playing for you."),
                  .button = tr("Take over"),
                  .intent = SendCommand{client::SetCover{.seat = *seat, .covered = false}}};
  }
  for (const game::Seat other : game::seats(session.roster().seats.size())) {
    if (other == seat) continue;
    if (std::optional<Banner> banner = about_a_partner(session, other, now)) return banner;
  }
  if (is_playing && own.concedes) {
    return Banner{.text =
                      tr("The game ends if the others give up too. Your next move withdraws it.")};
  }
  if (session.roster().stage == wire::Stage::Over && own.is_ready) {
    return own_rematch_offer();
  }
  return std::nullopt;
}

Banner between_games(const Session& session, const BannerContext& context) {
  if (session.own_seat().is_ready)
    return {.text = tr("You are ready. The next game begins when your opponent is.")};
  return {.text = client::series_text(session),
          .button = context.is_swapping ? "" : next_game_label(session).value_or(""),
          .intent = NextGame{}};
}

// With days for a move, being away is nothing to remark on.
std::optional<Banner> about_a_wait(const Session& session) {
  const Roster& roster = session.roster();
  const auto away = std::ranges::find(roster.seats, Roster::Holder::Away, &Roster::Seat::holder);
  if (away == roster.seats.end() || away->claimable_at || !is_under_way(roster.stage) ||
      roster.is_cooperative() ||
      session.seating()->settings.clock.kind == wire::ClockRule::Kind::PerMove) {
    return std::nullopt;
  }
  return Banner{.text = tr("{} is away, and may not know that the game goes on. It waits for them.",
                           away->name)};
}

std::optional<Banner> banner_for(const SessionContext& online, const BannerContext& context) {
  const Session& session = online.session;
  const bool over = session.roster().stage == wire::Stage::Over;
  if (session.is_paused()) return Banner{std::string(client::kPausedText), colour::kHarm};
  if (session.trouble() && !over) {
    const std::string doing = is_under_way(session.roster().stage)
                                  ? tr("The game is saved. Reconnecting…")
                                  : tr("Reconnecting…");
    return Banner{doing + " " + *session.trouble(), colour::kHarm};
  }
  if (!online.notice.empty()) return Banner{.text = std::string(online.notice)};
  if (!session.can_act()) return std::nullopt;
  const auto about_the_others =
      session.roster().is_cooperative() ? about_the_partners : about_the_opponent;
  if (std::optional<Banner> banner = about_the_others(session, online.now)) return banner;
  if (session.roster().stage == wire::Stage::Interval &&
      (context.game_over || context.is_swapping)) {
    return between_games(session, context);
  }
  if (!context.own_take_back && context.answers_dropped)
    return Banner{.text = std::string(client::kAnswersDroppedText)};
  if (!context.own_take_back) return about_a_wait(session);
  return Banner{.text = tr("You have asked to take your last move back."),
                .button = tr("Withdraw"),
                .intent = SendCommand{client::ReplyTakeBack{.id = *context.own_take_back}}};
}

}  // namespace

std::optional<std::string> next_game_label(const Session& session) {
  const Roster::Seat own = session.own_seat();
  if (session.roster().stage != wire::Stage::Interval || own.side.empty() || own.is_ready)
    return std::nullopt;
  return session.roster().series->swap == game::SwapSize{} ? tr("Next game") : tr("Swap cards");
}

bool may_offer_rematch(const Session& session) {
  const Roster::Seat own = session.own_seat();
  return session.can_act() && session.roster().stage == wire::Stage::Over &&
         own.holder == Roster::Holder::Person && !own.is_ready &&
         !session.roster().has(Roster::Holder::Gone) && !session.seating()->is_in_a_tournament();
}

bool has_banner(const SessionContext& online, const BannerContext& context) {
  return banner_for(online, context).has_value();
}

std::optional<Intent> draw_banner(Canvas& canvas, Rect rect, const SessionContext& online,
                                  const BannerContext& context) {
  const std::optional<Banner> banner = banner_for(online, context);
  if (!banner) return std::nullopt;
  canvas.fill(rect, colour::kInk, 10);
  canvas.fill(rect, banner->accent.faded(0.12F), 10);
  canvas.outline(rect, banner->accent, 10, 1.6F);
  canvas.landmark(rect, "banner", banner->text);

  rect = rect.inset(canvas.by_stage(16, 8), canvas.by_stage(7, 1));
  const bool pressed =
      !banner->button.empty() &&
      button(canvas, rect.cut_right(canvas.by_stage(190, 130), 10).inset(0, canvas.by_stage(0, 3)),
             "banner_button", banner->button, Look::Selected);
  canvas.centred_text(rect, banner->text, {.font = Font::Label, .author = Author::Anyone});
  return pressed ? std::optional<Intent>(banner->intent) : std::nullopt;
}

}  // namespace ui
