#include "client/games/invaders/ui/builder.hpp"

#include <cmath>

#include <spdlog/spdlog.h>

#include "client/games/invaders/model/deck_shelf.hpp"
#include "client/games/invaders/table/enlarged_card.hpp"
#include "client/games/invaders/table/side_look.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/base/text.hpp"
#include "common/platform/files.hpp"

namespace ui {

using namespace invaders;

DeckBuilder::DeckBuilder(client::DeckEditor editor, Place place, std::function<void()> wake)
    : editor_(std::move(editor)), place_(std::move(place)), wake_(std::move(wake)) {}

DeckBuilder::~DeckBuilder() { keep_draft(); }

void DeckBuilder::keep_draft() {
  std::optional<NamedDeck> draft = has_unsaved_work() ? std::optional(deck()) : std::nullopt;
  if (std::exchange(draft_, draft) == draft) return;
  if (!draft) {
    std::ignore = platform::remove_path(std::exchange(draft_file_, {}));
    return;
  }
  draft->name = base::excerpt(tr("Unsaved: {}", draft->name), kMaxDeckNameLength);
  if (draft_file_.empty()) draft_file_ = client::new_deck_file(place_.folder, draft->name);
  const base::Result<void> kept =
      platform::replace_file(draft_file_, deck_file_text(editor_.set(), *draft));
  if (!kept) spdlog::error("{}", kept.error());
}

bool DeckBuilder::save() {
  const std::string name = base::excerpt(deck().name, kMaxDeckNameLength);
  editor_.rename(name.empty() ? tr("My deck") : name);
  const std::filesystem::path file =
      place_.file.empty() ? client::new_deck_file(place_.folder, deck().name) : place_.file;
  const base::Result<void> written =
      platform::replace_file(file, deck_file_text(editor_.set(), deck()));
  ui_.remark = written ? tr("Saved as {}", base::printable(file.filename().string()))
                       : base::capitalised(written.error()) + ".";
  if (!written) return false;
  place_.file = file;
  saved_ = deck();
  return true;
}

std::optional<DeckBuilder::Exit> DeckBuilder::draw_head(Canvas& canvas, bool may_use) {
  const EditorPlaces places(canvas);
  panel(canvas, places.head);
  Rect row = places.in_head;
  const bool back =
      button(canvas, row.cut_left(canvas.by_stage(130, 90), 10), "back", tr("Back")) ||
      canvas.key(Key::Escape);
  const auto next_button = [&](float width) {
    return row.cut_right(canvas.by_stage(width, 120), 8);
  };
  const Rect use = may_use ? next_button(230) : Rect{};
  const Rect keep = next_button(170);
  if (button(canvas, next_button(200), "export", tr("Copy the list"))) {
    copy_to_clipboard(deck_file_text(editor_.set(), deck()));
    ui_.remark = tr("The list is copied, as text.");
  }
  if (Browser* const browser = canvas.browser();
      browser != nullptr && button(canvas, next_button(170), "download", tr("Download"))) {
    browser->download(client::new_deck_file({}, deck().name).string(),
                      deck_file_text(editor_.set(), deck()));
  }
  std::string name = deck().name;
  text_field(canvas, row.cut_left(std::min(row.w, 460.0F)),
             {"deck_name", tr("The deck's name"), kMaxDeckNameLength}, name);
  editor_.rename(std::move(name));
  if (has_unsaved_work()) {
    if (button(canvas, keep, "save", tr("Save"), may_use ? Look::Plain : Look::Primary)) save();
  } else if (!place_.file.empty() && deck() == saved_) {
    canvas.text(keep, fmt::format("{} {}", icon::kTick, tr("Saved")),
                {Font::Label, colour::kGood, Align::Centre});
  }
  if (may_use && editor_.flaws().empty() &&
      button(canvas, use, "use_deck", tr("Use this deck"), Look::Primary) &&
      (!has_unsaved_work() || save())) {
    return Exit::Use;
  }
  confirms_leaving_ = confirms_leaving_ || (back && has_unsaved_work());
  return back && !confirms_leaving_ ? std::optional(Exit::Back) : std::nullopt;
}

void DeckBuilder::draw_trial(Canvas& canvas, Rect area) {
  if (tried_ != deck().cards) trial_.reset();
  if (!trial_) {
    const Rect row = area.cut_bottom(40, 6);
    canvas.paragraph(area,
                     tr("The normal bot plays it {} times, against the decks that bots bring.",
                        client::DeckTrial::kGames),
                     {Font::Tiny, colour::kMuted, Align::Centre});
    if (editor_.flaws().empty() && button(canvas, row, "try_deck", tr("Try it against bots"))) {
      tried_ = deck().cards;
      trial_ = std::make_unique<client::DeckTrial>(editor_.game(), deck(), wake_);
    }
    return;
  }
  const auto [wins, is_done] = trial_->tally();
  const client::Estimate rate = wins.estimate();
  // xgettext:no-c-format
  const std::string headline = tr("Wins {}% of games", std::lround(100 * rate.value));
  canvas.landmark(area, is_done ? "win_rate" : "trying",
                  is_done ? headline : std::to_string(wins.of));
  canvas.text(area.cut_top(30, 4), headline,
              {Font::Heading, is_done ? colour::kText : colour::kMuted, Align::Centre});
  meter(canvas, area.cut_top(8, 6), times(wins.of) / client::DeckTrial::kGames,
        colour_of(deck().side));
  canvas.paragraph(area,
                   tr("Games between bots: {}. The true rate is likely {} to {}%.", wins.of,
                      std::lround(100 * rate.low), std::lround(100 * rate.high)),
                   {Font::Tiny, colour::kMuted, Align::Centre});
}

std::optional<DeckBuilder::Exit> DeckBuilder::draw(Canvas& canvas, bool may_use) {
  const bool asks = confirms_leaving_ && canvas.has_input();
  const bool enlarges = ui_.enlarged && canvas.has_input();
  if (asks || enlarges) canvas.set_input(false);
  backdrop(canvas, deck().side);
  const std::optional<Exit> exit = draw_head(canvas, may_use);
  const EditorFrame frame{.canvas = canvas, .editor = editor_, .ui = ui_};
  draw_pool(frame);
  panel(canvas, frame.places.deck);
  Rect area = frame.places.in_deck;
  const Rect trial = area.cut_bottom(canvas.by_stage(84, 96), 10);
  draw_deck_list(frame, area);
  draw_trial(canvas, trial);
  if (canvas.browser() != nullptr) keep_draft();  // a page is given no time to close
  if (enlarges && draw_enlarged_card(canvas, editor_.set(), *ui_.enlarged)) ui_.enlarged.reset();
  if (!asks) return exit;
  const std::optional<Reply> reply =
      dialog(canvas, {.title = tr("Leave without saving?"),
                      .body = tr("Your changes to this deck are lost."),
                      .accept = tr("Leave"),
                      .decline = tr("Keep building"),
                      .accent = colour::kHarm});
  confirms_leaving_ = !reply;
  if (reply != Reply::Accept) return std::nullopt;
  saved_ = deck();
  return Exit::Back;
}

}  // namespace ui
