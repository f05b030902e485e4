#include "client/ui/club/club_view.hpp"

namespace ui {
namespace {

using club::SetRelation;

void draw_rating_chart(Canvas& canvas, Rect area, const club::Profile& profile,
                       std::string_view game) {
  std::vector<float> ratings;  // oldest first
  for (const club::Profile::Game& each : profile.games() | std::views::reverse) {
    if (each.game() != game || !each.has_rating()) continue;
    if (ratings.empty()) ratings.push_back(static_cast<float>(each.rating() - each.change()));
    ratings.push_back(static_cast<float>(each.rating()));
  }
  if (ratings.empty()) {
    draw_hint(canvas, area, tr("The chart begins with the first rated game."));
    return;
  }
  constexpr float kStep = 50;
  const float low = kStep * std::floor(std::ranges::min(ratings) / kStep);
  const float high = kStep * (std::floor(std::ranges::max(ratings) / kStep) + 1);
  const Rect labels = area.cut_left(48, 8);
  area = area.inset(6, 10);
  const auto y_of = [&](float rating) {
    return area.bottom() - area.h * (rating - low) / (high - low);
  };
  for (const float level : {low, (low + high) / 2, high}) {
    canvas.fill({area.x, y_of(level), area.w, 1}, colour::kLine);
    canvas.text({labels.x, y_of(level) - 10, labels.w, 20}, fmt::format("{:.0f}", level),
                {Font::Tiny, colour::kMuted, Align::Right, Author::Anyone});
  }
  std::vector<Point> points;
  points.reserve(ratings.size());
  for (const float rating : ratings)
    points.push_back(
        {area.x + area.w * times(points.size()) / times(ratings.size() - 1), y_of(rating)});
  canvas.line(points, colour::kViolet, 2.5F);
  canvas.disc(points.back(), 5, colour::kViolet);
  canvas.landmark(area, "rating_chart",
                  fmt::format("{:.0f} {:.0f}", ratings.front(), ratings.back()));
}

void draw_fact(Canvas& canvas, Rect& area, const std::string& label, const std::string& value) {
  Rect row = area.cut_top(26, 4);
  canvas.landmark(row, "fact", label + ": " + value);
  canvas.text(row.cut_left(220, 8), label,
              {Font::Small, colour::kMuted, Align::Left, Author::Anyone});
  canvas.text(row, value, {Font::Small, colour::kText, Align::Left, Author::Anyone});
}

void draw_record(ClubView& view, Rect box, const club::Profile& profile) {
  Canvas& canvas = view.canvas;
  auto [head, area] = draw_section(canvas, box, client::known_game(view.form.game_id).title);
  const club::Rating* rating = client::rating_at(profile.player(), view.game());
  if (rating != nullptr)
    canvas.text(head, client::rating_text(*rating), {Font::Number, colour::kText, Align::Right});
  draw_rating_chart(canvas, area.cut_top(std::clamp(area.h - 160, 100.0F, 260.0F), 12), profile,
                    view.game());
  for (const club::Profile::SideRecord& each : profile.sides()) {
    if (each.game() == view.game() && area.h > canvas.by_stage(120, 90))
      draw_fact(canvas, area, client::side_label(each.side()), client::tally_text(each.tally()));
  }
  if (profile.has_against_you())
    draw_fact(canvas, area, tr("Against you"), client::tally_text(profile.against_you()));
  if (profile.muted_until() != 0)
    draw_fact(canvas, area, tr("Muted until"), client::date_text(profile.muted_until()));
  if (profile.banned_until() != 0)
    draw_fact(canvas, area, tr("Banned until"), client::date_text(profile.banned_until()));
  if (rating != nullptr && rating->provisional() && area.h > 44)
    draw_hint(canvas, area.inset(0, 6),
              tr("A rating with a question mark rests on too few recent games to be sure."));
}

void draw_relations(ClubView& view, Rect row, const club::Player& player) {
  Canvas& canvas = view.canvas;
  ClubSession& session = view.session;
  const std::string& handle = player.handle();
  const float width = (row.w - 3 * 8) / 4;
  const auto pressed = [&](const char* name, const std::string& label, Look look = Look::Plain) {
    return button(canvas, row.cut_left(width, 8), name, label, look);
  };
  const auto toggle = [&](const char* name, const auto& list, SetRelation::Relation relation,
                          const std::string& to_begin, const std::string& to_end) {
    const bool holds = std::ranges::count(list, handle) > 0;
    if (pressed(name, holds ? to_end : to_begin) && session.require_member())
      session.ask(club_request::relation(handle, holds ? SetRelation::NONE : relation));
  };
  if (!client::known_game(view.form.game_id).is_cooperative() &&
      pressed("challenge", tr_in("verb", "Challenge"), Look::Primary) && session.require_member()) {
    session.open(ChallengeDialog{handle});
  }
  if (pressed("follow", tr("Watch their games"))) view.intent = Follow{handle};
  toggle("friend", view.account().followed(), SetRelation::FOLLOW, tr("Add as a friend"),
         tr("Remove as a friend"));
  toggle("block", view.account().blocked(), SetRelation::BLOCK, tr("Block"),
         tr_in("member", "Unblock"));
}

void draw_sanctions(ClubView& view, Rect row, const club::Profile& profile) {
  using club::Sanction;
  using std::chrono::days;
  ClubSession& session = view.session;
  const std::string& handle = profile.player().handle();
  const float width = (row.w - 3 * 8) / 4;
  const auto pressed = [&](const char* name, const std::string& label) {
    return button(view.canvas, row.cut_left(width, 8), name, label);
  };
  const auto offer_ban = [&](const char* name, const std::string& label, days length) {
    if (!pressed(name, label)) return;
    session.confirm(
        tr("Ban {}?", handle),
        tr("{} is sent away at once, and may lose the games that they have on.", handle), label,
        club_request::sanction(handle, Sanction::BAN, length));
  };
  const bool is_muted = profile.muted_until() != 0;
  if (pressed("mute", is_muted ? tr_in("member", "Unmute") : tr("Mute for a day")))
    session.ask(club_request::sanction(handle, Sanction::MUTE, days(is_muted ? 0 : 1)));
  if (profile.banned_until() == 0) {
    offer_ban("ban", tr("Ban for a week"), days(7));
    offer_ban("ban_for_good", tr("Ban for good"), days(36'500));
  } else if (pressed("unban", tr("Lift the ban"))) {
    session.ask(club_request::sanction(handle, Sanction::BAN, {}));
  }
}

bool is_own(const ClubView& view, const club::Player& player) {
  return player.handle() == view.account().handle();
}
bool can_sanction(const ClubView& view, const club::Player& player) {
  return view.account().moderator() && !player.moderator();
}

void draw_person(ClubView& view, Rect box, const club::Profile& profile) {
  Canvas& canvas = view.canvas;
  const club::Player& player = profile.player();
  panel(canvas, box);
  Rect area = box.inset(20, 16);
  canvas.landmark(Rect(area).cut_top(44), "profile", player.handle());
  canvas.text(area.cut_top(44, 2), player.handle(),
              {.font = Font::Number, .author = Author::Anyone});
  std::string about = base::capitalised(client::presence_text(player)) + " · " +
                      tr("a member since {}", client::date_text(profile.joined()).substr(0, 10));
  if (player.moderator()) about += " · " + tr("moderator");
  canvas.text(area.cut_top(26, 14), about, {Font::Small, colour::kMuted});
  if (!is_own(view, player)) draw_relations(view, area.cut_top(44, 8), player);
  if (can_sanction(view, player)) draw_sanctions(view, area.cut_top(38), profile);
}

void draw_recent_games(ClubView& view, Rect box, const club::Profile& profile,
                       std::size_t& scrolled) {
  Canvas& canvas = view.canvas;
  Rect list = draw_section(canvas, box, tr("Recent games")).body;
  const auto& games = profile.games();
  if (games.empty()) draw_hint(canvas, list, tr("There are none yet."));
  for (const std::size_t index :
       visible_rows(canvas, list, kRowHeight, static_cast<std::size_t>(games.size()), scrolled)) {
    const club::Profile::Game& game = games[static_cast<int>(index)];
    Rect row = next_row(canvas, list);
    draw_replay_buttons(view, row, game.replays());
    canvas.text(row.cut_right(130, 8), client::rating_change_text(game),
                {Font::Label, game.change() < 0 ? colour::kHarm : colour::kGood, Align::Right,
                 Author::Anyone});
    canvas.landmark(row, "past_game", client::past_game_text(game));
    draw_two_lines(canvas, row, client::past_game_text(game),
                   client::game_title(game.game()) + " · " + client::date_text(game.ended()));
  }
}

}  // namespace

void draw_page(ClubView& view, ProfilePage& page) {
  client::ClubPages& pages = view.session.pages;
  pages.want_profile(page.handle);
  const club::Profile* profile = pages.profile();
  if (profile == nullptr) return;
  Rect right = view.body;
  Rect left = right.cut_left(820, kClubGap);
  const Rect person = left.cut_top(112 + (is_own(view, profile->player()) ? 0.0F : 56) +
                                       (can_sanction(view, profile->player()) ? 48.0F : 0),
                                   kClubGap);
  draw_parts(
      view, page.part,
      {{"person", tr("Profile"), person, [&](Rect box) { draw_person(view, box, *profile); }},
       {"record", tr("Rating"), left, [&](Rect box) { draw_record(view, box, *profile); }},
       {"recent", tr("Recent games"), right,
        [&](Rect box) { draw_recent_games(view, box, *profile, page.scrolled); }}});
}

}  // namespace ui
