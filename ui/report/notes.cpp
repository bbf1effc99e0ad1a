#include "ui/report/notes.h"

#include "core/battle/game/finish.h"
#include "core/files/disk.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/report/report_page.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/words/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGuiApplication>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextCursor>

namespace galloper {

namespace {

// A page's width at 240 dots to the inch.
constexpr int photoSize = 1600;

QPlainTextEdit* addText(FormDialog& form, const QString& caption, const QString& text) {
    QPlainTextEdit* field = form.add(caption, new QPlainTextEdit(text));
    field->setTabChangesFocus(true);
    field->setMinimumWidth(480);
    field->setFixedHeight(110);
    field->moveCursor(QTextCursor::End);
    field->setFocus();
    form.addAction({}, Qt::CTRL | Qt::Key_Return, &form, &FormDialog::accept);
    return field;
}

} // namespace

void askForNote(QWidget* parent, Viewer& viewer) {
    auto* form = new FormDialog(parent, ReportPage::tr("A note for the report"));
    const QPlainTextEdit* text = addText(*form, ReportPage::tr("What happened?"), {});
    form->add(
        {}, newLabel(ReportPage::tr("Enter starts a new line, and Ctrl+Enter keeps the note."), Role::Quiet));
    form->ask(ReportPage::tr("Keep the note"), [&viewer, text] {
        if (!text->toPlainText().trimmed().isEmpty())
            viewer.submit(Note{viewer.annotations().nextNote, spotOf(viewer.view()),
                               text->toPlainText().trimmed().toStdString()});
    });
}

void editNote(QWidget* parent, Viewer& viewer, const Note& note) {
    const bool photo = !note.picture.empty();
    auto* form = new FormDialog(parent, photo ? ReportPage::tr("The photo") : ReportPage::tr("The note"));
    const QPlainTextEdit* text =
        addText(*form, photo ? ReportPage::tr("Caption") : ReportPage::tr("What happened?"), qs(note.text));
    QSpinBox* turn = newSpinBox(0, viewer.view().turn, note.spot.turn);
    QSpinBox* card = newSpinBox(0, 99'999, note.spot.plays);
    turn->setSpecialValueText(ReportPage::tr("Before the battle"));
    card->setSpecialValueText(ReportPage::tr("Before the first"));
    form->addRow({{ReportPage::tr("In turn"), turn}, {ReportPage::tr("Beside card"), card}});
    const QCheckBox* remove = form->add({}, new QCheckBox(ReportPage::tr("Remove it from the battle")));
    form->ask(ReportPage::tr("Keep"), [=, &viewer] {
        turn->interpretText();
        card->interpretText();
        viewer.submit(remove->isChecked() ? Note{note.id}
                                          : Note{note.id,
                                                 {turn->value(), card->value()},
                                                 text->toPlainText().trimmed().toStdString(),
                                                 note.picture});
    });
}

void askToRewrite(QWidget* parent, Viewer& viewer, const QString& key, const QString& text) {
    auto* form = new FormDialog(parent, ReportPage::tr("In your own words"));
    const QPlainTextEdit* field = addText(*form, ReportPage::tr("Empty it to remove the sentence."), text);
    form->ask(ReportPage::tr("Keep"), [=, &viewer] {
        if (field->toPlainText() != text)
            viewer.submit(Wording{key.toStdString(), field->toPlainText().trimmed().toStdString()});
    });
}

void askToEndBattle(QWidget* parent, Viewer& viewer) {
    const Result& known = viewer.view().result;
    std::vector<SideId> teams;
    std::ranges::copy_if(viewer.forces().sideIds(), std::back_inserter(teams),
                         [&](SideId side) { return teamOf(viewer.forces(), side) == side; });
    const int sides = count(teams);
    auto* form = new FormDialog(parent, ReportPage::tr("End the battle"));
    QComboBox* winner = form->add(ReportPage::tr("The result"), new QComboBox);
    for (const SideId side : teams)
        winner->addItem(ReportPage::tr("Victory to %1").arg(teamName(viewer.forces(), side)));
    winner->addItem(ReportPage::tr("A draw"));
    if (known.ended) {
        winner->addItem(ReportPage::tr("It is not over after all"));
    }
    const std::optional<SideId> proposed = known.ended ? known.winner : solo::proposedWinner(viewer.view());
    winner->setCurrentIndex(
        proposed
            ? static_cast<int>(std::ranges::find(teams, teamOf(viewer.forces(), *proposed)) - teams.begin())
            : sides);
    const QLineEdit* text = form->add(ReportPage::tr("In a sentence"), new QLineEdit(qs(known.text)));
    form->ask(ReportPage::tr("Record the result"), [=, &viewer] {
        const int chosen = winner->currentIndex();
        viewer.submit(Result{chosen <= sides, chosen < sides ? std::optional(teams[chosen]) : std::nullopt,
                             text->text().trimmed().toStdString()});
    });
}

QString addPhotos(Viewer& viewer, const QStringList& paths) {
    std::multimap<std::optional<Time>, std::string> photos;
    QStringList news;
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    for (const QString& path : paths) {
        try {
            const PhotoFile photo = readPhoto(path, photoSize);
            photos.emplace(photo.taken, addPicture(photo.image, photoSize));
        } catch (const FileError& error) {
            news << error.message() + u'.';
        }
    }
    Requests entries;
    int timed = 0;
    for (const auto& [taken, hash] : photos) {
        const std::optional<Spot> spot = taken ? viewer.spotAt(*taken) : std::nullopt;
        timed += spot ? 1 : 0;
        entries.emplace_back(Note{
            viewer.annotations().nextNote + count(entries), spot.value_or(spotOf(viewer.view())), {}, hash});
    }
    const bool all = viewer.annotate(entries);
    QGuiApplication::restoreOverrideCursor();
    if (!all)
        return {};
    if (count(photos) > timed)
        news.prepend(
            ReportPage::tr("%n photo(s) joined the card that is showing.", "", count(photos) - timed));
    if (timed > 0)
        news.prepend(ReportPage::tr("%n photo(s) placed by the time of taking.", "", timed));
    return news.join(u' ');
}

QString addPhotos(Viewer& viewer, const QMimeData* mime) {
    if (!filesIn(mime).isEmpty())
        return addPhotos(viewer, filesIn(mime));
    try {
        const Note photo{
            viewer.annotations().nextNote, spotOf(viewer.view()), {}, addPicture(pictureIn(mime), photoSize)};
        return viewer.annotate({photo})
                   ? ReportPage::tr("%n photo(s) joined the card that is showing.", "", 1)
                   : QString();
    } catch (const FileError& error) {
        return error.message();
    }
}

} // namespace galloper
