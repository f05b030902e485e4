// What the workshop shows while no deck is being built.

#include "client/core/folders.hpp"
#include "client/desktop/decks/workshop.hpp"
#include "client/desktop/invaders/side_look.hpp"
#include "client/desktop/screens/menu.hpp"
#include "common/base/text.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

using namespace invaders;
using PurposeKind = Workshop::Purpose::Kind;

constexpr float kDeckRowHeight = 66;

std::string details_of(const client::ShelvedDeck& shelved, const std::optional<std::string>& flaw) {
  if (flaw) return *flaw;
  const std::string size = tr_n("{0} card", "{0} cards", shelved.deck.cards.size());
  if (!shelved.skipped.empty()) return size + " · " + shelved.skipped.front().with_line();
  return shelved.plan.empty() ? size : size + " · " + shelved.plan;
}

}  // namespace

std::optional<Workshop::Exit> Workshop::draw_row(Canvas& canvas, Rect row,
                                                 const client::ShelvedDeck& shelved) {
  const NamedDeck& deck = shelved.deck;
  const std::optional<std::string> flaw = shelved.flaw(cards(), purpose_.size);
  canvas.fill(row, colour::kRaised.faded(0.6F), 10);
  row = row.inset(14, 9);
  badge(canvas, row.cut_left(150, 16).inset(0, 5),
        fmt::format("{} {}", icon_of(deck.side), kSideLabels[deck.side]), colour_of(deck.side));
  const auto offers = [&](std::string_view verb, const std::string& label, bool shown, Look look) {
    const Rect rect = row.cut_right(140, 8);
    return shown && button(canvas, rect, fmt::format("{}:{}", verb, deck.name), label, look);
  };
  const bool used =
      purpose_.kind != PurposeKind::Building && offers("use", tr("Use"), !flaw, Look::Primary);
  const bool opened = offers("open", tr("Open"), true, Look::Plain);
  if (offers("delete", tr("Delete"), !shelved.file.empty(), Look::Plain)) doomed_ = shelved;
  canvas.landmark(row, "shelved", deck.name + ". " + details_of(shelved, flaw));
  canvas.text(row.cut_top(23), deck.name, {.font = Font::Label, .author = Author::Anyone});
  canvas.text(row, details_of(shelved, flaw),
              {Font::Tiny, flaw ? colour::kLit : colour::kMuted, Align::Left, Author::Anyone});
  // A file that somebody wrote themselves is imported, and never written over.
  const bool is_ours = shelved.mistakes.empty() && shelved.is_as_saved;
  if (opened && !is_ours) take_in({deck, shelved.mistakes, shelved.skipped});
  if (opened && is_ours) build(deck, shelved.file);
  if (!used) return std::nullopt;
  picked_ = deck;
  return Exit::Picked;
}

std::optional<Workshop::Exit> Workshop::draw_buttons(Canvas& canvas, Rect row) {
  for (const Side side : kSides) {
    if (purpose_.side.value_or(side) == side &&
        button(canvas, row.cut_left(250, 10), fmt::format("new:{}", kSideCodes[side]),
               side == Side::Invader ? tr("New Invader deck") : tr("New Mankind deck"))) {
      build({.side = side});
    }
  }
  if (button(canvas, row.cut_left(220, 10), "import", tr("Import a list"))) {
    import_path_.emplace();
    error_.clear();
  }
  if (purpose_.kind == PurposeKind::Hosting &&
      button(canvas, row.cut_right(380), "standard_decks", tr("Play with the standard decks"))) {
    return Exit::StandardDecks;
  }
  if (purpose_.kind == PurposeKind::Building &&
      button(canvas, row.cut_right(380), "card_set",
             tr("Card set: {}", base::excerpt(cards().name, 24)))) {
    return Exit::OtherCards;
  }
  return std::nullopt;
}

std::optional<Workshop::Exit> Workshop::draw_shelf(Canvas& canvas) {
  canvas.picture(canvas.window(), "title");
  sheet(canvas, layout::kPage);
  Rect area = layout::kPage.inset(30, 20);
  Rect head = area.cut_top(44, 6);
  canvas.text(head.cut_left(700),
              purpose_.kind == PurposeKind::Building ? tr("Decks") : tr("Choose your deck"),
              {Font::Number});
  canvas.text(
      area.cut_top(22, 12),
      purpose_.size
          ? tr("Decks at this table have {} cards. Your opponent sees your list only at the end.",
               *purpose_.size)
          : tr("A deck has {} cards or more. The host's deck sets the size for both players.",
               kStandardDeckSize),
      {Font::Small, colour::kSoft});
  std::optional<Exit> exit = draw_buttons(canvas, area.cut_top(44, 16));
  const Rect foot = area.cut_bottom(24, 4);
  const bool complains = !error_.empty() && !import_path_;
  if (complains) canvas.landmark(foot, "error", error_);
  canvas.text(
      foot,
      complains ? error_ : tr("Your decks are text files in {}", base::printable(folder_.string())),
      {Font::Small, complains ? colour::kHarm : colour::kMuted, Align::Centre, Author::Anyone});
  for (const std::size_t index :
       visible_rows(canvas, area, kDeckRowHeight, shelf_.size(), scrolled_)) {
    Rect row = area.cut_top(kDeckRowHeight - 8, 8);
    row.cut_right(14);
    if (const std::optional<Exit> picked = draw_row(canvas, row, shelf_[index])) exit = picked;
  }
  return close_button(canvas, head) ? Exit::Closed : exit;
}

void Workshop::draw_import(Canvas& canvas) {
  Rect area = dialog_box(canvas, {760, 400}, colour::kLine).inset(28);
  Rect head = area.cut_top(44, 10);
  const bool closed = close_button(canvas, head);
  canvas.text(head, tr("Import a list"), {Font::Number});
  canvas.paragraph(area.cut_top(44, 10),
                   tr("One card a line, such as “3 Kraken” or “Kraken x3”, or a spreadsheet's "
                      "export. You can also drop a file on this window."),
                   {Font::Small, colour::kSoft});
  const bool pasted =
      button(canvas, area.cut_top(48, 16), "paste", tr("Paste from the clipboard"), Look::Primary);
  Rect row = labelled(canvas, area, tr("Or the path of a file"));
  const Rect open = row.cut_right(130, 10);
  text_field(canvas, row, {"path", "", client::kMaxPathBytes}, *import_path_);
  const bool opened = button(canvas, open, "open_file", tr("Open")) || canvas.key(Key::Enter);
  if (!error_.empty()) canvas.landmark(area, "error", error_);
  canvas.paragraph(area, error_, {Font::Small, colour::kHarm, Align::Left, Author::Anyone});
  if (pasted) {
    take_in(read_deck_list(cards(), clipboard_text()));
  } else if (opened && !import_path_->empty()) {
    import(client::typed_path(*import_path_));
  } else if (closed) {
    import_path_.reset();
    error_.clear();
  }
}

void Workshop::draw_report(Canvas& canvas) {
  constexpr float kRemarkHeight = 46;
  const DeckReading& reading = report_->reading;
  const bool sound = reading.mistakes.empty();
  const std::size_t remarks = reading.mistakes.size() + reading.skipped.size();
  const float height = 214 + kRemarkHeight * std::min(times(remarks), 10.0F);
  Rect area = dialog_box(canvas, {960, height}, sound ? colour::kLine : colour::kHarm).inset(28);
  canvas.text(area.cut_top(44, 4),
              sound ? tr("The list has been read") : tr("Some lines could not be read"),
              {Font::Number});
  const int size = reading.deck.cards.size();
  canvas.text(area.cut_top(24, 12), tr_n("{} card was found.", "{} cards were found.", size),
              {Font::Small, colour::kSoft});
  Rect row = area.cut_bottom(54, 14);
  for (const std::size_t index :
       visible_rows(canvas, area, kRemarkHeight, remarks, report_->scrolled)) {
    const bool is_mistake = index < reading.mistakes.size();
    const std::string text =
        (is_mistake ? reading.mistakes[index] : reading.skipped[index - reading.mistakes.size()])
            .with_line();
    const Rect line = area.cut_top(kRemarkHeight - 4, 4).inset(12, 0).moved(-12, 0);
    canvas.landmark(line, is_mistake ? "mistake" : "heading", text);
    canvas.paragraph(
        line, text,
        {Font::Small, is_mistake ? colour::kHarm : colour::kSoft, Align::Left, Author::Anyone});
  }
  const bool cancelled =
      button(canvas, row.cut_left(row.w / 2 - 8, 16), "decline", tr("Cancel"), Look::Safe) ||
      canvas.backed_out();
  const bool accepted =
      size > 0 && button(canvas, row, "accept", sound ? tr("Open") : tr("Open without those lines"),
                         Look::Primary);
  if (accepted) build_imported(reading.deck);
  if (accepted || cancelled) report_.reset();
}

void Workshop::confirm_deletion(Canvas& canvas) {
  const std::optional<Reply> reply = dialog(canvas, {.title = tr("Delete this deck?"),
                                                     .body = doomed_->deck.name,
                                                     .accept = tr("Delete"),
                                                     .decline = tr("Keep it"),
                                                     .accent = colour::kHarm});
  if (!reply) return;
  std::error_code error;
  if (reply == Reply::Accept) std::filesystem::remove(doomed_->file, error);
  error_ = error ? tr("The deck was not deleted: {}", error.message()) : "";
  doomed_.reset();
  restock();
}

}  // namespace desktop
