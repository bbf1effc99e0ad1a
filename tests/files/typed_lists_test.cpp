#include "core/files/army_file.h"
#include "tests/support/lists.h"
#include "tests/support/random_play.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace galloper {

class TypedListsTest : public QObject {
    Q_OBJECT

    static ArmyList ruled(const QString& text, int line, Ruling ruling) {
        return listOf(text.toUtf8(), {.rulings = {{lineKeysOf(text).at(line - 1), ruling}}});
    }

    /// Lines of every shape in any order. Each % becomes a name that is found nowhere else.
    static QString randomList(Picker& picker, QStringList& names) {
        static const QStringList marks{"", "", "", "- ", "  ", "  • ", "\t", "\n", "## "};
        static const QStringList shapes = QString("%|% %|3 x % Hussars|12 % Spearmen [120 pts]|% Brigade|% "
                                                  "Division - Gen. % (good)|Army of %|%:|%: 2 x %, 1 x %|"
                                                  "Col. %: 1st % Brigade: 3rd and 5th % Foot|Captain % with "
                                                  "two groups of 8 %|% (%, 4 SP)|% - %, %|Total: 9 units|"
                                                  "The % had two units of % and a % battery. It was % all "
                                                  "day.|Shields, % banner|% 4|1x3Kn(Gen), 2x%|Note: %|"
                                                  "++ % [500 pts] ++|+ % +|% [90 pts]: %, %|% [5] Q4+ D4+ ¦ "
                                                  "90pts ¦ %|% (80 Points)|• 2x %|Commander: %")
                                              .split(u'|');
        QString text;
        for (int line = picker.below(12); line >= 0; --line)
            text += picker.of(marks) + QString(picker.of(shapes)).replace(u'¦', u'|') + u'\n';
        for (qsizetype at = text.indexOf(u'%'); at >= 0; at = text.indexOf(u'%')) {
            names << QString("Zq") + QChar('a' + (count(names) / 26)) + QChar('a' + (count(names) % 26)) +
                         u'k';
            text.replace(at, 1, names.back());
        }
        return text;
    }

    static QString everythingIn(const ArmyList& list) {
        QString all;
        for (const ArmyList::Force& force : list.forces)
            all += QString::fromUtf8(armyText({force.army}));
        for (const Skipped& skipped : list.skipped)
            all += skipped.why.isEmpty() ? QString() : skipped.text + u'\n';
        return all;
    }

private slots:
    void anArmAndItsGeneralAfterADashAreACommand() {
        QCOMPARE(countsOf(listOf("Foot - Aldringen\nAlt-Tilly Tercio\nWalloon Tercio\n\n"
                                 "Horse - Pappenheim\nCronberg Cuirassiers\nHolk's Harquebusiers")),
                 "4/2/2");
        QCOMPARE(countsOf(listOf("1st Brigade - Maj-Gen Howard (SR 7)\n50th Foot\n71st Foot\nLight Cavalry - "
                                 "Maj-Gen Long\n9th Light Dragoons\n13th Light Dragoons")),
                 "4/2/2");
    }

    void aStaffRatingGivesAGeneralHisStars() {
        const ArmyList list = listOf("1st Brigade (Maj-Gen Howard, staff rating 9)\n50th Foot\n71st "
                                     "Foot\n2nd Brigade - Col Byng (SR 7)\n3rd Foot\n57th Foot");
        QCOMPARE(list.forces.at(0).army.commands.at(0).general->stars, 4);
        QCOMPARE(list.forces.at(0).army.commands.at(1).general->stars, 2);
    }

    void aCommandKeepsItsNameBeforeBrackets() {
        const ArmyList list = listOf("Rome\nGeneral: Scipio\nLegion (Laelius)\nHastati\nTriarii\nAllies "
                                     "(Masinissa)\nItalian Spearmen\nEquites");
        QCOMPARE(list.forces.at(0).army.commands.back().name, "Allies (Masinissa)");
    }

    void eachKindIsReadWithNoDoubt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("counts");
        QTest::newRow("general in an element")
            << QString("1 x General (3Cv)\n3 x Nobles (3Cv)\n6 x Town Spears (4Sp)\n2 x Herdsmen (2Ps)")
            << "12/1/1";
        QTest::newRow("groups each of so many")
            << QString("Captain Ash with 3 groups each of 8 riflemen") << "3/1/1";
        QTest::newRow("elements with no spaces") << QString("1x3Cv(Gen), 2x2LH, 6x4Bd, 3x2Ps") << "12/1/1";
        QTest::newRow("elements with no commas") << QString("1xKn Gen 3xCv 4xPk 4xPs") << "12/1/1";
        QTest::newRow("counts in a sentence")
            << QString("The Hill Trolls marched out with 2 x Beasts, 4 x Warbands and 1 x Hero") << "7/0/1";
        QTest::newRow("leaders with groups")
            << QString("Vessany Foragers\n- Captain Oake - Status II with Two Groups of 8 Regulars\n- "
                       "Sergeant Pym - Status I with One Group of 6 Scouts")
            << "3/2/2";
        QTest::newRow("headings with no colon")
            << QString("General Ash (8)\nLight Brigade, Gen Birch (7):\n2 battalions of rifles\n\nHeavy "
                       "Brigade, Gen Cole (9)\n3 regiments of dragoons\n1 horse battery")
            << "6/3/2";
        QTest::newRow("brigades as units")
            << QString("Ash's Division: Maj Gen Ash\nBirch Brigade 7 stands Green\nCole Brigade 5 stands "
                       "Crack\nHorse Battery 1 stand\nDale's Division: Brig Gen Dale\nElm Brigade 6 stands "
                       "Green\nFoot Battery 2 stands")
            << "5/2/2";
        QTest::newRow("general first") << QString("Col. Ash: 1st Brigade: 2nd Orlenz, 5th Orlenz\nMaj. "
                                                  "Birch: Cavalry: 1st Carrow Hussars (4 squadrons)")
                                       << "3/2/2";
        QTest::newRow("shared names") << QString("1st Brigade: 3rd and 5th Foot (both 6 stands) and the Fen "
                                                 "Militia (4 stands).\n2nd Brigade: 7th, 8th and 9th Foot")
                                      << "6/0/2";
        QTest::newRow("a battalion of a regiment")
            << QString("1st Battalion, 24th Foot\n2nd Battalion, 24th Foot") << "2/0/1";
        QTest::newRow("names and starred counts")
            << QString("Adler: 3* Füsiliere, 1* Artillerie\nBerg: 2* Ulanen\nCramm: 4* Landwehr") << "10/0/3";
        QTest::newRow("French") << QString("Armée du Nord\n• 1re brigade : général de brigade Roux (bon), 3 "
                                           "unités\n• 2 bataillons de ligne\n• une batterie à pied\n• 2e "
                                           "brigade : colonel Blanc, 2 unités\n• deux escadrons de dragons")
                                << "5/2/2";
        QTest::newRow("German") << QString("Heer von Orlenz\nHeerführer: Herzog Otto (gut)\n\nLinker Flügel "
                                           "– Graf Udo\n2x Ritter\nBerittene Schützen, Stärke 3\n\nZentrum "
                                           "(Oberst Falk)\ndrei Einheiten Spießknechte")
                                << "6/3/2";
        QTest::newRow("Spanish with prices")
            << QString("*16 Piqueros 120pts\nEscudos, músico\n*8 Jinetes 140pts\nLanza, campeón\n*Cañón "
                       "90pts\nTotal: 350 puntos")
            << "3/0/1";
        QTest::newRow("commas are rules")
            << QString("Fen Folk - Army List\n6 Bog Trolls, Horde, Crushing Strength (2), Slow\n20 Reed "
                       "Spears, Regiment, Phalanx, Elite\nMarsh Hawks, Troop, Fly, Nimble")
            << "3/0/1";
        QTest::newRow("strengths after names") << QString("Left Horn:\nuVe 4\nuMcijo 5\nChest:\n1. uDloko "
                                                          "(elite) 6\n2. iQwa 3\nRight Horn:\niMbube 4")
                                               << "5/0/3";
        QTest::newRow("prices on their own lines")
            << QString("20 Piquiers\nmusicien, champion\n180 points\nMortier:\n75 points\n10 "
                       "Chevaliers\nlance, bouclier\n130 points")
            << "3/0/1";
        QTest::newRow("prices first")
            << QString("Fen Folk\n250 - Reed Witch, Wizard Adept, Staff\n400 - 30 Bog Spears, Champion, "
                       "Musician\n180 - 12 Eel Riders, Shield")
            << "3/0/1";
        QTest::newRow("prices after an at")
            << QString("2 x Heavy Riders @ 4 points each\n1 x Scouts @ 2 points\nTotal: 10 points")
            << "3/0/1";
        QTest::newRow("a total with no word")
            << QString("4 Infantry units of 12 figures each\n2 Cavalry units of 6 figures each\n6 units")
            << "6/0/1";
        QTest::newRow("Army Forge")
            << QString("++ Fen Patrol [GF 240pts] ++\n\nWarden [1] Q4+ D4+ | 60pts | Hero, Tough(3)\nPistol "
                       "(12\", A1)\n\n2x Scouts [5] Q5+ D5+ | 90pts | Scout\n5x Rifle (24\", A1)")
            << "3/1/1";
        QTest::newRow("BattleScribe")
            << QString("++ Host (Fen) [300pts] ++\n\n+ Configuration +\n\nGame Size: Small\n\n+ HQ "
                       "+\n\nWarden [100pts]: Sword, General, Shield\n\n+ Troops +\n\nSpears [200pts]: "
                       "Drummer\n. 19x Spearman: 19x Spear\n\n++ Total: [300pts] ++")
            << "2/1/2";
        QTest::newRow("Old World Builder")
            << QString("===\nFen Host [250 pts]\nWarhammer: The Old World, Fens\n===\n\n++ Characters [90 "
                       "pts] ++\n\nWarden [90 pts]\n- General\n\n++ Core Units [160 pts] ++\n\n20 Spearmen "
                       "[160 pts]\n- Shields")
            << "2/1/2";
        QTest::newRow("Warhammer app")
            << QString("Patrol (200 Points)\n\nFen Guard\nIncursion (1000 Points)\n\nCHARACTERS\n\nWarden "
                       "(80 Points)\n  • Warlord\n  • 1x Blade\n\nBATTLELINE\n\nSquad (120 Points)\n  • 9x "
                       "Trooper\n     ◦ 9x Rifle")
            << "2/1/2";
        QTest::newRow("Age of Sigmar app")
            << QString("Fen Host 300/500 pts\nDrops: 1\nGeneral's Regiment\nReed Witch (120)\n• General\nEel "
                       "Riders (180)\nFaction Terrain\nOld Willow (0)\nCreated with Warhammer Age of Sigmar: "
                       "The App")
            << "2/1/1";
    }

    void eachKindIsReadWithNoDoubt() {
        QFETCH(QString, text);
        QFETCH(QString, counts);
        const ArmyList list = listOf(text.toUtf8());
        QCOMPARE(countsOf(list), counts);
        QCOMPARE(list.doubts.empty() ? QString() : list.doubts.front().text + list.doubts.front().why, "");
        QStringEncoder wide(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(countsOf(listOf(wide(text.toUpper().replace("\n", "\r\n")))), counts);
        QCOMPARE(countsOf(listOf(text.toLower().replace("\n", "\r").toUtf8())), counts);
    }

    void aFirstCommandIsNotTakenForTheArmy_data() {
        QTest::addColumn<QString>("counts");
        QTest::newRow("Cohorts:\nHastati\nTriarii\nWing:\nVelites\nEquites") << "4/0/2";
        QTest::newRow("General: Ash\nLegion:\nHastati\nTriarii\nAuxilia:\nArchers\nEquites") << "4/1/2";
        QTest::newRow("Phalanx (Ash)\nPikemen\nHoplites\nWing (Birch)\nLight Cavalry\nElephants") << "4/1/2";
        QTest::newRow("General: Ash\nConroi (Birch)\nKnights\nLight Horse\nFoot (Cole)\nSpearmen\nArchers")
            << "4/1/2";
        QTest::newRow("Parliament\nHorse (Ash)\nLobsters\nDragoons\nFoot (Birch)\nPikes\nSakers") << "4/0/2";
        QTest::newRow("Romans\nLegion:\nHastati\nTriarii\n\nAllied wing:\nArchers\nEquites") << "4/0/2";
    }

    void aFirstCommandIsNotTakenForTheArmy() {
        QFETCH(QString, counts);
        const ArmyList list = listOf(QTest::currentDataTag());
        QCOMPARE(countsOf(list), counts);
        QVERIFY(!list.forces[0].army.commands[0].name.empty());
    }

    void namesTypesAndNotesAreKeptApart() {
        const std::vector<Unit> units =
            unitsIn(listOf("1 x Heavy Riders @ 4 points\n1 x 3Cv\n1 small unit of archers"));
        QCOMPARE(units.at(0).name, "Heavy Riders");
        QCOMPARE(units[0].notes, "@ 4 points");
        QCOMPARE(units[0].type, UnitType::Cavalry);
        QCOMPARE(units.at(1).type, UnitType::Cavalry);
        QCOMPARE(units.at(2).name, "Archers");
        const ArmyList shared = listOf("Left Wing: 3rd and 5th Hussars (both 6 stands)");
        QCOMPARE(namesIn(shared), "3rd Hussars|5th Hussars");
        QCOMPARE(unitsIn(shared)[0].strength, 6);
        QCOMPARE(namesIn(listOf("Commanded Musketeers (4), raw\nFielding's Horse (3)\nSakers (2)")),
                 "Commanded Musketeers|Fielding's Horse|Sakers");
    }

    void aGuessIsADoubt_data() {
        QTest::addColumn<int>("line");
        QTest::newRow("2 x Foot\n3 x Horse\nTotal: 6 units") << 3;
        QTest::newRow("Spears 100 pts\nBows 80 pts\nTotal: 200 pts") << 3;
        QTest::newRow("1st Brigade (3 units)\n- Foot\n- Guns") << 1;
        QTest::newRow("6 Hearthguard\n7 Warriors") << 1;
        QTest::newRow("2-4 x Spears") << 1;
        QTest::newRow("The Gauls had six warbands and two units of cavalry.") << 1;
        QTest::newRow("2 x Foot\n3 x Horse\n1 x Guns\nPainted by Ann") << 4;
        QTest::newRow("1 x Foot Guards with 2 attached guns") << 1;
    }

    void aGuessIsADoubt() {
        QFETCH(int, line);
        const ArmyList list = listOf(QTest::currentDataTag());
        QCOMPARE(list.doubts.empty() ? 0 : list.doubts.front().line, line);
    }

    void aTotalDecidesBetweenTwoLayouts() {
        QCOMPARE(countsOf(listOf("6 Hearthguard\n7 Warriors\nTotal: 2 units")), "2/0/1");
        QCOMPARE(countsOf(listOf("6 Hearthguard\n7 Warriors\nTotal: 13 units")), "13/0/1");
    }

    void thePlayersRulingHolds() {
        const QString text = "Ash\nBirch\nCole, Dale\nElm";
        QCOMPARE(countsOf(ruled(text, 1, {ReadAs::General})), "3/1/1");
        QCOMPARE(ruled(text, 2, {ReadAs::Command}).forces[0].army.commands.at(1).name, "Birch");
        QCOMPARE(countsOf(ruled(text, 2, {ReadAs::Army})), "1/0/1 2/0/1");
        QCOMPARE(unitsIn(ruled(text, 2, {ReadAs::Gear}))[0].notes, "Birch");
        QCOMPARE(ruled(text, 4, {ReadAs::Nothing}).skipped.at(0).text, "Elm");
        QCOMPARE(namesIn(ruled(text, 3, {.splitAtCommas = true})), "Ash|Birch|Cole|Dale|Elm");
        for (const QString line : {"3 Foot", "Foot 3", "Foot (3)"}) {
            QCOMPARE(namesIn(ruled(line, 1, {.number = NumberIs::Count})), "Foot 1|Foot 2|Foot 3");
            QCOMPARE(unitsIn(ruled(line, 1, {.number = NumberIs::Strength})).at(0).strength, 3);
            QHOLDS(namesIn(ruled(line, 1, {.number = NumberIs::Name})), "3");
            QVERIFY(ruled(line, 1, {.number = NumberIs::Count}).doubts.empty());
        }
        const QString counts = "Guard:\n4 Foot\n2 Horse\nGuns";
        QCOMPARE(linesShapedLike(counts, listOf(counts.toUtf8()).pieces, 2), std::vector{3});
    }

    void unitsKeepTheNamesThatFollowTheirCount() {
        QCOMPARE(namesIn(listOf("4 units of foot: Hale's, Brook's, Orme's, Vane's")),
                 "Hale's|Brook's|Orme's|Vane's");
    }

    void aGeneralsGradeAndTemperAreRead() {
        const Army army =
            listOf("Armee\nKönig Friedrich (ausgezeichnet)\nRight Wing: Prince Maurice (rash)\n  2 x Husaren")
                .forces[0]
                .army;
        QCOMPARE(army.commander->stars, 5);
        QCOMPARE(army.commands[0].general->temperament, Temperament::Rash);
    }

    void troopsAreKnownOrAssumed() {
        using enum UnitType;
        const std::vector<Unit> units =
            unitsIn(listOf("2 Churchills\nChasseurs à cheval\nGallopers\nSteinschleuder\nZorbs"));
        const std::vector wanted{Armour, Armour, Cavalry, Cavalry, Artillery, Infantry};
        QVERIFY(std::ranges::equal(units, wanted, {}, &Unit::type));
        QCOMPARE(std::ranges::count(units, true, &Unit::typeAssumed), 1);
        QVERIFY(units.back().typeAssumed);
    }

    void aUnitMayHaveACommandsWordInItsName() {
        const ArmyList list = listOf("Left wing:\nGrenadiers réunis de la Réserve, infantry, 5");
        QCOMPARE(namesIn(list), "Grenadiers réunis de la Réserve");
        QCOMPARE(unitsIn(list)[0].strength, 5);
    }

    void whatIsNotPlausibleIsDoubtedAtItsLine_data() {
        QTest::addColumn<QString>("odd");
        QTest::addColumn<QString>("why");
        QTest::newRow("a rank") << "Lord General" << "no name";
        QTest::newRow("a stray word") << "These, 4 SP" << "does not read like one";
        QTest::newRow("a strength") << "Pikemen, 90 SP" << "far from the others";
        QTest::newRow("numbers") << "Zouaves 36 6 528, 4 SP" << "numbers that were not understood";
        QTest::newRow("a choice") << "2 x Lancers or 2 x Hussars" << "a choice";
        QTest::newRow("two in one") << "Foot Guards with 2 field guns, 4 SP" << "may name several";
        QTest::newRow("swallowed") << "    Light Dragoons" << "may be a unit";
        QTest::newRow("thirty") << "30 x Foot" << "may be a count";
        QTest::newRow("too long") << "Rifles" + QString(" - a").repeated(2000) << "may name units";
    }
    void whatIsNotPlausibleIsDoubtedAtItsLine() {
        QFETCH(QString, odd);
        QFETCH(QString, why);
        const QString text = "Fen Army\nMilitia, 3 SP\nArchers, 4 SP\n2 x Spearmen, 4 SP\n%1\nKnights, 3 SP";
        QVERIFY(listOf(text.arg("Slingers, 2 SP").toUtf8()).doubts.empty());
        const ArmyList list = listOf(text.arg(odd).toUtf8());
        QCOMPARE(list.doubts.size(), 1);
        QCOMPARE(list.doubts[0].line, 5);
        QHOLDS(list.doubts[0].why, why);
    }

    void aWrongTotalIsSetAgainstItsOwnArmy() {
        const ArmyList list =
            listOf("French\n9 units of Foot\n\nBritish\n2 x Foot\n1 x Guns\nTotal: 5 units");
        QCOMPARE(list.doubts.size(), 1);
        QHOLDS(list.doubts[0].why, "5 units here, and 3 were read");
    }

    void proseGetsOneNotice() {
        const ArmyList list = listOf("We had two units of pikes and a gun. Later we got three units of "
                                     "horse.\nThey had four units of archers.");
        QCOMPARE(unitCount(list), 10);
        QCOMPARE(list.doubts.size(), 1);
        QHOLDS(list.doubts[0].why, "a line of its own");
    }

    void hundredsAreUnitsAndDozensAreFigures() {
        QCOMPARE(unitCount(listOf("300 x Foot")), 300);
        QCOMPARE(unitCount(listOf("24 x Spearmen\n12 x Archers")), 2);
    }

    void marksThatCannotBeSeenAreNoIndentation() {
        QCOMPARE(unitCount(listOf("Fen Army\n2 x Archers\n\x1b[31m3 x Knights\x1b[0m\n<b>Pikemen</b>")), 6);
    }

    void aStrengthInBracketsIsKeptWhenWordsFollow() {
        const std::vector<Unit> units = unitsIn(listOf("2 x Town Militia (3 SP each) from Ely"));
        QCOMPARE(units.at(0).name, "Town Militia 1");
        QCOMPARE(units.at(0).strength, 3);
    }

    void picturesAndRareLettersAreText() {
        QCOMPARE(unitCount(listOf("⚒️ Fen Army ⚒️\n🔸 2 x 𝐑𝐞𝐝 Archers\n🔸 3 x Knights")), 5);
    }

    void everyPieceOfAnyTextIsAccountedFor() {
        const QRegularExpression onlyJoins(R"(^(\W|and|with|under)*$)");
        for (Seed seed = 1; seed <= 300; ++seed) {
            Picker picker(seed);
            QStringList names;
            const QString text = randomList(picker, names);
            const ArmyList list = readList({text});
            const QString all = everythingIn(list);
            for (const QString& name : std::as_const(names))
                QVERIFY2(all.contains(name), qPrintable(name + " is lost from\n" + text));
            QStringList lines = text.split(u'\n');
            for (const ListPiece& piece : list.pieces) {
                QString& line = lines[piece.line - 1];
                QVERIFY2(!line.mid(piece.column, piece.length).contains(u'_'),
                         qPrintable("read twice in\n" + text));
                line.replace(piece.column, piece.length, QString(piece.length, u'_'));
            }
            const QString left = lines.join(u' ').remove(u'_');
            QVERIFY2(left.contains(onlyJoins), qPrintable(left + " is in no piece of\n" + text));
        }
    }
};

static const Suite<TypedListsTest> typedListsSuite("typed_lists");

} // namespace galloper

#include "typed_lists_test.moc"
