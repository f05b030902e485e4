// What the page must say when the program, which has the catalogues, is not running.

const english = {
  loading: "Loading the game…",
  noWebGl:
    "This browser has no WebGL 2, which the game needs. Try another, or turn on its graphics acceleration.",
  tooOld: "This browser cannot run the game. Try a newer one.",
  notDownloaded: "The game could not be downloaded. Check your connection.",
  stopped: "The game has stopped. Your seat and your saved games are kept.",
  elsewhere: "This game is now open in another tab.",
  notKept:
    "This browser does not let the page save anything. Your seat, games and settings will be lost when you close or reload it.",
  tooLarge: "That file is too large to be a replay, a deck or a card set.",
  paste: "Paste here:",
  pasted: "Pasted list",
  open: "Open",
  cancel: "Cancel",
  upright: "Turn this device on its side. The game needs a screen as large as a tablet’s.",
  again: "Load it again",
};

/** @typedef {keyof typeof english} MessageId */

/** @type {Record<string, typeof english | undefined>} */
const languages = {
  en: english,
  de: {
    loading: "Das Spiel wird geladen …",
    noWebGl:
      "Dieser Browser hat kein WebGL 2, das das Spiel braucht. Nimm einen anderen, oder schalte seine Grafikbeschleunigung ein.",
    tooOld: "Dieser Browser kann das Spiel nicht ausführen. Nimm einen neueren.",
    notDownloaded: "Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.",
    stopped:
      "Das Spiel wurde beendet. Dein Platz und deine gespeicherten Partien bleiben erhalten.",
    elsewhere: "Diese Partie ist jetzt in einem anderen Tab geöffnet.",
    notKept:
      "Dieser Browser lässt die Seite nichts speichern. Dein Platz, deine Partien und deine Einstellungen gehen beim Schließen oder Neuladen verloren.",
    tooLarge: "Diese Datei ist zu groß für ein Replay, ein Deck oder ein Kartenset.",
    paste: "Hier einfügen:",
    pasted: "Eingefügte Liste",
    open: "Öffnen",
    cancel: "Abbrechen",
    upright:
      "Halte das Gerät quer. Das Spiel braucht einen Bildschirm von der Größe eines Tablets.",
    again: "Neu laden",
  },
  nl: {
    loading: "Het spel wordt geladen…",
    noWebGl:
      "Deze browser heeft geen WebGL 2, dat het spel nodig heeft. Probeer een andere, of zet de grafische versnelling aan.",
    tooOld: "Deze browser kan het spel niet uitvoeren. Probeer een nieuwere.",
    notDownloaded: "Het spel kon niet worden gedownload. Controleer je verbinding.",
    stopped: "Het spel is gestopt. Je plaats en je opgeslagen spellen blijven bewaard.",
    elsewhere: "Dit spel is nu open in een ander tabblad.",
    notKept:
      "Deze browser laat de pagina niets opslaan. Je plaats, spellen en instellingen gaan verloren als je haar sluit of herlaadt.",
    tooLarge: "Dat bestand is te groot voor een replay, een deck of een kaartenset.",
    paste: "Plak hier:",
    pasted: "Geplakte lijst",
    open: "Openen",
    cancel: "Annuleren",
    upright:
      "Houd dit apparaat liggend. Het spel heeft een scherm zo groot als dat van een tablet nodig.",
    again: "Opnieuw laden",
  },
  fr: {
    loading: "Chargement du jeu…",
    noWebGl:
      "Ce navigateur n’a pas WebGL 2, dont le jeu a besoin. Essayez-en un autre, ou activez son accélération graphique.",
    tooOld: "Ce navigateur ne peut pas exécuter le jeu. Essayez-en un plus récent.",
    notDownloaded: "Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.",
    stopped: "Le jeu s’est arrêté. Votre place et vos parties enregistrées sont conservées.",
    elsewhere: "Cette partie est maintenant ouverte dans un autre onglet.",
    notKept:
      "Ce navigateur ne laisse rien enregistrer à la page. Votre place, vos parties et vos réglages seront perdus à sa fermeture ou à son rechargement.",
    tooLarge: "Ce fichier est trop gros pour être un replay, un deck ou un jeu de cartes.",
    paste: "Collez ici :",
    pasted: "Liste collée",
    open: "Ouvrir",
    cancel: "Annuler",
    upright:
      "Tenez cet appareil à l’horizontale. Le jeu demande un écran de la taille d’une tablette.",
    again: "Recharger",
  },
};

const preferred = navigator.languages.map((tag) => languages[tag.slice(0, 2)]).find(Boolean);

/** @type {(id: MessageId) => string} */
export const message = (id) => (preferred ?? english)[id];
