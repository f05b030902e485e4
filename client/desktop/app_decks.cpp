// The menus' decks and card sets.

#include "client/desktop/app.hpp"

namespace desktop {

using PurposeKind = Workshop::Purpose::Kind;

void App::open_workshop(PurposeKind purpose) {
  workshop_.emplace(form_.game, profile_.decks(), Workshop::Purpose{.kind = purpose}, wake_);
}

std::optional<Intent> App::draw_workshop(Canvas& canvas) {
  const std::optional<Workshop::Exit> exit = workshop_->draw(canvas);
  if (!exit) return std::nullopt;
  if (exit == Workshop::Exit::OtherCards) return PickCardSet{};
  if (exit == Workshop::Exit::Picked) {
    form_.deck = BroughtDeck::of(workshop_->cards(), workshop_->picked());
  } else if (exit == Workshop::Exit::StandardDecks) {
    form_.deck.reset();
  }
  workshop_.reset();
  return GoTo{page_ == Page::Decks ? Page::Home : page_};
}

void App::use_card_set(const std::filesystem::path& file) {
  const base::Result<invaders::SharedCardSet> cards =
      file.empty() ? invaders::bundled_card_set() : invaders::load_card_set_file(file);
  if (!cards) {
    set_picker_ = {.path = file.string(), .error = cards.error()};
    return;
  }
  set_picker_.reset();
  std::error_code unknown;
  form_.cards = file.empty() ? file : std::filesystem::absolute(file, unknown);
  form_.game = invaders::Invaders(*cards);
  if (workshop_) open_workshop(workshop_->purpose().kind);
  client::Settings changed = settings_;
  if (!file.empty()) changed.note_card_set(form_.cards.string());
  change_settings(changed);
}

bool App::take_cards_or_deck(const std::filesystem::path& file) {
  const std::string extension = base::lower_case(file.extension().string());
  if (set_picker_ || extension == ".toml") {
    if (!workshop_ && page_ != Page::Solo && page_ != Page::Host) go_to(Page::Solo);
    use_card_set(file);
    return true;
  }
  if (!workshop_ && (extension == ".txt" || extension == ".csv" || extension == ".tsv")) {
    go_to(Page::Decks);
  }
  if (!workshop_ || extension == ".replay") return false;
  workshop_->import(file);
  return true;
}

}  // namespace desktop
