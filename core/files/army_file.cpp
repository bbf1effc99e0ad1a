#include "core/files/army_file.h"

#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/files/schema.h"

namespace galloper {

namespace {

constexpr Format armyFormat{"galloper-army"};
constexpr Format generalsFormat{"galloper-generals"};

} // namespace

void fields(Fields& io, SavedArmy& saved) {
    fields(io, saved.army);
    pictureFields(io, saved.pictures);
}

void fields(Fields& io, SavedGenerals& saved) {
    io.need("generals", saved.generals);
    pictureFields(io, saved.pictures);
}

SavedArmy parseArmy(const QByteArray& bytes) {
    auto saved = parseStamped<SavedArmy>(bytes, armyFormat, Fields::tr("this is not a saved army"));
    // An older file reads as if every unit were beyond the radius, but an army stands on no table.
    for (Army::Group& command : saved.army.commands)
        for (Unit& unit : command.units)
            unit.inRadius = true;
    return saved;
}

QByteArray armyText(const SavedArmy& saved) {
    QByteArray text = laidOut(stamped(saved, armyFormat));
    checkItWouldOpen(text, largestArmy, parseArmy);
    return text;
}

SavedGenerals parseGenerals(const QByteArray& bytes) {
    return parseStamped<SavedGenerals>(bytes, generalsFormat,
                                       Fields::tr("this is not a library of generals"));
}

QByteArray generalsText(const SavedGenerals& saved) {
    QByteArray text = laidOut(stamped(saved, generalsFormat));
    checkItWouldOpen(text, largestFile, parseGenerals);
    return text;
}

const std::vector<Army>& sampleArmies() {
    const auto army = [](const QString& name) {
        return parseArmy(readFile(":/samples/" + name + armySuffix)).army;
    };
    static const std::vector<Army> armies{army("orlenz"), army("vessany"), army("carrow"), army("ysmark")};
    return armies;
}

Side withSticks(Side side) {
    const Army& sample = sampleArmies()[indexOf(side.id)];
    if (side.sticks.empty() && side.assets.empty())
        side.assets = sample.assets;
    if (side.sticks.empty())
        side.sticks = sample.sticks;
    return side;
}

} // namespace galloper
