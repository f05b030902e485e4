#include "client/ui/screens/form_fields.hpp"
#include "client/ui/screens/pages.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {
namespace {

// One frame of a form, from its title down to its button.
class FormPage {
 public:
  FormPage(Canvas& canvas, Page page, Form& form, PageState& state)
      : canvas_(canvas), page_(page), form_(form), state_(state) {}

  std::optional<Intent> draw() && {
    const bool sets_up_a_game = page_ == Page::Solo || page_ == Page::Host;
    const bool is_wide = sets_up_a_game && !canvas_.is_compact();
    const auto body = [&](Rect& area) {
      if (is_wide) {
        draw_in_two_columns(area);
      } else if (sets_up_a_game) {
        draw_in_one_column(area);
      } else {
        draw_way_in(area);
      }
    };
    const auto foot = [&](Rect& area) {
      draw_error(canvas_, area, state_.error);
      draw_buttons(area.cut_top(canvas_.by_stage(54, kTouchTarget)),
                   is_wide ? area.column_width(2, 32) : area.w);
    };
    Rect room = layout::kWideForm;
    if (is_wide) {
      canvas_.picture(canvas_.window(), "title");
      Rect beside = layout::kBesideWideForm;
      form_.menu().describe_contents(canvas_, beside);
    } else {
      room = draw_title(canvas_);
    }
    fitted_sheet(canvas_, room, {"form:" + title(), body, foot});
    state_.fresh = false;
    return std::move(intent_);
  }

 private:
  std::string title() const {
    switch (page_) {
      case Page::Solo: return tr("Play the computer");
      case Page::Find: return tr("The club");
      case Page::Host: return tr("Host a table");
      case Page::Join: return tr("Join a table");
      default: return tr("Watch a table");
    }
  }

  std::string submit_label() const {
    switch (page_) {
      case Page::Solo: return tr("Start");
      case Page::Find: return is_cooperative(form_) ? tr("Host a table") : tr("Quick match");
      case Page::Host: return tr("Open the table");
      case Page::Join: return tr("Join");
      default: return tr("Watch");
    }
  }

  void name_field(Rect& area) {
    const bool takes_focus = form_.is_from_link && state_.fresh && !form_.needs_password;
    text_field(canvas_, labelled(canvas_, area, tr("Your name")),
               {"name", "", wire::kMaxNameLength, takes_focus}, form_.name);
  }

  void draw_players(Rect& area) {
    name_field(area);
    form_.menu().pick_seat(canvas_, area, page_);
    if (page_ == Page::Solo) form_.menu().solo_fields(canvas_, area, form_.level);
    if (page_ != Page::Host) return;
    if (canvas_.browser() == nullptr) venue_fields(canvas_, area, form_);
    if (form_.can_be_rated()) {
      tick_row(canvas_, area, "rated", tr("Rated"), form_.table.rated);
    } else {
      form_.table.rated = false;
    }
  }

  void draw_terms(Rect& area) {
    intent_ = form_.menu().pick_contents(canvas_, area);
    if (canvas_.is_compact()) {
      form_.menu().describe_contents(canvas_, area);
      area.cut_top(6);
    }
    form_.menu().pick_variant(canvas_, area, page_);
    if (page_ == Page::Host) table_settings(canvas_, area, form_);
  }

  void draw_in_two_columns(Rect& area) {
    Rect right = area;
    Rect left = right.cut_left(area.column_width(2, 32), 32);
    canvas_.text(left.cut_top(44, 16), title(), {Font::Number});
    pick_game(canvas_, right.cut_top(44, 16), form_);
    draw_players(left);
    draw_terms(right);
    area.cut_top(std::max(left.y, right.y) - area.y);
  }

  void draw_in_one_column(Rect& area) {
    Rect head = area.cut_top(44, 6);
    pick_game(canvas_, head.cut_right(0.55F * head.w, 12), form_);
    canvas_.text(head, title(), {Font::Heading});
    draw_players(area);
    draw_terms(area);
  }

  // To a club, or to somebody else's table.
  void draw_way_in(Rect& area) {
    draw_heading(canvas_, area, title());
    if (form_.is_from_link) draw_https_warning(canvas_, area);
    if (page_ == Page::Find) pick_game(canvas_, area.cut_top(40, 12), form_);
    name_field(area);
    if (page_ == Page::Find) {
      intent_ = find_fields(canvas_, area, form_);
      if (!intent_ && canvas_.key(Key::Enter)) intent_ = ShowTables{};
    } else {
      invite_fields(canvas_, area, form_, state_);
    }
    if (form_.is_from_link) draw_browser_notes(canvas_, area);
  }

  void draw_buttons(Rect row, float widest_submit) {
    if (button(canvas_, row.cut_left(150, 12), "back", tr("Back")) || canvas_.key(Key::Escape))
      intent_ = GoTo{Page::Home};
    if (form_.is_from_link && state_.is_table_full &&
        button(canvas_, row.cut_left(180, 12), "watch_instead", tr("Watch"))) {
      wire::Invite invite = wire::parse_invite(form_.invite).value();
      invite.role = wire::Role::Spectator;
      intent_ = PickTable{invite, form_.needs_password};
    }
    const Look look = page_ == Page::Find ? Look::Plain : Look::Primary;
    const bool is_pressed = button(canvas_, row.cut_right(std::min(row.w, widest_submit)), "submit",
                                   submit_label(), look);
    if (!is_pressed && (intent_ || !canvas_.key(Key::Enter))) return;
    intent_ = page_ == Page::Find && is_cooperative(form_) ? Intent(GoTo{Page::Host}) : Submit{};
  }

  Canvas& canvas_;
  Page page_;
  Form& form_;
  PageState& state_;
  std::optional<Intent> intent_;
};

}  // namespace

std::optional<Intent> draw_form_page(Canvas& canvas, Page page, Form& form, PageState& state) {
  return FormPage(canvas, page, form, state).draw();
}

}  // namespace ui
