#include "client/games/invaders/ui/deck_import.hpp"

#include "client/games/invaders/model/deck_shelf.hpp"
#include "client/ui/chrome/file_field.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/base/text.hpp"

namespace ui {

using namespace invaders;

void DeckImport::ask_for_a_list() {
  path_.emplace();
  error_.clear();
}

void DeckImport::read(const std::filesystem::path& file) {
  base::Result<DeckReading> reading = client::read_deck_file(cards_, file);
  if (reading) review(std::move(*reading));
  if (!reading) error_ = base::capitalised(reading.error()) + ".";
}

void DeckImport::review(DeckReading reading) {
  path_.reset();
  error_.clear();
  if (reading.mistakes.empty() && reading.skipped.empty()) {
    deck_ = std::move(reading.deck);
  } else {
    report_ = {.reading = std::move(reading)};
  }
}

void DeckImport::draw(Canvas& canvas) { report_ ? draw_report(canvas) : draw_import(canvas); }

void DeckImport::draw_import(Canvas& canvas) {
  bool closed = false;
  bool pasted = false;
  std::optional<std::filesystem::path> file;
  const auto body = [&](Rect& area) {
    Rect head = area.cut_top(44, 10);
    closed = close_button(canvas, head);
    canvas.text(head, tr("Import a list"), {Font::Number});
    draw_note(canvas, area,
              tr("One card a line, such as “3 Kraken” or “Kraken x3”, or a spreadsheet's "
                 "export. You can also drop a file on this window."));
    pasted = button(canvas, area.cut_top(48, 16), "paste", tr("Paste from the clipboard"),
                    Look::Primary);
    file = file_field(canvas, area, *path_);
  };
  fitted_dialog(canvas, 760, colour::kLine,
                {"import", body, [&](Rect& area) { draw_error(canvas, area, error_); }});
  if (pasted && canvas.browser() != nullptr) {
    canvas.browser()->paste_file();
  } else if (pasted) {
    review(read_deck_list(cards_, clipboard_text()));
  } else if (file) {
    read(*file);
  } else if (closed) {
    path_.reset();
    error_.clear();
  }
}

void DeckImport::draw_report(Canvas& canvas) {
  constexpr float kRemarkHeight = 46;
  const DeckReading& reading = report_->reading;
  const bool sound = reading.mistakes.empty();
  const std::size_t remarks = reading.mistakes.size() + reading.skipped.size();
  const float height = 214 + kRemarkHeight * std::min(times(remarks), 10.0F);
  Rect area = inside_sheet(
      canvas, dialog_box(canvas, {960, height}, sound ? colour::kLine : colour::kHarm));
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
  if (accepted) deck_ = reading.deck;
  if (accepted || cancelled) report_.reset();
}

}  // namespace ui
