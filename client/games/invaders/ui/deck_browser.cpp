#include "client/games/invaders/ui/deck_browser.hpp"

#include "client/core/folders.hpp"
#include "client/games/invaders/table/side_look.hpp"
#include "client/ui/chrome/layout.hpp"
#include "common/base/text.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/platform/files.hpp"

namespace ui {

namespace {

using namespace invaders;
using PurposeKind = DeckBrowser::Purpose::Kind;

// A compact row has a further line, since its details do not fit between its badge and buttons.
float deck_row_height(const Canvas& canvas) { return canvas.by_stage(66, 82); }

std::string details_of(const client::ShelvedDeck& shelved, const std::optional<std::string>& flaw) {
  if (flaw) return *flaw;
  const std::string size = tr_n("{0} card", "{0} cards", shelved.deck.cards.size());
  if (!shelved.skipped.empty()) return size + " · " + shelved.skipped.front().with_line();
  return shelved.plan.empty() ? size : size + " · " + shelved.plan;
}

}  // namespace

DeckBrowser::DeckBrowser(Invaders game, std::filesystem::path folder, Purpose purpose,
                         std::function<void()> wake)
    : game_(std::move(game)),
      folder_(std::move(folder)),
      purpose_(purpose),
      wake_(std::move(wake)) {
  reload();
}

void DeckBrowser::reload() {
  shelf_ = client::list_decks(folder_, cards());
  std::erase_if(shelf_, [&](const client::ShelvedDeck& each) {
    return purpose_.side && purpose_.side != each.deck.side && each.deck.cards.size() > 0;
  });
}

void DeckBrowser::build(const NamedDeck& deck, const std::filesystem::path& file) {
  error_.clear();
  builder_.emplace(client::DeckEditor(game_, deck, purpose_.size),
                   DeckBuilder::Place{folder_, file}, wake_);
}

void DeckBrowser::import(const std::filesystem::path& file) {
  // Any unsaved work is kept as a deck of its own.
  builder_.reset();
  reload();
  import_.read(file);
  follow_import();
}

void DeckBrowser::follow_import() {
  if (std::string error = import_.take_error(); !error.empty()) error_ = std::move(error);
  if (const std::optional<NamedDeck> deck = import_.take_deck()) {
    build(*deck);
    builder_->mark_unsaved();
  }
}

std::optional<DeckBrowser::Exit> DeckBrowser::draw(Canvas& canvas) {
  if (builder_) {
    const bool may_use = purpose_.kind != Purpose::Kind::Building &&
                         purpose_.side.value_or(builder_->deck().side) == builder_->deck().side;
    const std::optional<DeckBuilder::Exit> exit = builder_->draw(canvas, may_use);
    if (!exit) return std::nullopt;
    picked_ = builder_->deck();
    builder_.reset();
    reload();
    return exit == DeckBuilder::Exit::Use ? std::optional(Exit::Picked) : std::nullopt;
  }
  const bool has_dialog = canvas.has_input() && (import_.is_open() || to_delete_);
  if (has_dialog) canvas.set_input(false);
  const std::optional<Exit> exit = draw_shelf(canvas);
  if (has_dialog) to_delete_ ? confirm_deletion(canvas) : import_.draw(canvas);
  follow_import();
  return exit;
}

std::optional<DeckBrowser::Exit> DeckBrowser::draw_row(Canvas& canvas, Rect row,
                                                       const client::ShelvedDeck& shelved) {
  const NamedDeck& deck = shelved.deck;
  const std::optional<std::string> flaw = shelved.flaw(cards(), purpose_.size);
  canvas.fill(row, colour::kRaised.faded(0.6F), 10);
  row = row.inset(14, canvas.by_stage(9, 6));
  Rect details = canvas.is_compact() ? row.cut_bottom(20, 2) : Rect{};
  badge(canvas, row.cut_left(canvas.by_stage(150, 130), 12).inset(0, 5),
        fmt::format("{} {}", icon_of(deck.side), kSideLabels[deck.side]), colour_of(deck.side));
  const auto offers = [&](std::string_view verb, const std::string& label, bool shown, Look look) {
    const Rect rect = row.cut_right(canvas.by_stage(140, 100), 8);
    return shown && button(canvas, rect, fmt::format("{}:{}", verb, deck.name), label, look);
  };
  const bool used =
      purpose_.kind != PurposeKind::Building && offers("use", tr("Use"), !flaw, Look::Primary);
  const bool opened = offers("open", tr("Open"), true, Look::Plain);
  if (offers("delete", tr("Delete"), !shelved.file.empty(), Look::Plain)) to_delete_ = shelved;
  canvas.landmark(row, "shelved", deck.name + ". " + details_of(shelved, flaw));
  if (!canvas.is_compact()) details = row.cut_bottom(17);
  canvas.text(row, deck.name, {.font = Font::Label, .author = Author::Anyone});
  canvas.text(details, details_of(shelved, flaw),
              {Font::Tiny, flaw ? colour::kLit : colour::kMuted, Align::Left, Author::Anyone});
  // A file that somebody wrote themselves is imported, and never written over.
  const bool is_ours = shelved.mistakes.empty() && shelved.is_as_saved;
  if (opened && !is_ours) import_.review({deck, shelved.mistakes, shelved.skipped});
  if (opened && is_ours) build(deck, shelved.file);
  if (!used) return std::nullopt;
  picked_ = deck;
  return Exit::Picked;
}

std::optional<DeckBrowser::Exit> DeckBrowser::draw_buttons(Canvas& canvas, Rect row) {
  const float quarter = row.column_width(4, 10);
  for (const Side side : kSides) {
    if (purpose_.side.value_or(side) == side &&
        button(canvas, row.cut_left(canvas.by_stage(250, quarter), 10),
               fmt::format("new:{}", kSideCodes[side]),
               side == Side::Invader ? tr("New Invader deck") : tr("New Mankind deck"))) {
      build({.side = side});
    }
  }
  if (button(canvas, row.cut_left(canvas.by_stage(220, quarter), 10), "import",
             tr("Import a list"))) {
    import_.ask_for_a_list();
    error_.clear();
  }
  if (purpose_.kind == PurposeKind::Hosting &&
      button(canvas, row.cut_right(canvas.by_stage(380, quarter)), "standard_decks",
             tr("Play with the standard decks"))) {
    return Exit::StandardDecks;
  }
  if (purpose_.kind == PurposeKind::Building &&
      button(canvas, row.cut_right(canvas.by_stage(380, quarter)), "card_set",
             tr("Card set: {}", base::excerpt(cards().name, 24)))) {
    return Exit::OtherCards;
  }
  return std::nullopt;
}

std::optional<DeckBrowser::Exit> DeckBrowser::draw_shelf(Canvas& canvas) {
  canvas.picture(canvas.window(), "title");
  sheet(canvas, layout::page(canvas));
  Rect area = inside_sheet(canvas, layout::page(canvas));
  Rect head = area.cut_top(44, canvas.by_stage(6, 2));
  canvas.text(head.cut_left(600),
              purpose_.kind == PurposeKind::Building ? tr("Decks") : tr("Choose your deck"),
              {Font::Number});
  canvas.text(
      area.cut_top(22, canvas.by_stage(12, 4)),
      purpose_.size
          ? tr("Decks at this table have {} cards. Your opponent sees your list only at the end.",
               *purpose_.size)
          : tr("A deck has {} cards or more. The host's deck sets the size for both players.",
               kStandardDeckSize),
      {Font::Small, colour::kSoft});
  std::optional<Exit> exit = draw_buttons(canvas, area.cut_top(44, canvas.by_stage(16, 8)));
  const Rect foot = area.cut_bottom(24, 4);
  const bool complains = !error_.empty();
  if (complains) canvas.landmark(foot, "error", error_);
  const std::string place = canvas.browser() != nullptr ? tr("Your decks are kept in this browser.")
                                                        : tr("Your decks are text files in {}",
                                                             base::printable(folder_.string()));
  canvas.text(
      foot, complains ? error_ : place,
      {Font::Small, complains ? colour::kHarm : colour::kMuted, Align::Centre, Author::Anyone});
  for (const std::size_t index :
       visible_rows(canvas, area, deck_row_height(canvas), shelf_.size(), scrolled_)) {
    Rect row = area.cut_top(deck_row_height(canvas) - 8, 8);
    row.cut_right(14);
    if (const std::optional<Exit> picked = draw_row(canvas, row, shelf_[index])) exit = picked;
  }
  return close_button(canvas, head) ? Exit::Closed : exit;
}

void DeckBrowser::confirm_deletion(Canvas& canvas) {
  const std::optional<Reply> reply = dialog(canvas, {.title = tr("Delete this deck?"),
                                                     .body = to_delete_->deck.name,
                                                     .accept = tr("Delete"),
                                                     .decline = tr("Keep it"),
                                                     .accent = colour::kHarm});
  if (!reply) return;
  const base::Result<void> deleted =
      reply == Reply::Accept ? platform::remove_path(to_delete_->file) : base::Result<void>();
  error_ = deleted ? "" : tr("The deck was not deleted: {}", deleted.error());
  to_delete_.reset();
  reload();
}

}  // namespace ui
