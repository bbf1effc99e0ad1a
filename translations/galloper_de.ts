<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Too few arguments. The call is: %1</source>
        <translation>Zu wenige Argumente. Der Aufruf lautet: %1</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Seed liefert dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>--seed takes a whole number of 0 or more, not &apos;%1&apos;.</source>
        <translation>--seed erwartet eine ganze Zahl ab 0, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>How many threads; every core by default. The result is the same.</source>
        <translation>Zahl der Threads; standardmäßig alle Kerne. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not one of: %3.</source>
        <translation>--%1: &apos;%2&apos; ist keiner dieser Werte: %3.</translation>
    </message>
    <message>
        <source>a4 or letter. By default, the country&apos;s usual size.</source>
        <translation>a4 oder letter. Standard ist das landesübliche Format.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not gun, cav N or inf N, with N from 1 to %3.</source>
        <translation>--%1: &apos;%2&apos; ist nicht gun, cav N oder inf N, mit N von 1 bis %3.</translation>
    </message>
    <message>
        <source>--%1 needs an army of at least one stand and at most %2 parts, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation>--%1 braucht eine Armee aus mindestens einer Base und höchstens %2 Teilen, etwa &quot;gun, cav 4, inf 8&quot;.</translation>
    </message>
    <message>
        <source>Its stands and batteries, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation>Seine Basen und Batterien, etwa &quot;gun, cav 4, inf 8&quot;.</translation>
    </message>
    <message>
        <source>The same, for the defender.</source>
        <translation>Dasselbe für den Verteidiger.</translation>
    </message>
    <message>
        <source>What figures and hits are multiplied by in the score.</source>
        <translation>Womit Figuren und Treffer im Ergebnis multipliziert werden.</translation>
    </message>
    <message>
        <source>Hits dealt</source>
        <translation>Erzielte Treffer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siegt</translation>
    </message>
    <message>
        <source>How many campaigns to play.</source>
        <translation>Wie viele Kampagnen gespielt werden.</translation>
    </message>
    <message>
        <source>Where a loser goes: capital or resource.</source>
        <translation>Wohin der Verlierer geht: capital oder resource.</translation>
    </message>
    <message>
        <source>Alpha starts with an army on the mainland.</source>
        <translation>Alpha beginnt mit einer Armee auf dem Festland.</translation>
    </message>
    <message>
        <source>The most transports that Alpha gains, or unlimited.</source>
        <translation>Wie viele Transporter Alpha höchstens erhält, oder unlimited.</translation>
    </message>
    <message>
        <source>generals or groups.</source>
        <translation>generals oder groups.</translation>
    </message>
    <message>
        <source>hits or strength.</source>
        <translation>hits oder strength.</translation>
    </message>
    <message>
        <source>A map file of your own.</source>
        <translation>Eine eigene Landkartendatei.</translation>
    </message>
    <message>
        <source>Play that many under the original rule, under each cure, and under all three.</source>
        <translation>So viele mit der Originalregel, mit jeder Abhilfe und mit allen dreien spielen.</translation>
    </message>
    <message>
        <source>--games is missing: say how many campaigns to play.</source>
        <translation>--games fehlt: Gib an, wie viele Kampagnen gespielt werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n campaign(s)</source>
        <translation>
            <numerusform>%n Kampagne</numerusform>
            <numerusform>%n Kampagnen</numerusform>
        </translation>
    </message>
    <message>
        <source>A built-in id or a rules file.</source>
        <translation>Eine eingebaute ID oder eine Regeldatei.</translation>
    </message>
    <message>
        <source>The .pdf file to write.</source>
        <translation>Die zu schreibende .pdf-Datei.</translation>
    </message>
    <message>
        <source>poker (the default), small or chit.</source>
        <translation>poker (Standard), small oder chit.</translation>
    </message>
    <message>
        <source>Follow each page with its backs, for duplex printing.</source>
        <translation>Nach jeder Seite ihre Rückseiten, für Duplexdruck.</translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf.</source>
        <translation>-o erwartet eine Datei mit der Endung .pdf.</translation>
    </message>
    <message>
        <source>these rules have no cards</source>
        <translation>diese Regeln haben keine Karten</translation>
    </message>
    <message>
        <source>--%1 takes a value for Red and one for Black.</source>
        <translation>--%1 erwartet einen Wert für Rot und einen für Schwarz.</translation>
    </message>
    <message>
        <source>--postures takes two of attack, neutral and defend, not &apos;%1&apos;.</source>
        <translation>--postures erwartet zwei Werte aus attack, neutral und defend, nicht &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Red&apos;s sticks: a CSV file, a spreadsheet or a saved army.</source>
        <translation>Stäbchen von Rot: eine CSV-Datei, eine Tabelle oder eine gespeicherte Armee.</translation>
    </message>
    <message>
        <source>Black&apos;s sticks.</source>
        <translation>Stäbchen von Schwarz.</translation>
    </message>
    <message>
        <source>Red&apos;s and Black&apos;s, such as attack,defend.</source>
        <translation>Für Rot und Schwarz, etwa attack,defend.</translation>
    </message>
    <message>
        <source>The two dice as they fell, such as 6,4.</source>
        <translation>Die beiden Würfel, wie sie fielen, etwa 6,4.</translation>
    </message>
    <message>
        <source>A ferocity table in place of the sample.</source>
        <translation>Eine Intensitätstabelle statt des Beispiels.</translation>
    </message>
    <message>
        <source>Give the exact odds in place of one countdown.</source>
        <translation>Die exakten Chancen statt eines Countdowns ausgeben.</translation>
    </message>
    <message>
        <source>--postures is missing: give one for each side, such as attack,defend.</source>
        <translation>--postures fehlt: Gib eine Haltung je Seite an, etwa attack,defend.</translation>
    </message>
    <message>
        <source>List the built-in rule sets, or print one as a rules file.</source>
        <translation>Die eingebauten Regelwerke auflisten oder eines als Regeldatei ausgeben.</translation>
    </message>
    <message>
        <source>Deal some turns.</source>
        <translation>Einige Runden geben.</translation>
    </message>
    <message>
        <source>Run cards that were turned on a real table.</source>
        <translation>Karten nachspielen, die am echten Tisch aufgedeckt wurden.</translation>
    </message>
    <message>
        <source>Print the summary of a battle or campaign.</source>
        <translation>Die Übersicht einer Schlacht oder Kampagne ausgeben.</translation>
    </message>
    <message>
        <source>Give one turn&apos;s odds, exact where they can be.</source>
        <translation>Die Chancen einer Runde ausgeben, möglichst exakt.</translation>
    </message>
    <message>
        <source>Estimate one turn&apos;s odds by playing many.</source>
        <translation>Die Chancen einer Runde durch viele Runden schätzen.</translation>
    </message>
    <message>
        <source>Show how an army list is read.</source>
        <translation>Zeigen, wie eine Armeeliste gelesen wird.</translation>
    </message>
    <message>
        <source>Write a deck as a PDF, to print and cut.</source>
        <translation>Ein Deck als PDF zum Drucken und Ausschneiden schreiben.</translation>
    </message>
    <message>
        <source>Draw event sticks for who attacks, or give the odds.</source>
        <translation>Mit Ereignisstäbchen den Angreifer auslosen oder die Chancen ausgeben.</translation>
    </message>
    <message>
        <source>Give the exact odds of a campaign&apos;s combat.</source>
        <translation>Die exakten Chancen eines Kampagnenkampfs ausgeben.</translation>
    </message>
    <message>
        <source>Have the computer play campaigns against itself.</source>
        <translation>Den Computer Kampagnen gegen sich selbst spielen lassen.</translation>
    </message>
    <message>
        <source>%1 See &apos;%2 --help&apos;.</source>
        <translation>%1 Siehe &apos;%2 --help&apos;.</translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. These need no display, and each has --help:</source>
        <translation>Ein Kartentisch für Tabletop-Spieler. Diese Befehle brauchen keinen Bildschirm, und jeder kennt --help:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a subcommand nor a file.</source>
        <translation>&apos;%1&apos; ist weder ein Unterbefehl noch eine Datei.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>CSV ausgeben.</translation>
    </message>
    <message>
        <source>Choose either --json or --csv.</source>
        <translation>Wähle entweder --json oder --csv.</translation>
    </message>
    <message>
        <source>How many turns to play.</source>
        <translation>Wie viele Runden gespielt werden.</translation>
    </message>
    <message>
        <source>--turns is missing: say how many turns to deal.</source>
        <translation>--turns fehlt: Gib an, wie viele Runden gegeben werden.</translation>
    </message>
    <message>
        <source>Save the battle. A file that is already there is kept as FILE.bak.</source>
        <translation>Die Schlacht speichern. Eine vorhandene Datei bleibt als FILE.bak erhalten.</translation>
    </message>
    <message>
        <source>--save needs a file name.</source>
        <translation>--save braucht einen Dateinamen.</translation>
    </message>
    <message>
        <source>How many turns to deal. 0 saves a battle that is ready to start.</source>
        <translation>Wie viele Runden gegeben werden. 0 speichert eine startbereite Schlacht.</translation>
    </message>
    <message>
        <source>A file of cards such as &quot;Red 4, B3, 5H, Joker&quot;, or - for standard input.</source>
        <translation>Eine Datei mit Karten wie &quot;Red 4, B3, 5H, Joker&quot;, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>a list of cards cannot say what happened under these rules, in which cards are not simply turned. Enter real cards in the window instead.</source>
        <translation>eine Kartenliste kann den Verlauf nicht wiedergeben, da Karten nach diesen Regeln nicht einfach aufgedeckt werden. Gib echte Karten stattdessen im Fenster ein.</translation>
    </message>
    <message>
        <source>A saved battle or campaign.</source>
        <translation>Eine gespeicherte Schlacht oder Kampagne.</translation>
    </message>
    <message>
        <source>-o names the battle itself, which would be lost.</source>
        <translation>-o nennt die Schlacht selbst, die so verloren ginge.</translation>
    </message>
    <message>
        <source>%1: line %2 was cut short. Everything before it was read.</source>
        <translation>%1: Zeile %2 ist unvollständig. Alles davor wurde gelesen.</translation>
    </message>
    <message>
        <source>A typed list, a spreadsheet or an army builder&apos;s file; - is standard input.</source>
        <translation>Eine getippte Liste, eine Tabelle oder die Datei eines Armee-Editors; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>Das Blatt einer Arbeitsmappe, als Name oder Nummer.</translation>
    </message>
    <message>
        <source>there is no sheet &apos;%1&apos;</source>
        <translation>es gibt kein Blatt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so column %1 was used.</source>
        <translation>keine Spalte enthält eindeutig die Namen der Einheiten, daher wurde Spalte %1 verwendet.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>--%1 gives %2 values for %3 sides. Give one for each side, or one for all.</source>
        <translation>--%1 nennt %2 Werte für %3 Seiten. Gib einen je Seite an oder einen für alle.</translation>
    </message>
    <message>
        <source>--%1 means nothing to the rule set %2.</source>
        <translation>--%1 hat im Regelwerk %2 keine Bedeutung.</translation>
    </message>
    <message>
        <source>no such file, and no built-in rule set. The built-in sets are: %1</source>
        <translation>weder eine Datei noch ein eingebautes Regelwerk. Eingebaut sind: %1</translation>
    </message>
    <message>
        <source>How many sides, from 2 to 4.</source>
        <translation>Zahl der Seiten, von 2 bis 4.</translation>
    </message>
    <message>
        <source>The numbered cards&apos; values, such as 2-6.</source>
        <translation>Die Werte der Zahlenkarten, etwa 2-6.</translation>
    </message>
    <message>
        <source>Copies of each value, such as 4 or 4,6.</source>
        <translation>Exemplare je Wert, etwa 4 oder 4,6.</translation>
    </message>
    <message>
        <source>Jokers or stop cards in each pile.</source>
        <translation>Joker oder Stoppkarten je Stapel.</translation>
    </message>
    <message>
        <source>Cap runs at this many cards.</source>
        <translation>Serien auf so viele Karten begrenzen.</translation>
    </message>
    <message>
        <source>Diminish runs, to a floor of 0 or 1.</source>
        <translation>Serien abschwächen, bis hinab auf 0 oder 1.</translation>
    </message>
    <message>
        <source>The pack&apos;s scale: four, five or three.</source>
        <translation>Die Skala des Aktivierungsdecks: four, five oder three.</translation>
    </message>
    <message>
        <source>Add the chance deck: each-turn or on-trigger.</source>
        <translation>Das Ereignisdeck hinzufügen: each-turn oder on-trigger.</translation>
    </message>
    <message>
        <source>Add blunders, played by Galloper: aces or court-cards.</source>
        <translation>Patzer hinzufügen, gespielt von Galloper: aces oder court-cards.</translation>
    </message>
    <message>
        <source>The sides of the command die.</source>
        <translation>Die Seitenzahl des Befehlswürfels.</translation>
    </message>
    <message>
        <source>Units on each side, such as 10,8. A list goes red, black, blue, green.</source>
        <translation>Einheiten je Seite, etwa 10,8. Die Reihenfolge ist Rot, Schwarz, Blau, Grün.</translation>
    </message>
    <message>
        <source>Each commander&apos;s grade, such as good,poor.</source>
        <translation>Die Stufe jedes Befehlshabers, etwa good,poor.</translation>
    </message>
    <message>
        <source>--sides: the rule set %1 is for at most %2 sides.</source>
        <translation>--sides: Das Regelwerk %1 ist für höchstens %2 Seiten.</translation>
    </message>
    <message>
        <source>--scale: &apos;%1&apos; is not one of: %2.</source>
        <translation>--scale: &apos;%1&apos; ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>--grades: &apos;%1&apos; is not one of: %2.</source>
        <translation>--grades: &apos;%1&apos; ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s general</source>
        <translation>General von %1</translation>
    </message>
    <message>
        <source>A built-in id or a rules file, to print as a rules file.</source>
        <translation>Eine eingebaute ID oder eine Regeldatei, zur Ausgabe als Regeldatei.</translation>
    </message>
    <message>
        <source>--%1 needs a rule set to adjust.</source>
        <translation>--%1 braucht ein Regelwerk zum Anpassen.</translation>
    </message>
    <message>
        <source>this list holds %1 armies. Give each side a file of its own</source>
        <translation>diese Liste enthält %1 Armeen. Gib jeder Seite eine eigene Datei</translation>
    </message>
    <message>
        <source>Choose either --units or --armies.</source>
        <translation>Wähle entweder --units oder --armies.</translation>
    </message>
    <message>
        <source>The sides&apos; names, such as British,Zulus.</source>
        <translation>Die Namen der Seiten, etwa Briten,Zulus.</translation>
    </message>
    <message>
        <source>Each side&apos;s saved army or army list, in place of --units.</source>
        <translation>Die gespeicherte Armee oder Armeeliste jeder Seite, statt --units.</translation>
    </message>
    <message>
        <source>--names needs a name for each side.</source>
        <translation>--names braucht einen Namen für jede Seite.</translation>
    </message>
    <message>
        <source>there are no cards in it</source>
        <translation>sie enthält keine Karten</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>Unsicher: %1</translation>
    </message>
    <message>
        <source>--series and .png are for a battle, and this is a campaign.</source>
        <translation>--series und .png gelten für eine Schlacht, und dies ist eine Kampagne.</translation>
    </message>
    <message>
        <source>Write the report to a .pdf, .html, .md or .bbcode file, one picture of it to a .png file, or the step log to a .csv file.</source>
        <translation>Schreibt den Bericht in eine .pdf-, .html-, .md- oder .bbcode-Datei, ein Bild davon in eine .png-Datei oder das Protokoll in eine .csv-Datei.</translation>
    </message>
    <message>
        <source>summary (one page), story, or full (the default: the story and its appendix).</source>
        <translation>summary (eine Seite), story oder full (die Vorgabe: die Erzählung mit Anhang).</translation>
    </message>
    <message>
        <source>Report on the whole series, from the battles in the same folder.</source>
        <translation>Berichtet über die ganze Reihe, aus den Schlachten im selben Ordner.</translation>
    </message>
    <message>
        <source>--series needs -o, with a file whose name ends in .pdf, .html, .md or .bbcode.</source>
        <translation>--series braucht -o mit einer Datei, deren Name auf .pdf, .html, .md oder .bbcode endet.</translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf, .html, .md, .bbcode, .png or .csv, not &apos;%1&apos;.</source>
        <translation>-o braucht eine Datei, deren Name auf .pdf, .html, .md, .bbcode, .png oder .csv endet, nicht „%1“.</translation>
    </message>
    <message>
        <source>sail (the default), where empty ones must sail back, or pool.</source>
        <translation>sail (die Vorgabe), wenn leere zurücksegeln müssen, oder pool.</translation>
    </message>
    <message>
        <source>Start from the settings of the even game.</source>
        <translation>Geht von den Einstellungen des ausgeglichenen Spiels aus.</translation>
    </message>
    <message>
        <source>--players takes strong, cautious or random for each of the %1 powers, not &apos;%2&apos;.</source>
        <translation>--players nimmt strong, cautious oder random für jede der %1 Mächte, nicht „%2“.</translation>
    </message>
    <message>
        <source>The computer for each power in order: strong (the default), cautious or random.</source>
        <translation>Der Computer für jede Macht der Reihe nach: strong (Vorgabe), cautious oder random.</translation>
    </message>
    <message>
        <source>Each power sees only what is near its troops and towns.</source>
        <translation>Jede Macht sieht nur, was nahe bei ihren Truppen und Städten liegt.</translation>
    </message>
    <message>
        <source>List the built-in scenarios, or print one as a file.</source>
        <translation>Die eingebauten Szenarien auflisten oder eines als Datei ausgeben.</translation>
    </message>
    <message>
        <source>no such file, and not one of: %1</source>
        <translation>keine solche Datei und keines von: %1</translation>
    </message>
    <message>
        <source>A built-in scenario&apos;s id, or a file. Red has the near side.</source>
        <translation>Die Kennung eines eingebauten Szenarios oder eine Datei. Rot hat die vordere Seite.</translation>
    </message>
    <message>
        <source>--orders needs --opponent.</source>
        <translation>--orders braucht --opponent.</translation>
    </message>
    <message>
        <source>--opponent: &apos;%1&apos; is not one of: %2.</source>
        <translation>--opponent: &apos;%1&apos; ist keines von: %2.</translation>
    </message>
    <message>
        <source>A built-in id or a scenario file, to print as a file.</source>
        <translation>Eine eingebaute Kennung oder eine Szenariodatei, die als Datei ausgegeben wird.</translation>
    </message>
    <message>
        <source>A battle, or any other file of Galloper&apos;s. With none, the last game opens.</source>
        <translation>Eine Schlacht oder eine andere Galloper-Datei. Ohne Angabe öffnet sich das letzte Spiel.</translation>
    </message>
    <message>
        <source>The encoding of any list or table that is not Unicode, such as windows-1252.</source>
        <translation>Der Zeichensatz jeder Liste oder Tabelle, die nicht Unicode ist, etwa windows-1252.</translation>
    </message>
    <message>
        <source>this is not Unicode text. Name its encoding with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic), or save it as UTF-8</source>
        <translation>das ist kein Unicode-Text. Nenne seinen Zeichensatz mit --encoding, etwa windows-1252 (westlich), windows-1250 (mitteleuropäisch) oder windows-1251 (kyrillisch), oder speichere ihn als UTF-8</translation>
    </message>
    <message>
        <source>this has a zero byte, so it is damaged, or is UTF-16 with no byte-order mark. For that, add --encoding utf-16le or utf-16be</source>
        <translation>hier steht ein Nullbyte, also ist die Datei beschädigt oder UTF-16 ohne Byte-Order-Mark. Dafür gibt es --encoding utf-16le oder utf-16be</translation>
    </message>
    <message>
        <source>The sides that Galloper commands, such as black. With --json, each order has its verb, zones and target.</source>
        <translation>Die Seiten, die Galloper führt, etwa black. Mit --json hat jeder Befehl Verb, Zonen und Ziel.</translation>
    </message>
    <message>
        <source>Its tables: ancient, pike-and-shot, musket, colonial, modern, or a file.</source>
        <translation>Seine Tabellen: ancient, pike-and-shot, musket, colonial, modern oder eine Datei.</translation>
    </message>
</context>
<context>
    <name>ColoursForm</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Dunkelblau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Khaki</source>
        <translation>Khaki</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Field grey</source>
        <translation>Feldgrau</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Colours: %1</source>
        <translation>Farben: %1</translation>
    </message>
    <message>
        <source>Emblem %1</source>
        <translation>Emblem %1</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Or a flag</source>
        <translation>Oder eine Fahne</translation>
    </message>
    <message>
        <source>Drop a picture of it here, or click</source>
        <translation>Zieh ein Bild davon hierher oder klicke</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this game is open in another Galloper window</source>
        <translation>dieses Spiel ist in einem anderen Galloper-Fenster geöffnet</translation>
    </message>
    <message>
        <source>another program has it open. Close it there, or choose another name</source>
        <translation>ein anderes Programm hat die Datei geöffnet. Schließe sie dort, oder wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device. Choose another</source>
        <translation>Windows behält diesen Namen einem Gerät vor. Wähle einen anderen</translation>
    </message>
    <message>
        <source>not saved, since Galloper could not open it again (%1)</source>
        <translation>nicht gespeichert, weil Galloper es nicht wieder öffnen könnte (%1)</translation>
    </message>
    <message>
        <source>its .lock file says that this game is open, but not where</source>
        <translation>laut seiner .lock-Datei ist dieses Spiel geöffnet, aber sie sagt nicht, wo</translation>
    </message>
    <message>
        <source>its .lock file says that this game is open on the computer &quot;%1&quot;</source>
        <translation>laut seiner .lock-Datei ist dieses Spiel auf dem Rechner „%1“ geöffnet</translation>
    </message>
</context>
<context>
    <name>Editors</name>
    <message>
        <source>the copies</source>
        <translation>die Anzahl</translation>
    </message>
    <message>
        <source>the turns</source>
        <translation>die Rundenzahl</translation>
    </message>
    <message>
        <source>the event has no title</source>
        <translation>das Ereignis hat keinen Titel</translation>
    </message>
    <message>
        <source>Dice score</source>
        <translation>Augenzahl</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumulativ</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>Edit the sticks…</source>
        <translation>Stäbchen bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the assets…</source>
        <translation>Unterstützung bearbeiten…</translation>
    </message>
    <message>
        <source>Take those of %1</source>
        <translation>Übernehmen von: %1</translation>
    </message>
    <message>
        <source>A sample ferocity table: type or paste your own</source>
        <translation>Beispiel einer Intensitätstabelle: Gib deine eigene ein oder füge sie ein</translation>
    </message>
    <message>
        <source>The ferocity table</source>
        <translation>Die Intensitätstabelle</translation>
    </message>
    <message>
        <source>Difference from</source>
        <translation>Differenz von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Kind of battle</source>
        <translation>Art der Schlacht</translation>
    </message>
    <message>
        <source>Dice a unit</source>
        <translation>Würfel/Einheit</translation>
    </message>
    <message>
        <source>The chance deck&apos;s events</source>
        <translation>Die Ereignisse des Decks</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>A side, by a die</source>
        <translation>Eine Seite, per Wurf</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>A moment</source>
        <translation>Ein Moment</translation>
    </message>
    <message>
        <source>So many turns</source>
        <translation>So viele Runden</translation>
    </message>
    <message>
        <source>Until it is used</source>
        <translation>Bis zum Einsatz</translation>
    </message>
    <message>
        <source>All battle</source>
        <translation>Ganze Schlacht</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Brings a unit</source>
        <translation>Holt Einheit</translation>
    </message>
    <message>
        <source>Sticks: %1</source>
        <translation>Stäbchen: %1</translation>
    </message>
    <message>
        <source>Assets: %1</source>
        <translation>Hilfsmittel: %1</translation>
    </message>
</context>
<context>
    <name>EncodingForm</name>
    <message>
        <source>Western</source>
        <translation>Westlich</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation>Alter Mac</translation>
    </message>
    <message>
        <source>DOS</source>
        <translation>DOS</translation>
    </message>
    <message>
        <source>UTF-8, with a damaged letter</source>
        <translation>UTF-8, mit einem beschädigten Zeichen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Zeichensatz</translation>
    </message>
    <message>
        <source>Your lines would read</source>
        <translation>Deine Zeilen lauten dann</translation>
    </message>
    <message>
        <source>Which of these reads right?</source>
        <translation>Was davon liest sich richtig?</translation>
    </message>
    <message>
        <source>%1 is not Unicode, so its accents and other letters can be read in several ways. Pick the row in which they are right.</source>
        <translation>%1 ist nicht Unicode, daher lassen sich Umlaute und andere Zeichen verschieden lesen. Wähle die Zeile, in der sie stimmen.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>If none is right, open it in the program that made it, and save it as UTF-8.</source>
        <translation>Stimmt keine, öffne die Datei in dem Programm, aus dem sie stammt, und speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>So lesen</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>this computer cannot read text in %1. Save it as UTF-8</source>
        <translation>dieser Computer kann Text in %1 nicht lesen. Speichere ihn als UTF-8</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>this is not Unicode text. Open the file in an editor, and save it as UTF-8</source>
        <translation>das ist kein Unicode-Text. Öffne die Datei in einem Editor und speichere sie als UTF-8</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>too many for one pile</source>
        <translation>zu viele für einen Stapel</translation>
    </message>
    <message>
        <source>this is not a saved army</source>
        <translation>das ist keine gespeicherte Armee</translation>
    </message>
    <message>
        <source>this is not a library of generals</source>
        <translation>das ist keine Bibliothek von Generälen</translation>
    </message>
    <message>
        <source>this is a campaign, not a battle</source>
        <translation>das ist eine Kampagne, keine Schlacht</translation>
    </message>
    <message>
        <source>the forces or the piles refer to something that is not there</source>
        <translation>die Streitkräfte oder die Stapel verweisen auf etwas, das es nicht gibt</translation>
    </message>
    <message>
        <source>the troops refer to something that is not there</source>
        <translation>die Truppen verweisen auf etwas, das es nicht gibt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key that Galloper knows. The keys here are: %2</source>
        <translation>den Schlüssel &quot;%1&quot; kennt Galloper nicht. Hier gibt es diese Schlüssel: %2</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>der Schlüssel &quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing. Its value is one of: %2</source>
        <translation>der Schlüssel &quot;%1&quot; fehlt. Mögliche Werte: %2</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keiner dieser Werte: %2</translation>
    </message>
    <message>
        <source>expected a list in [ ], and found %1</source>
        <translation>erwartet: eine Liste in [ ], gefunden: %1</translation>
    </message>
    <message>
        <source>expected keys in { }, and found %1</source>
        <translation>erwartet: Schlüssel in { }, gefunden: %1</translation>
    </message>
    <message>
        <source>expected true or false, and found %1</source>
        <translation>erwartet: true oder false, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, and found %3</source>
        <translation>erwartet: eine ganze Zahl von %1 bis %2, gefunden: %3</translation>
    </message>
    <message>
        <source>expected digits in quotation marks, and found %1</source>
        <translation>erwartet: Ziffern in Anführungszeichen, gefunden: %1</translation>
    </message>
    <message>
        <source>expected text in quotation marks, and found %1</source>
        <translation>erwartet: Text in Anführungszeichen, gefunden: %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>expected keys in { }, and found a list</source>
        <translation>erwartet: Schlüssel in { }, gefunden: eine Liste</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation>%1, Spalte %2</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>%1: it does not say &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1: es fehlt die Angabe &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>expected a whole number, such as 1</source>
        <translation>erwartet: eine ganze Zahl, etwa 1</translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Galloper; this one reads up to format %2. Update Galloper to open it</source>
        <translation>diese Datei hat das Format %1 eines neueren Galloper; dieser liest bis Format %2. Aktualisiere Galloper, um sie zu öffnen</translation>
    </message>
    <message>
        <source>this is not a Galloper battle</source>
        <translation>das ist keine Galloper-Schlacht</translation>
    </message>
    <message>
        <source>this is neither a battle nor a campaign. Update Galloper to open it</source>
        <translation>das ist weder eine Schlacht noch eine Kampagne. Aktualisiere Galloper, um die Datei zu öffnen</translation>
    </message>
    <message>
        <source>this step cannot follow the ones before it</source>
        <translation>dieser Schritt kann nicht auf die vorigen folgen</translation>
    </message>
    <message>
        <source>expected a time such as 2026-01-31T19:30:00Z</source>
        <translation>erwartet: eine Zeit wie 2026-01-31T19:30:00Z</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Gebiet %1</translation>
    </message>
    <message>
        <source>area %1, &quot;%2&quot;</source>
        <translation>Gebiet %1, „%2“</translation>
    </message>
    <message>
        <source>a map can have at most %1 areas</source>
        <translation>eine Landkarte kann höchstens %1 Gebiete haben</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>es hat keinen Namen</translation>
    </message>
    <message>
        <source>an earlier area has the same name</source>
        <translation>ein früheres Gebiet hat denselben Namen</translation>
    </message>
    <message>
        <source>&quot;at&quot; must be two numbers, x and y</source>
        <translation>&quot;at&quot; muss aus zwei Zahlen bestehen, x und y</translation>
    </message>
    <message>
        <source>&quot;outline&quot; must be x and y for each of three or more corners</source>
        <translation>&quot;outline&quot; muss x und y für jede von mindestens drei Ecken enthalten</translation>
    </message>
    <message>
        <source>a sea cannot be a resource area, a capital or a home</source>
        <translation>ein Meer kann weder Rohstoffgebiet noch Hauptstadt noch Heimat sein</translation>
    </message>
    <message>
        <source>its neighbour &quot;%1&quot; is not on the map</source>
        <translation>sein Nachbar „%1“ ist nicht auf der Landkarte</translation>
    </message>
    <message>
        <source>it is listed as its own neighbour</source>
        <translation>es ist als sein eigener Nachbar aufgeführt</translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot; as a neighbour, but &quot;%1&quot; does not list it</source>
        <translation>es nennt „%1“ als Nachbarn, aber „%1“ nennt es nicht</translation>
    </message>
    <message>
        <source>an earlier area is already the capital of %1</source>
        <translation>ein früheres Gebiet ist schon die Hauptstadt von %1</translation>
    </message>
    <message>
        <source>no area says &quot;capital&quot;: &quot;%1&quot;</source>
        <translation>kein Gebiet hat die Angabe &quot;capital&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no area says &quot;resource&quot;: true</source>
        <translation>kein Gebiet hat die Angabe &quot;resource&quot;: true</translation>
    </message>
    <message>
        <source>this is not a map</source>
        <translation>das ist keine Landkarte</translation>
    </message>
    <message>
        <source>this is not a rules file</source>
        <translation>das ist keine Regeldatei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of any of the scales</source>
        <translation>&quot;%1&quot; ist nicht die ID einer der Skalen</translation>
    </message>
    <message>
        <source>with &quot;phases&quot;, each phase has a method of its own</source>
        <translation>mit &quot;phases&quot; hat jede Phase ihre eigene Methode</translation>
    </message>
    <message>
        <source>a turn needs at least one phase</source>
        <translation>eine Runde braucht mindestens eine Phase</translation>
    </message>
    <message>
        <source>This battle&apos;s file has no room for that. Its limit is %1 MB.</source>
        <translation>Dafür ist in der Datei dieser Schlacht kein Platz. Ihre Grenze sind %1 MB.</translation>
    </message>
    <message>
        <source>&quot;sheet&quot; must be two numbers, the width and height that the picture fills</source>
        <translation>&quot;sheet&quot; muss aus zwei Zahlen bestehen: Breite und Höhe, die das Bild füllt</translation>
    </message>
    <message>
        <source>no power can reach it from its capital</source>
        <translation>keine Macht kann es von ihrer Hauptstadt aus erreichen</translation>
    </message>
    <message>
        <source>no list in it may be longer than %1</source>
        <translation>keine Liste darin darf länger sein als %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>rows %1</translation>
    </message>
    <message>
        <source>it has no lines</source>
        <translation>sie hat keine Zeilen</translation>
    </message>
    <message>
        <source>it can never come up, since the rows above it take all its cases</source>
        <translation>sie kommt nie an die Reihe, da die Reihen darüber all ihre Fälle abdecken</translation>
    </message>
    <message>
        <source>none has any weight for the role &quot;%1&quot;</source>
        <translation>keiner hat ein Gewicht für die Rolle &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is not a file of orders</source>
        <translation>das ist keine Befehlsdatei</translation>
    </message>
    <message>
        <source>the scenario cannot end. Give it a last turn, points that win, or let exhaustion lose</source>
        <translation>das Szenario kann nicht enden. Gib ihm eine letzte Runde oder Siegpunkte, oder lass Erschöpfung verlieren</translation>
    </message>
    <message>
        <source>all the objectives together are not worth so many points</source>
        <translation>alle Ziele zusammen sind nicht so viele Punkte wert</translation>
    </message>
    <message>
        <source>the side already holds so many points at the start</source>
        <translation>die Seite hat schon zu Beginn so viele Punkte</translation>
    </message>
    <message>
        <source>they would come after the last turn</source>
        <translation>sie kämen erst nach der letzten Runde</translation>
    </message>
    <message>
        <source>a D6 cannot roll that</source>
        <translation>das kann ein W6 nicht würfeln</translation>
    </message>
    <message>
        <source>with these, nobody would start on the table</source>
        <translation>damit stünde zu Beginn niemand auf dem Tisch</translation>
    </message>
    <message>
        <source>there can be at most %1</source>
        <translation>es kann höchstens %1 geben</translation>
    </message>
    <message>
        <source>this is not a scenario</source>
        <translation>das ist kein Szenario</translation>
    </message>
    <message>
        <source>That cannot be done, since the game could not be opened again (%1).</source>
        <translation>Das geht nicht, weil sich das Spiel danach nicht mehr öffnen ließe (%1).</translation>
    </message>
    <message>
        <source>a unit stands in only one section</source>
        <translation>eine Einheit steht in nur einem Abschnitt</translation>
    </message>
    <message>
        <source>a card for a whole section has no value</source>
        <translation>eine Karte für einen ganzen Abschnitt hat keinen Wert</translation>
    </message>
    <message>
        <source>it needs from 2 to %1 points</source>
        <translation>es braucht 2 bis %1 Punkte</translation>
    </message>
    <message>
        <source>a point is two numbers, across and down</source>
        <translation>ein Punkt besteht aus zwei Zahlen, quer und abwärts</translation>
    </message>
    <message>
        <source>this is not a zone, such as &quot;C2&quot;</source>
        <translation>dies ist keine Zone wie „C2“</translation>
    </message>
    <message>
        <source>the near side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation>das Fußvolk der nahen Seite kann es nicht erreichen. Verschieb es oder füg eine Brücke oder Furt hinzu</translation>
    </message>
    <message>
        <source>the far side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation>das Fußvolk der fernen Seite kann es nicht erreichen. Verschieb es oder füg eine Brücke oder Furt hinzu</translation>
    </message>
    <message>
        <source>a bridge or a ford must lie on a river that runs between two zones</source>
        <translation>eine Brücke oder Furt muss auf einem Fluss liegen, der zwischen zwei Zonen verläuft</translation>
    </message>
    <message>
        <source>the side has nowhere to set up, since a lake covers all its zones</source>
        <translation>die Seite kann nirgends aufstellen, da ein See alle ihre Zonen bedeckt</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>The next card, roll or usual choice</source>
        <translation>Nächste Karte, nächster Wurf oder übliche Wahl</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Roll any dice</source>
        <translation>Beliebige Würfel werfen</translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation>Ereigniskarte ziehen</translation>
    </message>
    <message>
        <source>A note for the report, or for next time</source>
        <translation>Notiz für den Bericht oder fürs nächste Mal</translation>
    </message>
    <message>
        <source>A real card: red, black, blue, green, joker</source>
        <translation>Echte Karte: Rot, Schwarz, Blau, Grün, Joker</translation>
    </message>
    <message>
        <source>A real roll that passed, or failed</source>
        <translation>Echter Wurf: gelungen oder misslungen</translation>
    </message>
    <message>
        <source>In a roster</source>
        <translation>In einer Truppenliste</translation>
    </message>
    <message>
        <source>Find a unit; again, on the next side</source>
        <translation>Einheit finden; erneut: bei der nächsten Seite</translation>
    </message>
    <message>
        <source>Tick it off</source>
        <translation>Abhaken</translation>
    </message>
    <message>
        <source>Take or restore a strength point</source>
        <translation>Stärkepunkt abziehen oder zurückgeben</translation>
    </message>
    <message>
        <source>Remove it, or put it back</source>
        <translation>Entfernen oder zurückstellen</translation>
    </message>
    <message>
        <source>Orders, and all else</source>
        <translation>Befehle und alles Weitere</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Zwischen Bedienelementen wechseln</translation>
    </message>
    <message>
        <source>Press the button that has the focus</source>
        <translation>Schaltfläche mit dem Fokus drücken</translation>
    </message>
    <message>
        <source>The pages, as the View menu lists them</source>
        <translation>Die Seiten, wie im Menü Ansicht aufgeführt</translation>
    </message>
    <message>
        <source>Start or open a game</source>
        <translation>Spiel beginnen oder öffnen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>The rules in force</source>
        <translation>Die geltenden Regeln</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>A display for the room</source>
        <translation>Anzeige für den Raum</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf der Landkarte</translation>
    </message>
    <message>
        <source>The obvious next thing</source>
        <translation>Der naheliegende nächste Schritt</translation>
    </message>
    <message>
        <source>Choose the next army</source>
        <translation>Nächste Armee wählen</translation>
    </message>
    <message>
        <source>March it</source>
        <translation>Marschieren lassen</translation>
    </message>
    <message>
        <source>Zoom in, out, and to the whole map</source>
        <translation>Vergrößern, verkleinern, ganze Landkarte</translation>
    </message>
    <message>
        <source>The area campaign</source>
        <translation>Die Gebietskampagne</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. Free software under the MIT licence. Each rule set names its designer. German, French and Spanish are machine translations.</source>
        <translation>Ein Kartentisch für Tabletop-Spieler. Freie Software unter der MIT-Lizenz. Jedes Regelwerk nennt seinen Autor. Deutsch, Französisch und Spanisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Ask the dice a question</source>
        <translation>Den Würfeln eine Frage stellen</translation>
    </message>
    <message>
        <source>End the go, or roll a whole combat</source>
        <translation>Den Zug beenden oder einen ganzen Kampf auswürfeln</translation>
    </message>
    <message>
        <source>Have a screen reader say it again</source>
        <translation>Vom Screenreader noch einmal vorlesen lassen</translation>
    </message>
    <message>
        <source>Pick a card, or the choice with that key</source>
        <translation>Eine Karte wählen, oder die Option mit dieser Taste</translation>
    </message>
    <message>
        <source>Hold it to see your hand</source>
        <translation>Gedrückt halten, um deine Hand zu sehen</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>Ab der nächsten Runde: %1.</translation>
    </message>
    <message>
        <source>Move troops on the battlefield, with the arrows and Return</source>
        <translation>Truppen auf dem Schlachtfeld bewegen, mit Pfeiltasten und Eingabetaste</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>das ist keine Datei</translation>
    </message>
    <message>
        <source>%1 held something else, which is kept beside it as %2.</source>
        <translation>In %1 stand etwas anderes. Es liegt jetzt als %2 daneben.</translation>
    </message>
    <message>
        <source>cannot be moved to the bin, and has been left where it is: %1</source>
        <translation>lässt sich nicht in den Papierkorb legen und bleibt, wo es ist: %1</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>the archive unpacks to more than the limit of %1 MB</source>
        <translation>das Archiv ist entpackt größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>the archive cannot be unpacked: %1</source>
        <translation>das Archiv lässt sich nicht entpacken: %1</translation>
    </message>
    <message>
        <source>more than the limit of %1 units a side</source>
        <translation>mehr als die erlaubten %1 Einheiten je Seite</translation>
    </message>
    <message>
        <source>another sheet of the workbook</source>
        <translation>ein anderes Blatt der Arbeitsmappe</translation>
    </message>
    <message numerus="yes">
        <source>this archive is not a spreadsheet, and holds %n file(s) where one list was expected</source>
        <translation>
            <numerusform>dieses Archiv ist keine Tabelle und enthält %n Datei, wo eine Liste erwartet wurde</numerusform>
            <numerusform>dieses Archiv ist keine Tabelle und enthält %n Dateien, wo eine einzige Liste erwartet wurde</numerusform>
        </translation>
    </message>
    <message>
        <source>no units were found. &quot;%1&quot; was skipped: %2</source>
        <translation>keine Einheiten gefunden. „%1“ wurde übersprungen: %2</translation>
    </message>
    <message>
        <source>no units were found, only generals or headings</source>
        <translation>keine Einheiten gefunden, nur Generäle oder Überschriften</translation>
    </message>
    <message>
        <source>no units were found: the list is empty</source>
        <translation>keine Einheiten gefunden: Die Liste ist leer</translation>
    </message>
    <message>
        <source>no units were found: there are no rows under the header</source>
        <translation>keine Einheiten gefunden: Unter der Kopfzeile stehen keine Zeilen</translation>
    </message>
    <message>
        <source>a total, not a unit</source>
        <translation>eine Summe, keine Einheit</translation>
    </message>
    <message>
        <source>the header again</source>
        <translation>erneut die Kopfzeile</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>ein Kommentar</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>kein Name</translation>
    </message>
    <message>
        <source>a count of none</source>
        <translation>Anzahl null</translation>
    </message>
    <message>
        <source>the unit is kept, but &quot;%1&quot; is not a whole number from %2 to %3, so that cell is not used</source>
        <translation>die Einheit bleibt, aber „%1“ ist keine ganze Zahl von %2 bis %3, daher wird diese Zelle nicht verwendet</translation>
    </message>
    <message>
        <source>above the header</source>
        <translation>über der Kopfzeile</translation>
    </message>
    <message>
        <source>a setting or an upgrade, not a unit</source>
        <translation>eine Einstellung oder Aufwertung, keine Einheit</translation>
    </message>
    <message>
        <source>no units were found: this is not a roster from BattleScribe or New Recruit</source>
        <translation>keine Einheiten gefunden: Das ist keine Liste aus BattleScribe oder New Recruit</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>more than the limit of %1 rows</source>
        <translation>mehr als die erlaubten %1 Zeilen</translation>
    </message>
    <message>
        <source>cumulative must be yes, no or empty, not &quot;%1&quot;</source>
        <translation>Kumulativ muss ja, nein oder leer sein, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>the stick &quot;%1&quot; has no points. Write 0 if it is worth none</source>
        <translation>das Stäbchen „%1“ hat keine Punkte. Schreib 0, wenn es nichts wert ist</translation>
    </message>
    <message>
        <source>the points</source>
        <translation>die Punktzahl</translation>
    </message>
    <message>
        <source>no sticks were found. The columns are Dice Score, Outcome, Attack Points and Cumulative</source>
        <translation>keine Stäbchen gefunden. Die Spalten heißen Dice Score, Outcome, Attack Points und Cumulative</translation>
    </message>
    <message>
        <source>the asset has no name</source>
        <translation>die Unterstützung hat keinen Namen</translation>
    </message>
    <message>
        <source>the uses</source>
        <translation>die Zahl der Einsätze</translation>
    </message>
    <message>
        <source>the row has no name</source>
        <translation>die Zeile hat keinen Namen</translation>
    </message>
    <message>
        <source>the difference</source>
        <translation>die Differenz</translation>
    </message>
    <message>
        <source>the dice</source>
        <translation>die Würfelzahl</translation>
    </message>
    <message>
        <source>this row ends below %1, where it begins</source>
        <translation>diese Zeile endet unter ihrem Anfangswert %1</translation>
    </message>
    <message>
        <source>there is a gap before this row: none covers a difference of %1</source>
        <translation>vor dieser Zeile ist eine Lücke: Keine deckt die Differenz %1 ab</translation>
    </message>
    <message>
        <source>this row overlaps another: both cover a difference of %1</source>
        <translation>diese Zeile überschneidet sich mit einer anderen: Beide decken die Differenz %1 ab</translation>
    </message>
    <message>
        <source>the ferocity table has no rows. Its columns are From, To, Name and Dice</source>
        <translation>die Intensitätstabelle hat keine Zeilen. Ihre Spalten heißen From, To, Name und Dice</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>nesting deeper than the limit of %1 levels</source>
        <translation>tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>more than the limit of %1 rows, or %2 units a side</source>
        <translation>mehr als die erlaubten %1 Zeilen oder %2 Einheiten je Seite</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell and is never closed</source>
        <translation>ein Anführungszeichen öffnet eine Zelle und wird nie geschlossen</translation>
    </message>
    <message>
        <source>more than the limit of %1 XML elements</source>
        <translation>mehr als die erlaubten %1 XML-Elemente</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>a title</source>
        <translation>ein Titel</translation>
    </message>
    <message>
        <source>a heading with no units under it</source>
        <translation>eine Überschrift ohne Einheiten</translation>
    </message>
    <message>
        <source>too long to be a unit</source>
        <translation>zu lang für eine Einheit</translation>
    </message>
    <message>
        <source>a sentence, not a unit</source>
        <translation>ein Satz, keine Einheit</translation>
    </message>
    <message>
        <source>this document has no sheets. Copy its text, and paste that</source>
        <translation>dieses Dokument hat keine Tabellenblätter. Kopiere den Text und füge ihn ein</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>this is an old or password-protected Office file. Save it as .xlsx or CSV</source>
        <translation>das ist eine alte oder kennwortgeschützte Office-Datei. Speichere sie als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>this is neither plain text nor a spreadsheet. Copy its text, and paste that</source>
        <translation>das ist weder reiner Text noch eine Tabelle. Kopiere den Text und füge ihn ein</translation>
    </message>
    <message>
        <source>this archive is not an .xlsx or .ods spreadsheet</source>
        <translation>dieses Archiv ist keine .xlsx- oder .ods-Tabelle</translation>
    </message>
    <message>
        <source>a hidden sheet</source>
        <translation>ein ausgeblendetes Blatt</translation>
    </message>
    <message>
        <source>a column that is not used</source>
        <translation>eine Spalte, die nicht benutzt wird</translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so this one was taken</source>
        <translation>keine Spalte enthält eindeutig die Namen der Einheiten, daher wurde diese genommen</translation>
    </message>
    <message>
        <source>there is no Outcome column, for what each stick says</source>
        <translation>es fehlt die Spalte Outcome mit dem Text jedes Stäbchens</translation>
    </message>
    <message>
        <source>the builder&apos;s signature</source>
        <translation>die Signatur des Listenprogramms</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n Figur</numerusform>
            <numerusform>%n Figuren</numerusform>
        </translation>
    </message>
    <message>
        <source>a hidden column</source>
        <translation>eine ausgeblendete Spalte</translation>
    </message>
    <message>
        <source>a hidden row</source>
        <translation>eine ausgeblendete Zeile</translation>
    </message>
    <message>
        <source>a cell that shows an error</source>
        <translation>eine Zelle, die einen Fehler zeigt</translation>
    </message>
    <message>
        <source>a formula has no saved value. Open the file in a spreadsheet, and save it again</source>
        <translation>eine Formel hat keinen gespeicherten Wert. Öffne die Datei in einer Tabellenkalkulation und speichere sie neu</translation>
    </message>
    <message>
        <source>more than the limit of %1 units in a file</source>
        <translation>mehr als die Höchstzahl von %1 Einheiten in einer Datei</translation>
    </message>
    <message>
        <source>its number was taken for a count of units, and may be of figures</source>
        <translation>die Zahl wurde als Anzahl von Einheiten gelesen, meint aber vielleicht Figuren</translation>
    </message>
    <message>
        <source>it was taken for one unit, and its number may be a count of units</source>
        <translation>als eine Einheit gelesen, doch die Zahl ist vielleicht eine Anzahl von Einheiten</translation>
    </message>
    <message>
        <source>it was taken for one unit, and may name several</source>
        <translation>als eine Einheit gelesen, nennt aber vielleicht mehrere</translation>
    </message>
    <message>
        <source>it was taken for a heading, and may be a unit</source>
        <translation>als Überschrift gelesen, ist aber vielleicht eine Einheit</translation>
    </message>
    <message>
        <source>it was taken for a unit, and may be a heading</source>
        <translation>als Einheit gelesen, ist aber vielleicht eine Überschrift</translation>
    </message>
    <message>
        <source>it was taken for gear of the unit above, and may be a unit</source>
        <translation>als Ausrüstung der Einheit darüber gelesen, ist aber vielleicht eine Einheit</translation>
    </message>
    <message>
        <source>its number may be a count, a strength or part of the name</source>
        <translation>die Zahl kann eine Anzahl, eine Stärke oder Teil des Namens sein</translation>
    </message>
    <message>
        <source>its commands are kept, but an army has only one level of them</source>
        <translation>die Verbände darunter bleiben erhalten, doch eine Armee kennt nur eine Ebene von Verbänden</translation>
    </message>
    <message>
        <source>a note with no unit above it</source>
        <translation>eine Notiz ohne Einheit darüber</translation>
    </message>
    <message>
        <source>it was taken for a unit, but is unlike the others</source>
        <translation>als Einheit gelesen, sieht aber anders aus als die übrigen</translation>
    </message>
    <message>
        <source>you left it out</source>
        <translation>von dir weggelassen</translation>
    </message>
    <message>
        <source>the list counts %1 units here, and %2 were read</source>
        <translation>die Liste zählt hier %1 Einheiten, gelesen wurden %2</translation>
    </message>
    <message>
        <source>the list gives a strength of %1 here, and %2 was read</source>
        <translation>die Liste nennt hier eine Stärke von %1, gelesen wurde %2</translation>
    </message>
    <message>
        <source>the list gives %1 points here, and %2 were read</source>
        <translation>die Liste nennt hier %1 Punkte, gelesen wurden %2</translation>
    </message>
    <message>
        <source>it gives a range, and the larger number was taken</source>
        <translation>sie nennt eine Spanne, und die größere Zahl wurde genommen</translation>
    </message>
    <message>
        <source>it offers a choice, and the first was taken</source>
        <translation>sie bietet eine Wahl, und das Erste wurde genommen</translation>
    </message>
    <message>
        <source>this is not a list of learnt types</source>
        <translation>das ist keine Liste gelernter Typen</translation>
    </message>
    <message>
        <source>it was taken for a unit, but does not read like one</source>
        <translation>als Einheit gelesen, klingt aber nicht wie eine</translation>
    </message>
    <message>
        <source>its strength is far from the others&apos;</source>
        <translation>die Stärke weicht weit von den anderen ab</translation>
    </message>
    <message>
        <source>it has numbers that were not understood</source>
        <translation>enthält Zahlen, die nicht verstanden wurden</translation>
    </message>
    <message>
        <source>this general has a rank or a post, but no name</source>
        <translation>dieser General hat einen Rang oder Posten, aber keinen Namen</translation>
    </message>
    <message>
        <source>it was taken for a general, but does not read like a name</source>
        <translation>als General gelesen, klingt aber nicht wie ein Name</translation>
    </message>
    <message>
        <source>it may name units, but none was read from it</source>
        <translation>nennt vielleicht Einheiten, aber es wurde keine gelesen</translation>
    </message>
    <message>
        <source>this list is in sentences, so some of it may be misread. The easiest cure is to put each unit on a line of its own</source>
        <translation>diese Liste steht in Sätzen, daher kann manches falsch gelesen sein. Am einfachsten hilft eine eigene Zeile für jede Einheit</translation>
    </message>
    <message>
        <source>it was taken for one more army, and may be a command</source>
        <translation>als weitere Armee gelesen, ist aber vielleicht ein Verband</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>No longer in force</source>
        <translation>Nicht mehr in Kraft</translation>
    </message>
    <message numerus="yes">
        <source>%n secret card(s)</source>
        <translation>
            <numerusform>%n Geheimkarte</numerusform>
            <numerusform>%n Geheimkarten</numerusform>
        </translation>
    </message>
    <message>
        <source>A blunder against %1?</source>
        <translation>%1: ein Patzer?</translation>
    </message>
    <message>
        <source>%1: %2, down to %3</source>
        <translation>%1: %2, abwärts bis %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>%1: click an action, or first the cards to spend. Space: %2.</source>
        <translation>%1: Klicke auf eine Aktion oder erst auf die Karten zum Bezahlen. Leertaste: %2.</translation>
    </message>
    <message>
        <source>pay %1, draw %2</source>
        <translation>zahle %1, ziehe %2</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>of one card</source>
        <translation>einer Karte</translation>
    </message>
    <message>
        <source>Next: %1. Everyone else, look away.</source>
        <translation>Als Nächstes: %1. Alle anderen schauen weg.</translation>
    </message>
    <message>
        <source>%1: click a card to play it. Space plays the raised one.</source>
        <translation>%1: Ein Klick spielt eine Karte aus, die Leertaste die angehobene.</translation>
    </message>
    <message>
        <source>Click an undrawn card to pull it with a token.</source>
        <translation>Klicke auf eine ungezogene Karte, um sie mit einem Chip zu holen.</translation>
    </message>
    <message>
        <source>End the turn (Space)</source>
        <translation>Runde beenden (Leertaste)</translation>
    </message>
    <message>
        <source>Add dice</source>
        <translation>Würfel addieren</translation>
    </message>
    <message>
        <source>Or click the dice to pick them up.</source>
        <translation>Oder klick die Würfel an, um sie aufzunehmen.</translation>
    </message>
    <message>
        <source>These dice cannot be played together. Click one to put it down.</source>
        <translation>Diese Würfel passen nicht zusammen. Klick einen an, um ihn abzulegen.</translation>
    </message>
    <message>
        <source>When this has been played,</source>
        <translation>Wenn das gespielt ist:</translation>
    </message>
    <message>
        <source>Next: the roll for the first go</source>
        <translation>Als Nächstes: der Wurf um den ersten Zug</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Next: the roll for points</source>
        <translation>Als Nächstes: der Wurf um die Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>noch %n Karte</numerusform>
            <numerusform>noch %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit, or Space for %1</source>
        <translation>Einheit anklicken, oder Leertaste für %1</translation>
    </message>
    <message>
        <source>a click or Space ends the turn</source>
        <translation>beendet ein Klick oder die Leertaste die Runde</translation>
    </message>
    <message>
        <source>a click or Space ends the phase</source>
        <translation>beendet ein Klick oder die Leertaste die Phase</translation>
    </message>
    <message>
        <source>Space ends the battle</source>
        <translation>Leertaste beendet die Schlacht</translation>
    </message>
    <message>
        <source>Space draws a chance card</source>
        <translation>Leertaste zieht eine Ereigniskarte</translation>
    </message>
    <message>
        <source>Click, or press Space, to roll</source>
        <translation>Klick oder Leertaste zum Würfeln</translation>
    </message>
    <message>
        <source>Click dice to pick them up, or Space to play them all</source>
        <translation>Würfel anklicken zum Aufnehmen, oder Leertaste für alle</translation>
    </message>
    <message>
        <source>Press Space, or click another unit</source>
        <translation>Leertaste, oder eine andere Einheit anklicken</translation>
    </message>
    <message>
        <source>Click, or press Space, to deal</source>
        <translation>Klick oder Leertaste zum Geben</translation>
    </message>
    <message>
        <source>Click, or press Space</source>
        <translation>Klick oder Leertaste</translation>
    </message>
    <message>
        <source>You are turning real cards: enter the one that came up. To let Galloper deal, see the Play menu.</source>
        <translation>Du ziehst echte Karten: Gib die aufgedeckte ein. Soll Galloper geben, stell es im Menü Spiel um.</translation>
    </message>
    <message>
        <source>You are rolling real dice: enter what came up. To let Galloper roll, see the Play menu.</source>
        <translation>Du wirfst echte Würfel: Gib das Ergebnis ein. Soll Galloper würfeln, stell es im Menü Spiel um.</translation>
    </message>
    <message>
        <source>Card %1: %2</source>
        <translation>Karte %1: %2</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Accept it anyway</source>
        <translation>Trotzdem annehmen</translation>
    </message>
    <message>
        <source>Or type it, as KS or 10H, and press Enter.</source>
        <translation>Oder tippe sie, etwa KS oder 10H, und drück die Eingabetaste.</translation>
    </message>
    <message>
        <source>its number</source>
        <translation>ihre Zahl</translation>
    </message>
    <message>
        <source>R or B and its number</source>
        <translation>R oder B und ihre Zahl</translation>
    </message>
    <message>
        <source>R or B</source>
        <translation>R oder B</translation>
    </message>
    <message>
        <source>U for Blue, G for Green</source>
        <translation>U für Blau, G für Grün</translation>
    </message>
    <message>
        <source>U for Blue</source>
        <translation>U für Blau</translation>
    </message>
    <message>
        <source>J for a joker</source>
        <translation>J für einen Joker</translation>
    </message>
    <message>
        <source>Or press %1.</source>
        <translation>Oder drücke %1.</translation>
    </message>
    <message>
        <source>Click the card that came up.</source>
        <translation>Klicke auf die aufgedeckte Karte.</translation>
    </message>
    <message>
        <source>%1: click the card that you were dealt.</source>
        <translation>%1: Klicke auf die Karte, die du bekommen hast.</translation>
    </message>
    <message>
        <source>%1: click the card that you turned.</source>
        <translation>%1: Klicke auf die Karte, die du aufgedeckt hast.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Click, or press its number, P for a pass or F for a fail.</source>
        <translation>Klicke oder drücke die Zahl, P für bestanden oder F für misslungen.</translation>
    </message>
    <message>
        <source>Click, or press its number.</source>
        <translation>Klicke oder drücke die Zahl.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation>Wurf eingeben deckt die nächste Karte auf</translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>Leerkarte</translation>
    </message>
    <message>
        <source>%1: within %2&quot; of the side&apos;s commander?</source>
        <translation>%1: höchstens %2&quot; vom Befehlshaber der Seite entfernt?</translation>
    </message>
    <message>
        <source>No (Space)</source>
        <translation>Nein (Leertaste)</translation>
    </message>
    <message>
        <source>Yes: it is immune (Y)</source>
        <translation>Ja: immun (Y)</translation>
    </message>
    <message>
        <source>Click the chance card that came up, or press Space for Galloper&apos;s.</source>
        <translation>Klicke auf die aufgedeckte Ereigniskarte, oder lass Galloper mit der Leertaste ziehen.</translation>
    </message>
    <message>
        <source>%1 %2…  Esc starts again.</source>
        <translation>%1 %2…  Esc beginnt von vorn.</translation>
    </message>
    <message>
        <source>%1…  Press Enter, or another digit.</source>
        <translation>%1…  Drücke Enter oder eine weitere Ziffer.</translation>
    </message>
    <message>
        <source>dummy</source>
        <translation>Attrappe</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>%1 der Seite „%2“ nehmen</translation>
    </message>
    <message>
        <source>Hand %1 to %2</source>
        <translation>%1 der Seite „%2“ geben</translation>
    </message>
    <message>
        <source>Marker %1 is seen</source>
        <translation>Marker %1 wird gesehen</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>%1, this turn</source>
        <translation>%1, diese Runde</translation>
    </message>
    <message>
        <source>With a general</source>
        <translation>Bei einem General</translation>
    </message>
    <message>
        <source>Within the command radius</source>
        <translation>Im Befehlsradius</translation>
    </message>
    <message>
        <source>Strength %1 of %2. Points lost:</source>
        <translation>Stärke %1 von %2. Verlorene Punkte:</translation>
    </message>
    <message>
        <source>Put back on the table</source>
        <translation>Zurück auf den Tisch</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Vom Tisch nehmen</translation>
    </message>
    <message>
        <source>Restore a strength point</source>
        <translation>Einen Stärkepunkt zurückgeben</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>kein Wurf</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>zu viele</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>nicht dran</translation>
    </message>
    <message>
        <source>idle %1</source>
        <translation>untätig %1</translation>
    </message>
    <message>
        <source>Now click the action that they pay for. Space: %1.</source>
        <translation>Klicke nun auf die Aktion, die sie bezahlen. Leertaste: %1.</translation>
    </message>
    <message>
        <source>These cards pay for no action. Pick more, or put them down.</source>
        <translation>Diese Karten reichen für keine Aktion. Wähle mehr, oder leg sie zurück.</translation>
    </message>
    <message>
        <source>Show my hand (or hold H)</source>
        <translation>Hand zeigen (oder H halten)</translation>
    </message>
    <message>
        <source>Let go of H, move the pointer away or press Esc to hide the hand.</source>
        <translation>Lass H los, zieh den Zeiger weg oder drück Esc, um die Hand zu verbergen.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) in the bag</source>
        <translation>
            <numerusform>%n Würfel im Beutel</numerusform>
            <numerusform>%n Würfel im Beutel</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the group&apos;s units, and then press Space</source>
        <translation>Einheiten der Gruppe anklicken, dann Leertaste</translation>
    </message>
    <message>
        <source>Click a unit, or Space to activate all that can be</source>
        <translation>Einheit anklicken, oder Leertaste, um alle möglichen zu aktivieren</translation>
    </message>
    <message>
        <source>Whoever is next holds H, or clicks &quot;Show my hand&quot;.</source>
        <translation>Wer dran ist, hält H gedrückt oder klickt auf „Hand zeigen“.</translation>
    </message>
    <message>
        <source>Before this – %1.</source>
        <translation>Davor – %1.</translation>
    </message>
    <message>
        <source>Die %1: %2</source>
        <translation>Würfel %1: %2</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>Ab der nächsten Runde: %1.</translation>
    </message>
    <message>
        <source>Move it to: %1</source>
        <translation>Verlegen: %1</translation>
    </message>
    <message>
        <source>Click the die that came out of the bag.</source>
        <translation>Klicke auf den Würfel, der aus dem Beutel kam.</translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>an order</comment>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>an order</comment>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Shoot</source>
        <comment>an order</comment>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Charge</source>
        <comment>an order</comment>
        <translation>Stürmen</translation>
    </message>
    <message>
        <source>Fall back</source>
        <comment>an order</comment>
        <translation>Zurückweichen</translation>
    </message>
    <message>
        <source>Another order…</source>
        <translation>Anderer Befehl…</translation>
    </message>
    <message>
        <source>Write one…</source>
        <translation>Selbst schreiben…</translation>
    </message>
    <message>
        <source>It caused the loss to %1</source>
        <translation>Hat den Verlust bei %1 verursacht</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>down</source>
        <translation>in Deckung</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) to place</source>
        <translation>
            <numerusform>%n Würfel zu verteilen</numerusform>
            <numerusform>%n Würfel zu verteilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left.</source>
        <comment>strength</comment>
        <translation>Noch %1.</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Does this match your table? Drag whatever stands elsewhere.</source>
        <translation>Stimmt das mit deinem Tisch überein? Zieh, was woanders steht.</translation>
    </message>
    <message>
        <source>Click a marker when it is seen.</source>
        <translation>Klick einen Marker an, wenn er gesehen wird.</translation>
    </message>
    <message>
        <source>engaged</source>
        <translation>im Kampf</translation>
    </message>
    <message>
        <source>The markers</source>
        <translation>Die Marker</translation>
    </message>
    <message>
        <source>stay where they are</source>
        <translation>bleiben, wo sie sind</translation>
    </message>
    <message>
        <source>It couldn&apos;t</source>
        <translation>Ging nicht</translation>
    </message>
    <message>
        <source>Takes the order back, and gives another</source>
        <translation>Nimmt den Befehl zurück und gibt einen anderen</translation>
    </message>
    <message>
        <source>%1. Its strength is a secret. Points lost:</source>
        <translation>%1. Ihre Stärke ist geheim. Verlorene Punkte:</translation>
    </message>
    <message>
        <source>A hidden general</source>
        <translation>Ein verdeckter General</translation>
    </message>
    <message>
        <source>Hidden troops</source>
        <translation>Verdeckte Truppen</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Standhaft</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Erschüttert</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Its units that have no order stand. Any that may still fire take the nearest target.</source>
        <translation>Seine Einheiten ohne Befehl bleiben stehen. Wer noch schießen darf, nimmt das nächste Ziel.</translation>
    </message>
    <message>
        <source>Enter any last losses. Space then ends the battle.</source>
        <translation>Trag die letzten Verluste ein. Die Leertaste beendet dann die Schlacht.</translation>
    </message>
    <message>
        <source>It does not strike or shoot now. It fights back when it is attacked.</source>
        <translation>Sie kämpft und schießt jetzt nicht. Wird sie angegriffen, wehrt sie sich.</translation>
    </message>
    <message>
        <source>It stays put, and does not charge. If it may fire, it takes the nearest.</source>
        <translation>Sie bleibt stehen und greift nicht an. Darf sie schießen, dann auf den Nächsten.</translation>
    </message>
    <message>
        <source>Set out the enemy as shown, side by side</source>
        <translation>Stell den Gegner wie gezeigt auf, nebeneinander</translation>
    </message>
    <message>
        <source>Drag it to where it ends.</source>
        <translation>Zieh sie dorthin, wo sie endet.</translation>
    </message>
    <message>
        <source>Press Space, and the enemy deploys</source>
        <translation>Leertaste, und der Gegner stellt auf</translation>
    </message>
    <message>
        <source>No enemy did it</source>
        <translation>Kein Gegner war es</translation>
    </message>
    <message>
        <source>Wrong enemy? Click the swords by the right one.</source>
        <translation>Falscher Gegner? Klick die Schwerter beim richtigen.</translation>
    </message>
    <message>
        <source>Who did it? Click the swords by its name.</source>
        <translation>Wer war es? Klick die Schwerter beim Namen.</translation>
    </message>
    <message>
        <source>Drag each of your commands, by its name, to where it stands on your table.</source>
        <translation>Zieh jeden deiner Verbände am Namen dorthin, wo er auf deinem Tisch steht.</translation>
    </message>
    <message>
        <source>Drag a unit to its new zone, or a whole command by its name.</source>
        <translation>Zieh eine Einheit in ihre neue Zone, oder einen ganzen Verband am Namen.</translation>
    </message>
    <message>
        <source>One move is a full move towards the middle of that zone, stopping an inch short of any enemy.</source>
        <translation>Ein Zug ist ein voller Zug zur Mitte jener Zone, bis einen Zoll vor jeden Gegner.</translation>
    </message>
    <message>
        <source>No shot at its target? It fires on the nearest, or else moves into range.</source>
        <translation>Kein Schuss aufs Ziel? Sie schießt auf das nächste, oder rückt sonst in Reichweite.</translation>
    </message>
    <message>
        <source>It goes as far as it can towards the middle of the zone, beside any friends. If it may also fire, it takes the nearest.</source>
        <translation>Sie zieht so weit wie möglich zur Mitte der Zone, neben die Eigenen. Darf sie auch schießen, nimmt sie das nächste Ziel.</translation>
    </message>
    <message>
        <source>If your rules do not let it break off, it fights on.</source>
        <translation>Darf sie sich nach deinen Regeln nicht lösen, kämpft sie weiter.</translation>
    </message>
    <message>
        <source>It closes up on the objective, and does not charge. If it may fire, it takes the nearest.</source>
        <translation>Sie schließt zum Ziel auf und greift nicht an. Darf sie schießen, nimmt sie den nächsten Gegner.</translation>
    </message>
    <message>
        <source>An attacker goes as far as it can, round any friends. If another enemy is in the way or in contact, it fights that one.</source>
        <translation>Ein Angreifer zieht so weit er kann, um die Eigenen herum. Ist ein anderer Gegner im Weg oder in Kontakt, kämpft er mit dem.</translation>
    </message>
    <message>
        <source>An advance is a full move at the nearest enemy there. If it reaches him, it attacks.</source>
        <translation>Vorrücken heißt ein voller Zug auf den nächsten Gegner dort. Erreicht sie ihn, greift sie an.</translation>
    </message>
</context>
<context>
    <name>TypeChoice</name>
    <message>
        <source>For all &quot;%1&quot;</source>
        <translation>Für alle „%1“</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot;: %2, for %n unit(s).</source>
        <translation>
            <numerusform>„%1“: %2, für %n Einheit.</numerusform>
            <numerusform>„%1“: %2, für %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later lists will be read the same way.</source>
        <translation>Spätere Listen werden ebenso gelesen.</translation>
    </message>
    <message>
        <source>It could not be remembered. %1</source>
        <translation>Das ließ sich nicht merken. %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Punkte im Schnitt</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Greift an</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation>Geltende Regeln</translation>
    </message>
    <message>
        <source>Longest runs</source>
        <translation>Längste Serien</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Mischzahl %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>kann nicht als Bild gelesen werden: %1</translation>
    </message>
    <message>
        <source>That is not a picture that Galloper can read.</source>
        <translation>Das ist kein Bild, das Galloper lesen kann.</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen, on a card</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Kein Ereignis</translation>
    </message>
    <message>
        <source>%1: the share of turns with at least so many</source>
        <translation>%1: Anteil der Runden mit mindestens so vielen</translation>
    </message>
    <message>
        <source>%1: the share of turns with exactly so many</source>
        <translation>%1: Anteil der Runden mit genau so vielen</translation>
    </message>
    <message>
        <source>Paid with %1</source>
        <translation>Bezahlt mit %1</translation>
    </message>
    <message>
        <source>%1 (cumulative)</source>
        <translation>%1 (kumulativ)</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n Base</numerusform>
            <numerusform>%n Basen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (lost)</source>
        <translation>%1 (verloren)</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Ein Foto</translation>
    </message>
    <message>
        <source>Resource towns</source>
        <translation>Rohstoffstädte</translation>
    </message>
    <message>
        <source>Stands in play</source>
        <translation>Basen im Spiel</translation>
    </message>
    <message>
        <source>Stands lost</source>
        <translation>Verlorene Basen</translation>
    </message>
    <message>
        <source>Who held the resources, turn by turn</source>
        <translation>Wer die Rohstoffe hielt, Runde für Runde</translation>
    </message>
    <message>
        <source>The battles</source>
        <translation>Die Schlachten</translation>
    </message>
    <message>
        <source>These rules have no cards.</source>
        <translation>Diese Regeln haben keine Karten.</translation>
    </message>
    <message>
        <source>The bar is 50 mm at true size · page %1 of %2</source>
        <translation>Der Balken misst in Originalgröße 50 mm · Seite %1 von %2</translation>
    </message>
    <message>
        <source>the deck has more than the limit of %1 cards to print</source>
        <translation>das Deck hat mehr als die zum Druck erlaubten %1 Karten</translation>
    </message>
    <message>
        <source>the folder for the pictures cannot be made</source>
        <translation>der Ordner für die Bilder lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Die Karten</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Blunder: %1</source>
        <translation>Patzer: %1</translation>
    </message>
    <message>
        <source>Ferocity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation>Ausfallwürfel</translation>
    </message>
    <message>
        <source>Making the deck</source>
        <translation>Das Deck zusammenstellen</translation>
    </message>
    <message>
        <source>How it behaves</source>
        <translation>Wie es sich verhält</translation>
    </message>
    <message>
        <source>Sample turns</source>
        <translation>Beispielrunden</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation>erschöpft bei %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>the PDF could not be made</source>
        <translation>das PDF konnte nicht erstellt werden</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation>braucht %1+</translation>
    </message>
    <message>
        <source>A run of %1 cards or more comes in %2 of turns.</source>
        <translation>Eine Serie von %1 oder mehr Karten gibt es in %2 der Runden.</translation>
    </message>
    <message>
        <source>%1 has %2 activations a turn on average, and none in %3 of turns.</source>
        <translation>%1 hat im Schnitt %2 Aktivierungen pro Runde und in %3 der Runden keine.</translation>
    </message>
    <message>
        <source>%1&apos;s activations</source>
        <translation>Aktivierungen %1</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Rundenlänge</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Biggest run</source>
        <translation>Größte Serie</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Still being worked out…</source>
        <translation>Wird noch berechnet…</translation>
    </message>
    <message>
        <source>A turn has %1 cards on average. Eight turns in ten have from %2 to %3.</source>
        <translation>Eine Runde hat im Schnitt %1 Karten. Acht von zehn Runden haben %2 bis %3.</translation>
    </message>
    <message>
        <source>The biggest run averages %1 activations, and is %2 or more in %3 of turns.</source>
        <translation>Die größte Serie hat im Schnitt %1 Aktivierungen und in %3 der Runden %2 oder mehr.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Too large to solve: an estimate from %1 simulated turns</source>
        <translation>Zu groß zum Berechnen: geschätzt aus %1 simulierten Runden</translation>
    </message>
    <message>
        <source>An estimate from %1 simulated turns</source>
        <translation>Geschätzt aus %1 simulierten Runden</translation>
    </message>
    <message>
        <source>Every side acts in every turn.</source>
        <translation>Jede Seite kommt in jeder Runde zum Zug.</translation>
    </message>
    <message>
        <source>(Estimated.)</source>
        <translation>(Geschätzt.)</translation>
    </message>
    <message>
        <source>one turn in %1 has a run this long</source>
        <translation>eine von %1 Runden hat eine so lange Serie</translation>
    </message>
    <message>
        <source>%1 of turns have a run this long</source>
        <translation>%1 der Runden haben eine so lange Serie</translation>
    </message>
    <message>
        <source>hardly any turn has a run this long</source>
        <translation>kaum eine Runde hat eine so lange Serie</translation>
    </message>
    <message>
        <source>In one turn</source>
        <translation>In einer Runde</translation>
    </message>
    <message>
        <source>A run of %1 cards or more</source>
        <translation>Serie von %1 oder mehr Karten</translation>
    </message>
    <message>
        <source>A run of %1 activations or more</source>
        <translation>Serie von %1 oder mehr Aktivierungen</translation>
    </message>
    <message>
        <source>%1 never acts</source>
        <translation>%1 handelt nie</translation>
    </message>
    <message>
        <source>A given %1 unit never acts</source>
        <translation>%1: eine bestimmte Einheit handelt nie</translation>
    </message>
    <message>
        <source>Chance events</source>
        <translation>Zufallsereignisse</translation>
    </message>
    <message>
        <source>A side draws a live blunder card</source>
        <translation>Eine Seite zieht eine wirksame Patzerkarte</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message numerus="yes">
        <source>Drawn after %n turn(s)</source>
        <translation>
            <numerusform>Unentschieden nach %n Runde</numerusform>
            <numerusform>Unentschieden nach %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>auf dem Tisch</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Beaten back from %2 to %3: %1.</source>
        <translation>Von %2 nach %3 zurückgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Sailed from %2 to %3: %1.</source>
        <translation>Von %2 nach %3 gesegelt: %1.</translation>
    </message>
    <message>
        <source>Boarded at %2 for %3: %1.</source>
        <translation>In %2 eingeschifft, Kurs %3: %1.</translation>
    </message>
    <message>
        <source>Landed at %3 from %2: %1.</source>
        <translation>Von %2 aus in %3 gelandet: %1.</translation>
    </message>
    <message>
        <source>From %2 to %3: %1.</source>
        <translation>Von %2 nach %3: %1.</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Hauptstadt</translation>
    </message>
    <message>
        <source>Resource town</source>
        <translation>Rohstoffstadt</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Gehalten von der Seite „%1“</translation>
    </message>
    <message>
        <source>Foot %1</source>
        <translation>Inf. %1</translation>
    </message>
    <message>
        <source>Horse %1</source>
        <translation>Kav. %1</translation>
    </message>
    <message>
        <source>Battery %1</source>
        <translation>Batterie %1</translation>
    </message>
    <message>
        <source>Gen. %1</source>
        <translation>Gen. %1</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n Figur</numerusform>
            <numerusform>%n Figuren</numerusform>
        </translation>
    </message>
    <message>
        <source>hits: %1 of %2</source>
        <translation>Treffer: %1 von %2</translation>
    </message>
    <message>
        <source>Outside a capital, an area holds at most %1, %2 and %3.</source>
        <translation>Außer in Hauptstädten fasst ein Gebiet höchstens %1, %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n general(s)</source>
        <translation>
            <numerusform>%n General</numerusform>
            <numerusform>%n Generäle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battery(s)</source>
        <translation>
            <numerusform>%n Batterie</numerusform>
            <numerusform>%n Batterien</numerusform>
        </translation>
    </message>
    <message>
        <source>A roll comes first.</source>
        <translation>Zuerst wird gewürfelt.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>That number is not on the die.</source>
        <translation>Diese Zahl ist nicht auf dem Würfel.</translation>
    </message>
    <message>
        <source>Choose some troops of one army first.</source>
        <translation>Wähle zuerst Truppen aus einer einzigen Armee.</translation>
    </message>
    <message>
        <source>That army was not activated, and stays where it is this turn.</source>
        <translation>Diese Armee wurde nicht aktiviert und bleibt diese Runde stehen.</translation>
    </message>
    <message>
        <source>Those troops have already moved this turn.</source>
        <translation>Diese Truppen haben sich in dieser Runde schon bewegt.</translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n Gebiet</numerusform>
            <numerusform>%n Gebiete</numerusform>
        </translation>
    </message>
    <message>
        <source>A general or battery cannot enter an enemy&apos;s area without a stand.</source>
        <translation>Ein General oder eine Batterie kann ohne Base kein feindliches Gebiet betreten.</translation>
    </message>
    <message>
        <source>Too many stands.</source>
        <translation>Zu viele Basen.</translation>
    </message>
    <message>
        <source>Too many generals.</source>
        <translation>Zu viele Generäle.</translation>
    </message>
    <message>
        <source>Too many batteries.</source>
        <translation>Zu viele Batterien.</translation>
    </message>
    <message>
        <source>Every transport is at sea.</source>
        <translation>Alle Transporter sind auf See.</translation>
    </message>
    <message>
        <source>That stand cannot take a resource point now.</source>
        <translation>Diese Base kann jetzt keinen Rohstoffpunkt erhalten.</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Roll a D%1 for the muster.</source>
        <translation>Wirf einen W%1 für die Aushebung.</translation>
    </message>
    <message>
        <source>Roll a D%1. One army stays for each pip over 1.</source>
        <translation>Wirf einen W%1. Für jedes Auge über 1 bleibt eine Armee stehen.</translation>
    </message>
    <message>
        <source>Roll a D100 for the army in %1: %2 or less.</source>
        <translation>Wirf einen W100 für die Armee in %1: höchstens %2.</translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and may move.</source>
        <translation>%1: würfelt %2 (höchstens %3) und darf ziehen.</translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and stays.</source>
        <translation>%1: würfelt %2 (höchstens %3) und bleibt stehen.</translation>
    </message>
    <message>
        <source>Rolled 1: every army may move.</source>
        <translation>1 gewürfelt: Alle Armeen dürfen ziehen.</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %1: %n army(s) must stay.</source>
        <translation>
            <numerusform>%1 gewürfelt: %n Armee muss stehen bleiben.</numerusform>
            <numerusform>%1 gewürfelt: %n Armeen müssen stehen bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A point is spent on %1.</source>
        <translation>Ein Punkt wird für %1 ausgegeben.</translation>
    </message>
    <message numerus="yes">
        <source>The towns yield %n point(s).</source>
        <translation>
            <numerusform>Die Städte bringen %n Punkt.</numerusform>
            <numerusform>Die Städte bringen %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The guns fire</source>
        <translation>Die Geschütze feuern</translation>
    </message>
    <message>
        <source>The cavalry charges</source>
        <translation>Die Kavallerie greift an</translation>
    </message>
    <message>
        <source>Does the cavalry stay?</source>
        <translation>Bleibt die Kavallerie?</translation>
    </message>
    <message>
        <source>The melee</source>
        <translation>Der Nahkampf</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>Die Ergebnisse</translation>
    </message>
    <message>
        <source>(%1 + %2) × %3 + roll of %4 = %5</source>
        <translation>(%1 + %2) × %3 + Wurf %4 = %5</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>stays</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>rides on</source>
        <translation>reitet weiter</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>trifft</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>%1: %2, rolls %3, %4</source>
        <translation>%1: %2, würfelt %3, %4</translation>
    </message>
    <message>
        <source>Battle of %1, turn %2</source>
        <translation>Schlacht bei %1, Runde %2</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Each army then moves on a percentage roll at or under its general&apos;s rating, or %1 with no general.</source>
        <translation>Dann zieht jede Armee, deren Prozentwurf höchstens die Wertung ihres Generals zeigt, ohne General höchstens %1.</translation>
    </message>
    <message>
        <source>One roll then says how many armies must stay, from none to %1. You choose them by marching the others.</source>
        <translation>Dann bestimmt ein Wurf, wie viele Armeen stehen bleiben müssen (0 bis %1). Du wählst sie, indem du die anderen marschieren lässt.</translation>
    </message>
    <message>
        <source>In combat a battery hits on %1%. Cavalry hits on %2% and %3% a figure, and stays to strike again on %4%. Infantry hits on %5% and %6% a figure. A side scores its figures and hits times %7, plus a D100, and the defender wins a tie.</source>
        <translation>Im Kampf trifft eine Batterie zu %1&#xa0;%. Kavallerie trifft zu %2&#xa0;% plus %3&#xa0;% je Figur und bleibt zu %4&#xa0;% für einen weiteren Schlag. Infanterie trifft zu %5&#xa0;% plus %6&#xa0;% je Figur. Das Ergebnis einer Seite sind ihre Figuren und Treffer mal %7, plus ein W100. Bei Gleichstand siegt der Verteidiger.</translation>
    </message>
    <message>
        <source>An army is at most %1, %2 and %3. It moves %4, or %5 as cavalry alone.</source>
        <translation>Eine Armee umfasst höchstens %1, %2 und %3. Sie zieht %4 weit, als reine Kavallerie %5.</translation>
    </message>
    <message numerus="yes">
        <source>A stand is destroyed at %n hit(s), and a resource point removes one.</source>
        <translation>
            <numerusform>Eine Base wird bei %n Treffer vernichtet, und ein Rohstoffpunkt entfernt einen.</numerusform>
            <numerusform>Eine Base wird bei %n Treffern vernichtet, und ein Rohstoffpunkt entfernt einen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loser goes back to its capital.</source>
        <translation>Der Verlierer kehrt in seine Hauptstadt zurück.</translation>
    </message>
    <message>
        <source>The loser falls back to the nearest friendly resource town with room, or else to its capital.</source>
        <translation>Der Verlierer weicht in die nächste eigene Rohstoffstadt mit freiem Platz zurück, sonst in seine Hauptstadt.</translation>
    </message>
    <message>
        <source>Hold %1 resource towns at the start of your go to win, or hold more after turn %2.</source>
        <translation>Du siegst, wenn du zu Beginn deines Zugs %1 Rohstoffstädte hältst oder nach Runde %2 mehr als der Gegner.</translation>
    </message>
    <message>
        <source>Batteries a side</source>
        <translation>Batterien je Seite</translation>
    </message>
    <message>
        <source>Fewest stands mustered</source>
        <translation>Aushebung: Basen mindestens</translation>
    </message>
    <message>
        <source>Most stands mustered</source>
        <translation>Aushebung: Basen höchstens</translation>
    </message>
    <message>
        <source>Stands in an army</source>
        <translation>Basen je Armee</translation>
    </message>
    <message>
        <source>Generals in an army</source>
        <translation>Generäle je Armee</translation>
    </message>
    <message>
        <source>Batteries in an army</source>
        <translation>Batterien je Armee</translation>
    </message>
    <message>
        <source>Transports at first</source>
        <translation>Transporter zu Beginn</translation>
    </message>
    <message>
        <source>New transports a turn</source>
        <translation>Neue Transporter pro Runde</translation>
    </message>
    <message>
        <source>Most transports</source>
        <translation>Transporter höchstens</translation>
    </message>
    <message>
        <source>Rating with no general</source>
        <translation>Wertung ohne General</translation>
    </message>
    <message>
        <source>Most armies that stay (groups)</source>
        <translation>Max. stehende Armeen (Gruppen)</translation>
    </message>
    <message>
        <source>Move on foot</source>
        <translation>Bewegung zu Fuß</translation>
    </message>
    <message>
        <source>Move on horse</source>
        <translation>Bewegung zu Pferd</translation>
    </message>
    <message>
        <source>Move at sea</source>
        <translation>Bewegung auf See</translation>
    </message>
    <message>
        <source>Battery&apos;s chance</source>
        <translation>Chance der Batterie</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance</source>
        <translation>Chance der Kavallerie</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance a figure</source>
        <translation>Kavallerie: Chance je Figur</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance to stay</source>
        <translation>Kavallerie: Chance zu bleiben</translation>
    </message>
    <message>
        <source>Infantry&apos;s chance</source>
        <translation>Chance der Infanterie</translation>
    </message>
    <message>
        <source>Infantry&apos;s chance a figure</source>
        <translation>Infanterie: Chance je Figur</translation>
    </message>
    <message>
        <source>Factor in the score</source>
        <translation>Faktor im Ergebnis</translation>
    </message>
    <message>
        <source>Hits that destroy a stand</source>
        <translation>Treffer bis zur Vernichtung</translation>
    </message>
    <message>
        <source>Strength at first</source>
        <translation>Stärke zu Beginn</translation>
    </message>
    <message>
        <source>Most strength</source>
        <translation>Stärke höchstens</translation>
    </message>
    <message>
        <source>Recovery in the capital</source>
        <translation>Erholung in der Hauptstadt</translation>
    </message>
    <message>
        <source>Points from a town</source>
        <translation>Punkte je Stadt</translation>
    </message>
    <message>
        <source>Towns needed to win</source>
        <translation>Städte für den Sieg</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The original rule</source>
        <translation>Die Originalregel</translation>
    </message>
    <message>
        <source>A foothold</source>
        <translation>Ein Brückenkopf</translation>
    </message>
    <message>
        <source>Unlimited transports</source>
        <translation>Unbegrenzte Transporter</translation>
    </message>
    <message>
        <source>A short retreat</source>
        <translation>Ein kurzer Rückzug</translation>
    </message>
    <message>
        <source>All three cures</source>
        <translation>Alle drei Abhilfen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n Aktivierung</numerusform>
            <numerusform>%n Aktivierungen</numerusform>
        </translation>
    </message>
    <message>
        <source>no activation</source>
        <translation>keine Aktivierung</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Schlachtordnungen</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>Der Countdown</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>Each turn&apos;s cards</source>
        <translation>Die Karten jeder Runde</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Runde für Runde</translation>
    </message>
    <message>
        <source>Notes and photos</source>
        <translation>Notizen und Fotos</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>beliebiger Farbe</translation>
    </message>
    <message>
        <source>hearts or diamonds</source>
        <translation>Herz oder Karo</translation>
    </message>
    <message>
        <source>spades or clubs</source>
        <translation>Pik oder Kreuz</translation>
    </message>
    <message>
        <source>%1 × the Queen of Spades</source>
        <translation>%1 × Pik-Dame</translation>
    </message>
    <message>
        <source>%1 × %2, of %3</source>
        <translation>%1 × %2 in %3</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>beliebige Karte</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>Ass</translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n Joker</numerusform>
            <numerusform>%n Joker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n ordinary pack(s), pull:</source>
        <translation>
            <numerusform>Nimm aus %n normalen Kartenspiel:</numerusform>
            <numerusform>Nimm aus %n normalen Kartenspielen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No ordinary pack has the other %n card(s): print and cut them.</source>
        <translation>
            <numerusform>%n weitere Karte gibt es in keinem normalen Kartenspiel: Drucke sie und schneide sie aus.</numerusform>
            <numerusform>Die übrigen %n Karten gibt es in keinem normalen Kartenspiel: Drucke sie und schneide sie aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for %2.</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>%1, for everyone.</source>
        <translation>%1, für alle.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>rolled off, %1 to %2</source>
        <translation>im Stechen %1 zu %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n dice a unit for depletion</source>
        <translation>
            <numerusform>%1: Wirf je Einheit %n Würfel für Ausfälle</numerusform>
            <numerusform>%1: Wirf je Einheit %n Würfel für Ausfälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>posture</comment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>+1 for attack</source>
        <translation>+1 für Angriff</translation>
    </message>
    <message>
        <source>nothing for neutral</source>
        <translation>nichts für neutral</translation>
    </message>
    <message>
        <source>−1 for defence</source>
        <translation>−1 für Verteidigung</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>%1 gewürfelt</translation>
    </message>
    <message>
        <source>%1 counts as %2</source>
        <translation>%1 zählt als %2</translation>
    </message>
    <message numerus="yes">
        <source>all %n stick(s)</source>
        <translation>
            <numerusform>alle (%n Stäbchen)</numerusform>
            <numerusform>alle %n Stäbchen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n Stäbchen</numerusform>
            <numerusform>%n Stäbchen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1: choose a posture</source>
        <translation>%1: Wähle eine Haltung</translation>
    </message>
    <message>
        <source>%1, look away. The sticks will decide who attacks, and attacking draws more of them.</source>
        <translation>%1, schau weg. Die Stäbchen entscheiden, wer angreift, und wer Angriff wählt, zieht mehr davon.</translation>
    </message>
    <message>
        <source>Roll for sticks</source>
        <translation>Um Stäbchen würfeln</translation>
    </message>
    <message>
        <source>The die and the posture say how many each side draws.</source>
        <translation>Würfel und Haltung bestimmen, wie viele jede Seite zieht.</translation>
    </message>
    <message>
        <source>A tie: roll off</source>
        <translation>Gleichstand: Stechen</translation>
    </message>
    <message>
        <source>The higher die attacks.</source>
        <translation>Der höhere Wurf greift an.</translation>
    </message>
    <message>
        <source>%1: draw your sticks</source>
        <translation>%1: Zieh deine Stäbchen</translation>
    </message>
    <message>
        <source>real sticks</source>
        <translation>echte Stäbchen</translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation>%1 extra</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>gesamt %1</translation>
    </message>
    <message>
        <source>%1 (%2, twice)</source>
        <translation>%1 (%2, doppelt)</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>blunder</comment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Its foot and horse advance at least half a move and charge if they can. Its guns fire if they bear.</source>
        <translation>Infanterie und Kavallerie rücken mindestens eine halbe Bewegung vor und greifen an, wenn sie können. Geschütze feuern, wenn sie ein Ziel haben.</translation>
    </message>
    <message>
        <source>It falls back a whole move.</source>
        <translation>Der Verband weicht eine volle Bewegung zurück.</translation>
    </message>
    <message>
        <source>It stays where it is, general and all, but may shoot, turn and re-form.</source>
        <translation>Der Verband bleibt samt General stehen, darf aber schießen, wenden und sich umformieren.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>any blunder</source>
        <translation>beliebiger Patzer</translation>
    </message>
    <message>
        <source>to turn %1</source>
        <translation>bis Runde %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>The deck has no events.</source>
        <translation>Das Deck hat keine Ereignisse.</translation>
    </message>
    <message>
        <source>%1 of its %2 cards are events, so one draw in %3 brings something.</source>
        <translation>%1 der %2 Karten sind Ereignisse, also bringt eine von %3 Ziehungen etwas.</translation>
    </message>
    <message>
        <source>The chance card was blank.</source>
        <translation>Die Ereigniskarte war leer.</translation>
    </message>
    <message>
        <source>Used: %1.</source>
        <translation>Eingesetzt: %1.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Wieder verfügbar: %1.</translation>
    </message>
    <message>
        <source>No longer in force: %1.</source>
        <translation>Nicht mehr in Kraft: %1.</translation>
    </message>
    <message>
        <source>A blunder: %1!</source>
        <translation>Ein Patzer: %1!</translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation>Ereigniskarte ziehen</translation>
    </message>
    <message>
        <source>the chance deck</source>
        <translation>das Ereignisdeck</translation>
    </message>
    <message>
        <source>Before the battle, each side picks a posture in secret and draws event sticks. The higher total attacks, and its margin says how fiercely.</source>
        <translation>Vor der Schlacht wählt jede Seite geheim eine Haltung und zieht Ereignisstäbchen. Die höhere Summe greift an, und ihr Vorsprung bestimmt, wie heftig.</translation>
    </message>
    <message>
        <source>A chance card is drawn as each turn begins.</source>
        <translation>Zu Beginn jeder Runde wird eine Ereigniskarte gezogen.</translation>
    </message>
    <message>
        <source>The Queen of Spades is in the pile, and calls for a chance card.</source>
        <translation>Die Pik-Dame liegt im Stapel und löst eine Ereigniskarte aus.</translation>
    </message>
    <message>
        <source>A chance card is drawn whenever the players choose.</source>
        <translation>Eine Ereigniskarte wird gezogen, wann immer die Spieler wollen.</translation>
    </message>
    <message>
        <source>The deck is reshuffled after every draw.</source>
        <translation>Das Deck wird nach jedem Ziehen neu gemischt.</translation>
    </message>
    <message>
        <source>A drawn card stays out until the deck is empty.</source>
        <translation>Eine gezogene Karte bleibt draußen, bis das Deck leer ist.</translation>
    </message>
    <message>
        <source>An Ace makes an enemy command blunder as it is activated.</source>
        <translation>Ein Ass lässt einen feindlichen Verband bei seiner Aktivierung patzen.</translation>
    </message>
    <message>
        <source>A King makes an enemy command attack as it is activated, a Queen hold, and a Jack retreat.</source>
        <translation>Ein König lässt einen feindlichen Verband bei seiner Aktivierung angreifen, eine Dame halten und ein Bube zurückweichen.</translation>
    </message>
    <message>
        <source>Galloper holds the cards, and plays them.</source>
        <translation>Galloper hält die Karten und spielt sie aus.</translation>
    </message>
    <message>
        <source>%1 less %2, card %3 of the run</source>
        <translation>%1 minus %2, Karte %3 der Serie</translation>
    </message>
    <message>
        <source>card %1 of the run, and the cap is %2</source>
        <translation>Karte %1 der Serie, die Grenze ist %2</translation>
    </message>
    <message>
        <source>no unit is left to act on it</source>
        <translation>keine Einheit kann mehr darauf handeln</translation>
    </message>
    <message>
        <source>Rolled %1: %2.</source>
        <translation>Wurf mit %1: %2.</translation>
    </message>
    <message>
        <source>(In turn %1, entered later.)</source>
        <translation>(In Runde %1, nachgetragen.)</translation>
    </message>
    <message>
        <source>%1 gave up his command.</source>
        <translation>%1 gab sein Kommando ab.</translation>
    </message>
    <message>
        <source>passed the roll</source>
        <translation>Wurf gelungen</translation>
    </message>
    <message>
        <source>failed the roll</source>
        <translation>Wurf misslungen</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>%1 gewürfelt</translation>
    </message>
    <message>
        <source>rolled %1, needed %2 or less</source>
        <translation>%1 gewürfelt, höchstens %2 nötig</translation>
    </message>
    <message>
        <source>rolled %1, needed %2</source>
        <translation>%1 gewürfelt, %2 nötig</translation>
    </message>
    <message>
        <source>within the command radius, so no roll</source>
        <translation>im Befehlsradius, daher kein Wurf</translation>
    </message>
    <message>
        <source>accepted from the real table</source>
        <translation>vom echten Tisch übernommen</translation>
    </message>
    <message>
        <source>pulled with a token</source>
        <translation>mit einem Chip geholt</translation>
    </message>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>erzwungen</translation>
    </message>
    <message>
        <source>token</source>
        <translation>Chip</translation>
    </message>
    <message>
        <source>The players gathered and reshuffled the cards.</source>
        <translation>Die Spieler sammelten die Karten ein und mischten neu.</translation>
    </message>
    <message>
        <source>The undrawn cards were shuffled.</source>
        <translation>Die ungezogenen Karten wurden gemischt.</translation>
    </message>
    <message>
        <source>The rules were changed: %1.</source>
        <translation>Die Regeln wurden geändert: %1.</translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <translation>%1, gesamt %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>across the reshuffle</source>
        <translation>über das Mischen hinweg</translation>
    </message>
    <message>
        <source>it cannot go on</source>
        <translation>sie kann nicht weitergehen</translation>
    </message>
    <message>
        <source>the highest starts</source>
        <translation>der höchste Wurf beginnt</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Würfle für %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>Any tokens, before the turn ends?</source>
        <translation>Noch Chips, bevor die Runde endet?</translation>
    </message>
    <message>
        <source>Deal the hands</source>
        <translation>Handkarten geben</translation>
    </message>
    <message>
        <source>%1: the turn goes on</source>
        <translation>%1: Die Runde geht weiter</translation>
    </message>
    <message numerus="yes">
        <source>%n more will end it</source>
        <translation>
            <numerusform>noch %n bis zum Ende</numerusform>
            <numerusform>noch %n bis zum Ende</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: reshuffle</source>
        <translation>%1: neu mischen</translation>
    </message>
    <message>
        <source>its pile is reshuffled</source>
        <translation>der eigene Stapel wird neu gemischt</translation>
    </message>
    <message>
        <source>a joker, so its deck is reshuffled</source>
        <translation>ein Joker, also wird das Deck neu gemischt</translation>
    </message>
    <message>
        <source>%1 of %2 ticked off</source>
        <translation>%1 von %2 abgehakt</translation>
    </message>
    <message>
        <source>won the roll-off</source>
        <translation>hat höher gewürfelt</translation>
    </message>
    <message>
        <source>Turn the first card</source>
        <translation>Deck die erste Karte auf</translation>
    </message>
    <message>
        <source>ended by the players</source>
        <translation>von den Spielern beendet</translation>
    </message>
    <message>
        <source>the new rules are in force</source>
        <translation>die neuen Regeln gelten</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Deck eine Karte auf</translation>
    </message>
    <message>
        <source>turn %1 is next</source>
        <translation>es folgt Runde %1</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>%1&apos;s command</source>
        <translation>Verband %1</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Hauptmacht</translation>
    </message>
    <message>
        <source>the reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Chance card</source>
        <translation>Ereigniskarte</translation>
    </message>
    <message>
        <source>Joker %1</source>
        <translation>Joker %1</translation>
    </message>
    <message>
        <source>Arrives: %1</source>
        <translation>Ankunft: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unit %2</source>
        <translation>Einheit %1 %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Führung %1</translation>
    </message>
    <message>
        <source>%1&quot;</source>
        <comment>inches</comment>
        <translation>%1&quot;</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>side and number of a card</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1d%2</source>
        <comment>dice, as in 3d6</comment>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>Card %1 in the list</source>
        <translation>Karte %1 der Liste</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The battle is waiting for something else.</source>
        <translation>Die Schlacht wartet auf etwas anderes.</translation>
    </message>
    <message>
        <source>The pile is empty: these rules give these forces no card. Add units, or change the rules.</source>
        <translation>Der Stapel ist leer: Diese Regeln geben diesen Streitkräften keine Karte. Füge Einheiten hinzu oder ändere die Regeln.</translation>
    </message>
    <message>
        <source>%1 is not a side in this battle.</source>
        <translation>%1 ist keine Seite in dieser Schlacht.</translation>
    </message>
    <message>
        <source>%1 is not a card in this pile.</source>
        <translation>%1 ist keine Karte aus diesem Stapel.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot come again before a shuffle: the pile has %n, and none is left.</source>
        <translation>
            <numerusform>%1 kann vor dem Mischen nicht noch einmal kommen: Der Stapel hat %n davon, und die ist schon gezogen.</numerusform>
            <numerusform>%1 kann vor dem Mischen nicht noch einmal kommen: Der Stapel hat %n davon, und keine ist übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>This die shows 1 to %1.</source>
        <translation>Dieser Würfel zeigt 1 bis %1.</translation>
    </message>
    <message>
        <source>That unit cannot try for this card.</source>
        <translation>Diese Einheit kann es mit dieser Karte nicht versuchen.</translation>
    </message>
    <message>
        <source>%1 is not in the hand.</source>
        <translation>%1 ist nicht auf der Hand.</translation>
    </message>
    <message>
        <source>That costs %1. Pick cards that add up to it.</source>
        <translation>Das kostet %1. Wähle Karten, die zusammen so viel ergeben.</translation>
    </message>
    <message>
        <source>That card has no event.</source>
        <translation>Diese Karte hat kein Ereignis.</translation>
    </message>
    <message>
        <source>That side has no token left, or the card has already been drawn.</source>
        <translation>Diese Seite hat keinen Chip mehr, oder die Karte wurde schon gezogen.</translation>
    </message>
    <message>
        <source>Finish the card that is showing first.</source>
        <translation>Schließe zuerst die offene Karte ab.</translation>
    </message>
    <message>
        <source>Galloper rolls 1 to %1 dice, of 2 to %2 sides.</source>
        <translation>Galloper wirft 1 bis %1 Würfel mit 2 bis %2 Seiten.</translation>
    </message>
    <message>
        <source>That change refers to something that is not on the muster.</source>
        <translation>Diese Änderung betrifft etwas, das nicht in der Aufstellung steht.</translation>
    </message>
    <message>
        <source>A side may have at most %1 units.</source>
        <translation>Eine Seite darf höchstens %1 Einheiten haben.</translation>
    </message>
    <message>
        <source>These rules have no orders.</source>
        <translation>Diese Regeln kennen keine Befehle.</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>Das würde nichts ändern.</translation>
    </message>
    <message>
        <source>A command within %1&quot; of its commander cannot blunder.</source>
        <translation>Ein Verband innerhalb von %1&quot; um seinen Befehlshaber kann nicht patzen.</translation>
    </message>
    <message>
        <source>The battle has not reached that turn.</source>
        <translation>Die Schlacht hat diese Runde noch nicht erreicht.</translation>
    </message>
    <message>
        <source>These forces cannot play under those rules.</source>
        <translation>Diese Streitkräfte können nicht nach diesen Regeln spielen.</translation>
    </message>
    <message>
        <source>The pile is empty, so there is nothing to turn.</source>
        <translation>Der Stapel ist leer, es gibt also nichts aufzudecken.</translation>
    </message>
    <message>
        <source>%1 has no cards, so it would never act.</source>
        <translation>%1 hat keine Karten und käme nie zum Zug.</translation>
    </message>
    <message>
        <source>%1 has no cards under a commander of grade %2.</source>
        <translation>%1 hat unter einem Befehlshaber der Stufe %2 keine Karten.</translation>
    </message>
    <message>
        <source>The turn would never end: a card reshuffles the pile before it can run out, and none ends the turn.</source>
        <translation>Die Runde würde nie enden: Eine Karte mischt den Stapel neu, bevor er leer ist, und keine beendet die Runde.</translation>
    </message>
    <message>
        <source>The pile is empty but for jokers and the like, so nobody would ever act.</source>
        <translation>Im Stapel sind nur Joker und Ähnliches, also käme nie jemand zum Zug.</translation>
    </message>
    <message>
        <source>%1 belongs to no side, so it has no units to activate.</source>
        <translation>%1 gehört keiner Seite und hat daher keine Einheiten zum Aktivieren.</translation>
    </message>
    <message>
        <source>%1 belongs to one side, but here a card belongs to whoever draws it.</source>
        <translation>%1 gehört einer Seite, aber hier gehört eine Karte dem, der sie zieht.</translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, which cannot work for a card that is held in a hand.</source>
        <translation>%1 beendet die Runde oder mischt neu, was bei einer Handkarte nicht geht.</translation>
    </message>
    <message>
        <source>%1 is a text card with no title.</source>
        <translation>%1 ist eine Textkarte ohne Titel.</translation>
    </message>
    <message>
        <source>%1 has a value below 1.</source>
        <translation>%1 hat einen Wert unter 1.</translation>
    </message>
    <message>
        <source>%1 gives copies for &quot;%2&quot;, which is not one of the grades.</source>
        <translation>%1 nennt eine Anzahl für „%2“, doch diese Stufe gibt es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>No grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>Keine Stufe gilt für einen General mit %n Stern.</numerusform>
            <numerusform>Keine Stufe gilt für einen General mit %n Sternen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than one grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>Mehrere Stufen gelten für einen General mit %n Stern.</numerusform>
            <numerusform>Mehrere Stufen gelten für einen General mit %n Sternen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grade %1 has no target for the roll.</source>
        <translation>Die Stufe %1 hat keinen Zielwert für den Wurf.</translation>
    </message>
    <message>
        <source>The grade %1 needs more than a D%2 can roll.</source>
        <translation>Die Stufe %1 braucht mehr, als ein W%2 zeigen kann.</translation>
    </message>
    <message>
        <source>No card is turned under these rules, so there is none to roll for.</source>
        <translation>Nach diesen Regeln wird keine Karte aufgedeckt, also kann für keine gewürfelt werden.</translation>
    </message>
    <message>
        <source>Naming the unit before the roll needs cards that activate one unit each.</source>
        <translation>Um die Einheit vor dem Wurf zu benennen, braucht es Karten, die je eine Einheit aktivieren.</translation>
    </message>
    <message>
        <source>The sides alternate, so there are no runs to tame.</source>
        <translation>Die Seiten wechseln sich ab, also gibt es keine Serien zu zähmen.</translation>
    </message>
    <message>
        <source>The quiet mark would come after the banner.</source>
        <translation>Der leise Hinweis käme erst nach dem Banner.</translation>
    </message>
    <message>
        <source>Stop card number %1 ends the turn, but there are only %2.</source>
        <translation>Stoppkarte Nummer %1 beendet die Runde, aber es gibt nur %2.</translation>
    </message>
    <message>
        <source>A token pulls one of a side&apos;s own cards from the pile, and these rules turn none.</source>
        <translation>Ein Chip holt eine eigene Karte der Seite aus dem Stapel, doch diese Regeln decken keine auf.</translation>
    </message>
    <message>
        <source>The first card says who starts, so there is nothing to roll off for.</source>
        <translation>Die erste Karte bestimmt, wer beginnt, also gibt es nichts auszuwürfeln.</translation>
    </message>
    <message>
        <source>Every action costs something, so a side with an empty hand would be stuck.</source>
        <translation>Jede Aktion kostet etwas, also säße eine Seite mit leerer Hand fest.</translation>
    </message>
    <message>
        <source>A hand would start with more cards than it may hold.</source>
        <translation>Eine Hand hätte zu Beginn mehr Karten, als sie halten darf.</translation>
    </message>
    <message>
        <source>No top card is turned under these rules, so the trigger would never come up.</source>
        <translation>Nach diesen Regeln wird keine oberste Karte aufgedeckt, also käme der Auslöser nie.</translation>
    </message>
    <message>
        <source>The chance deck has no cards.</source>
        <translation>Das Ereignisdeck hat keine Karten.</translation>
    </message>
    <message>
        <source>The ferocity table, row %1: %2.</source>
        <translation>Intensitätstabelle, Zeile %1: %2.</translation>
    </message>
    <message>
        <source>These rules are for at most %1 sides.</source>
        <translation>Diese Regeln sind für höchstens %1 Seiten.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like Red 4, R4, 4H or Joker, or by their titles.</source>
        <translation>„%1“ ist keine Karte. Schreib Karten wie Red 4, R4, 4H oder Joker, oder nenne ihren Titel.</translation>
    </message>
    <message>
        <source>line %1, card %2</source>
        <translation>Zeile %1, Karte %2</translation>
    </message>
    <message>
        <source>%1 gives a roll, but these rules have none.</source>
        <translation>%1 nennt einen Wurf, doch diese Regeln kennen keinen.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each unit</source>
        <translation>
            <numerusform>%n Namenskarte je Einheit</numerusform>
            <numerusform>%n Namenskarten je Einheit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each command</source>
        <translation>
            <numerusform>%n Namenskarte je Verband</numerusform>
            <numerusform>%n Namenskarten je Verband</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plain card(s)</source>
        <translation>
            <numerusform>%n einfache Karte</numerusform>
            <numerusform>%n einfache Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for each unit</source>
        <translation>%1 je Einheit</translation>
    </message>
    <message>
        <source>There is one shared pile.</source>
        <translation>Es gibt einen gemeinsamen Stapel.</translation>
    </message>
    <message>
        <source>Each side has a pile of its own.</source>
        <translation>Jede Seite hat einen eigenen Stapel.</translation>
    </message>
    <message>
        <source>Each side has %1.</source>
        <translation>Jede Seite hat %1.</translation>
    </message>
    <message>
        <source>%1 also has %2.</source>
        <translation>%1 hat außerdem %2.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 hat %2.</translation>
    </message>
    <message>
        <source>The pile also holds %1.</source>
        <translation>Der Stapel enthält außerdem %1.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Er enthält %1.</translation>
    </message>
    <message>
        <source>Each pile also holds %1.</source>
        <translation>Jeder Stapel enthält außerdem %1.</translation>
    </message>
    <message>
        <source>The sides alternate. A side rolls a D%1 against its command level: over it, the side draws one card, and at or under it, two.</source>
        <translation>Die Seiten wechseln sich ab. Eine Seite wirft einen W%1 gegen ihren Führungswert: Liegt der Wurf darüber, zieht sie eine Karte, sonst zwei.</translation>
    </message>
    <message>
        <source>It plays one, and discards all that it drew.</source>
        <translation>Sie spielt eine aus und wirft alle gezogenen ab.</translation>
    </message>
    <message>
        <source>%1&apos;s level is %2, whoever commands.</source>
        <translation>Der Führungswert von %1 ist %2, egal wer befehligt.</translation>
    </message>
    <message>
        <source>The generals turn a card each, in rotation.</source>
        <translation>Die Generäle decken reihum je eine Karte auf.</translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card.</source>
        <translation>Die Seiten decken abwechselnd eine Karte auf.</translation>
    </message>
    <message>
        <source>Turn the cards one at a time.</source>
        <translation>Deck die Karten einzeln auf.</translation>
    </message>
    <message>
        <source>A numbered card lets its side activate up to that many different units.</source>
        <translation>Mit einer Zahlenkarte aktiviert ihre Seite so viele verschiedene Einheiten, wie die Karte zeigt, oder weniger.</translation>
    </message>
    <message>
        <source>A plain card lets its side activate one unit.</source>
        <translation>Mit einer einfachen Karte aktiviert ihre Seite eine Einheit.</translation>
    </message>
    <message>
        <source>A unit&apos;s card activates that unit.</source>
        <translation>Die Karte einer Einheit aktiviert diese Einheit.</translation>
    </message>
    <message>
        <source>A command&apos;s card activates all its units.</source>
        <translation>Die Karte eines Verbands aktiviert alle seine Einheiten.</translation>
    </message>
    <message>
        <source>The sides roll off for the first go.</source>
        <translation>Die Seiten würfeln um den ersten Zug.</translation>
    </message>
    <message>
        <source>A tactic card gives the bonus written on it, and neither lengthens nor breaks a run.</source>
        <translation>Eine Taktikkarte gibt den aufgedruckten Bonus; eine Serie verlängert oder unterbricht sie nicht.</translation>
    </message>
    <message>
        <source>A card whose side has no unit left to act is worth nothing.</source>
        <translation>Eine Karte ist wertlos, wenn keine Einheit ihrer Seite mehr handeln kann.</translation>
    </message>
    <message>
        <source>A unit acts only once a turn.</source>
        <translation>Eine Einheit handelt nur einmal pro Runde.</translation>
    </message>
    <message>
        <source>A unit may act again on a later card.</source>
        <translation>Eine Einheit darf bei einer späteren Karte erneut handeln.</translation>
    </message>
    <message>
        <source>A unit may act up to %1 times a turn, needing %2 more each time. A target above the die cannot be tried.</source>
        <translation>Eine Einheit darf bis zu %1-mal pro Runde handeln und braucht jedes Mal %2 mehr. Liegt der Zielwert über der höchsten Augenzahl, ist kein Versuch möglich.</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>only %1 of each low card</source>
        <translation>nur %1 von jeder niedrigen Karte</translation>
    </message>
    <message>
        <source>only %1 of each high card</source>
        <translation>nur %1 von jeder hohen Karte</translation>
    </message>
    <message>
        <source>%1–%2 stars</source>
        <translation>%1–%2 Sterne</translation>
    </message>
    <message>
        <source>A joker</source>
        <translation>Ein Joker</translation>
    </message>
    <message>
        <source>%1 ends the turn.</source>
        <translation>%1 beendet die Runde.</translation>
    </message>
    <message>
        <source>%1 ends the turn once %2 have been turned.</source>
        <translation>%1 beendet die Runde, sobald %2 davon aufgedeckt sind.</translation>
    </message>
    <message>
        <source>A turn is one go for each side.</source>
        <translation>Eine Runde besteht aus einem Zug je Seite.</translation>
    </message>
    <message>
        <source>A pile that runs out is reshuffled.</source>
        <translation>Ein aufgebrauchter Stapel wird neu gemischt.</translation>
    </message>
    <message>
        <source>The turn ends when no side can go on.</source>
        <translation>Die Runde endet, wenn keine Seite weitermachen kann.</translation>
    </message>
    <message>
        <source>The turn ends with the last card, and the cards are shuffled again.</source>
        <translation>Die Runde endet mit der letzten Karte, dann wird neu gemischt.</translation>
    </message>
    <message>
        <source>A joker is worth %1, and then reshuffles its own pile.</source>
        <translation>Ein Joker ist %1 wert, danach wird sein Stapel neu gemischt.</translation>
    </message>
    <message>
        <source>A joker reshuffles its own pile, and its side draws again.</source>
        <translation>Bei einem Joker wird sein Stapel neu gemischt, und seine Seite zieht erneut.</translation>
    </message>
    <message numerus="yes">
        <source>After %n card(s) of a run, the rest of it is worth nothing.</source>
        <translation>
            <numerusform>Nach %n Karte einer Serie ist der Rest wertlos.</numerusform>
            <numerusform>Nach %n Karten einer Serie ist der Rest wertlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>An order may be written at any time, and takes effect when the unit is next activated.</source>
        <translation>Ein Befehl darf jederzeit geschrieben werden und gilt ab der nächsten Aktivierung der Einheit.</translation>
    </message>
    <message>
        <source>A unit that is not activated carries on with its last order.</source>
        <translation>Eine nicht aktivierte Einheit folgt weiter ihrem letzten Befehl.</translation>
    </message>
    <message>
        <source>A unit that is with a general acts on his word, with no card or roll.</source>
        <translation>Eine Einheit, bei der ein General steht, handelt auf sein Wort, ohne Karte oder Wurf.</translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once.</source>
        <translation>Die Karte einer verlorenen Einheit kommt sofort aus dem Stapel.</translation>
    </message>
    <message numerus="yes">
        <source>A unit that has not acted for %n turn(s) is flagged as idle.</source>
        <translation>
            <numerusform>Eine Einheit, die %n Runde nicht gehandelt hat, wird als untätig markiert.</numerusform>
            <numerusform>Eine Einheit, die %n Runden nicht gehandelt hat, wird als untätig markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side that has lost %1/%2 of its strength is exhausted.</source>
        <translation>Eine Seite ist erschöpft, sobald sie diesen Anteil ihrer Stärke verloren hat: %1/%2.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Longest run (cards)</source>
        <translation>Längste Serie (Karten)</translation>
    </message>
    <message>
        <source>Biggest run (activations)</source>
        <translation>Größte Serie (Aktivierungen)</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Vor der Schlacht</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>side and its activations</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Activations: %1</source>
        <translation>Aktivierungen: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Photo: %1</source>
        <translation>Foto: %1</translation>
    </message>
    <message numerus="yes">
        <source>Taken back after being seen: %n card(s).</source>
        <translation>
            <numerusform>Gesehen und zurückgenommen: %n Karte.</numerusform>
            <numerusform>Gesehen und zurückgenommen: %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The players ended the turn.</source>
        <translation>Die Spieler beendeten die Runde.</translation>
    </message>
    <message>
        <source>This turn is still being played.</source>
        <translation>Diese Runde läuft noch.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s pattern</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Next phase: %1.</source>
        <translation>Nächste Phase: %1.</translation>
    </message>
    <message>
        <source>%1: the phase ends</source>
        <translation>%1: Die Phase endet</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>That is for another side&apos;s player to do.</source>
        <translation>Das ist Sache einer anderen Seite.</translation>
    </message>
    <message>
        <source>Phase %1 draws its cards in another way than an earlier phase. The phases share their cards, and must agree.</source>
        <translation>Phase %1 zieht ihre Karten anders als eine frühere Phase. Die Phasen teilen sich die Karten und müssen übereinstimmen.</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>End of turn %1</source>
        <translation>Ende der Runde %1</translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>No losses were recorded.</source>
        <translation>Es wurden keine Verluste eingetragen.</translation>
    </message>
    <message>
        <source>Strength lost: %1 of %2</source>
        <translation>Verlorene Stärke: %1 von %2</translation>
    </message>
    <message>
        <source>Units lost, %1 of %2</source>
        <translation>Verlorene Einheiten, %1 von %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>A roll for each: %1+ on a D%2</source>
        <translation>Ein Wurf je Punkt: %1+ mit W%2</translation>
    </message>
    <message>
        <source>Half, rounded down</source>
        <translation>Die Hälfte, abgerundet</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Strength lost</source>
        <translation>Verlorene Stärke</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>Generals lost</source>
        <translation>Verlorene Generäle</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Siege: %1, unentschieden: %2, Niederlagen: %3</translation>
    </message>
    <message>
        <source>%1: no activation in %2 of turns.</source>
        <translation>%1: keine Aktivierung in %2 der Runden.</translation>
    </message>
    <message>
        <source>A blunder by %1: %2! %3</source>
        <translation>Ein Patzer (%1): %2! %3</translation>
    </message>
    <message>
        <source>%1: near the commander, so no blunder.</source>
        <translation>%1: nahe beim Befehlshaber, also kein Patzer.</translation>
    </message>
    <message>
        <source>%1: no blunder, as the roll for %2 failed.</source>
        <translation>%1: kein Patzer, der Wurf für „%2“ misslang.</translation>
    </message>
    <message>
        <source>%1, %2: %3. On a 1 or a 6, one cumulative stick counts twice</source>
        <translation>%1, %2: %3. Bei 1 oder 6 zählt ein kumulatives Stäbchen doppelt</translation>
    </message>
    <message>
        <source>attack! %1</source>
        <translation>Angriff! %1</translation>
    </message>
    <message>
        <source>Each stick is something that happened on the way here. The side with more points attacks.</source>
        <translation>Jedes Stäbchen ist ein Vorfall auf dem Anmarsch. Die Seite mit mehr Punkten greift an.</translation>
    </message>
    <message>
        <source>the die showed %1, so one cumulative stick happens twice. It was picked at random from those drawn.</source>
        <translation>Der Würfel zeigte %1, also geschieht ein kumulatives Stäbchen zweimal. Es wurde unter den gezogenen ausgelost.</translation>
    </message>
    <message>
        <source>the die showed %1, so the cumulative stick happens twice.</source>
        <translation>Der Würfel zeigte %1, also geschieht das kumulative Stäbchen zweimal.</translation>
    </message>
    <message>
        <source>the wish was to defend, but the higher total must attack.</source>
        <translation>Der Wunsch war zu verteidigen, aber die höhere Summe muss angreifen.</translation>
    </message>
    <message>
        <source>the higher total attacks.</source>
        <translation>Die höhere Summe greift an.</translation>
    </message>
    <message>
        <source>the wish was to attack, but the lower total must defend.</source>
        <translation>Der Wunsch war anzugreifen, aber die niedrigere Summe muss verteidigen.</translation>
    </message>
    <message>
        <source>The margin of %1 makes it this kind of battle: %2.</source>
        <translation>Der Abstand von %1 bestimmt die Art der Schlacht: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Depletion is what the defender loses before the battle. Roll %n dice for each unit, and read them by your own rule book.</source>
        <translation>
            <numerusform>Ausfälle sind, was der Verteidiger vor der Schlacht verliert. Wirf je Einheit %n Würfel und werte nach deinem Regelbuch aus.</numerusform>
            <numerusform>Ausfälle sind, was der Verteidiger vor der Schlacht verliert. Wirf je Einheit %n Würfel und werte nach deinem Regelbuch aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a secret card is shown (%2).</source>
        <translation>%1: Eine geheime Karte wird gezeigt (%2).</translation>
    </message>
    <message>
        <source>A blunder: %1?</source>
        <translation>Ein Patzer: %1?</translation>
    </message>
    <message>
        <source>roll for whom it strikes</source>
        <translation>würfle aus, wen es trifft</translation>
    </message>
    <message>
        <source>%1 less %2, but never under %3</source>
        <translation>%1 minus %2, aber nie unter %3</translation>
    </message>
    <message>
        <source>%1, for a unit beyond the command radius: %2.</source>
        <translation>%1, für eine Einheit außerhalb des Befehlsradius: %2.</translation>
    </message>
    <message>
        <source>%1, for the first go: %2.</source>
        <translation>%1, um den ersten Zug: %2.</translation>
    </message>
    <message>
        <source>%1, for a blunder: %2.</source>
        <translation>%1, für einen Patzer: %2.</translation>
    </message>
    <message>
        <source>%1, for another card: %2.</source>
        <translation>%1, für eine weitere Karte: %2.</translation>
    </message>
    <message>
        <source>%1, for the draw: %2.</source>
        <translation>%1, für das Ziehen: %2.</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>Verloren: %1.</translation>
    </message>
    <message>
        <source>Back on the table: %1.</source>
        <translation>Zurück auf dem Tisch: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) lost.</source>
        <translation>
            <numerusform>%1: %n Stärkepunkt verloren.</numerusform>
            <numerusform>%1: %n Stärkepunkte verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) regained.</source>
        <translation>
            <numerusform>%1: %n Stärkepunkt zurückgewonnen.</numerusform>
            <numerusform>%1: %n Stärkepunkte zurückgewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the limit of %2 is reached.</source>
        <translation>%1: Die Grenze von %2 ist erreicht.</translation>
    </message>
    <message>
        <source>%1: now %2.</source>
        <translation>%1: jetzt %2.</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>Ein General</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 ist wieder wohlauf.</translation>
    </message>
    <message>
        <source>%1 is wounded.</source>
        <translation>%1 ist verwundet.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 ist gefallen.</translation>
    </message>
    <message>
        <source>%1 is captured.</source>
        <translation>%1 ist gefangen.</translation>
    </message>
    <message>
        <source>%1 has fled.</source>
        <translation>%1 ist geflohen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>now move on their old orders: %1.</source>
        <translation>Jetzt ziehen nach ihren alten Befehlen: %1.</translation>
    </message>
    <message>
        <source>%1: no longer %2.</source>
        <translation>%1: nicht mehr %2.</translation>
    </message>
    <message>
        <source>The next turn is the last.</source>
        <translation>Die nächste Runde ist die letzte.</translation>
    </message>
    <message>
        <source>Discarded: %1.</source>
        <translation>Abgeworfen: %1.</translation>
    </message>
    <message>
        <source>%1: a card that the pile could not have given.</source>
        <translation>%1: eine Karte, die der Stapel nicht hergeben konnte.</translation>
    </message>
    <message>
        <source>Arriving: %1 (%2).</source>
        <translation>Verstärkung trifft ein: %1 (%2).</translation>
    </message>
    <message>
        <source>%1: exhausted. Defend, but do not advance.</source>
        <translation>%1: erschöpft. Verteidigen ja, vorrücken nein.</translation>
    </message>
    <message>
        <source>%1: no longer exhausted.</source>
        <translation>%1: nicht mehr erschöpft.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Beyond the radius, and failed the roll: %1.</source>
        <translation>Außerhalb des Radius, Wurf misslungen: %1.</translation>
    </message>
    <message>
        <source>Roll a D%1 for %2.</source>
        <translation>Wirf einen W%1 für „%2“.</translation>
    </message>
    <message>
        <source>Roll a D%1 for whom it strikes: %2.</source>
        <translation>Wirf einen W%1, wen es trifft: %2.</translation>
    </message>
    <message>
        <source>roll a D%1 to act on the card.</source>
        <translation>Wirf einen W%1, um die Karte zu nutzen.</translation>
    </message>
    <message>
        <source>roll a D%1 for the unit beyond the command radius.</source>
        <translation>Wirf einen W%1 für die Einheit außerhalb des Befehlsradius.</translation>
    </message>
    <message>
        <source>roll a D%1 for how many cards are drawn.</source>
        <translation>Wirf einen W%1, wie viele Karten gezogen werden.</translation>
    </message>
    <message>
        <source>roll a D%1 for another card.</source>
        <translation>Wirf einen W%1 für eine weitere Karte.</translation>
    </message>
    <message>
        <source>roll a D%1 for the first go.</source>
        <translation>Wirf einen W%1 um den ersten Zug.</translation>
    </message>
    <message>
        <source>roll a D%1 for the blunder.</source>
        <translation>Wirf einen W%1 für den Patzer.</translation>
    </message>
    <message>
        <source>%1: a run of %2</source>
        <translation>%1, Serie: %2</translation>
    </message>
    <message>
        <source>the cap began again at the reshuffle</source>
        <translation>das Limit begann beim Mischen neu</translation>
    </message>
    <message>
        <source>roll for the first go</source>
        <translation>um den ersten Zug würfeln</translation>
    </message>
    <message>
        <source>roll %1 or more</source>
        <translation>%1 oder mehr würfeln</translation>
    </message>
    <message>
        <source>which unit tries?</source>
        <translation>Welche Einheit versucht es?</translation>
    </message>
    <message>
        <source>only one card</source>
        <translation>nur eine Karte</translation>
    </message>
    <message>
        <source>choose a card</source>
        <translation>Karte wählen</translation>
    </message>
    <message>
        <source>choose an action</source>
        <translation>Aktion wählen</translation>
    </message>
    <message numerus="yes">
        <source>draw %n card(s)</source>
        <translation>
            <numerusform>%n Karte ziehen</numerusform>
            <numerusform>%n Karten ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card</source>
        <translation>Karte aufdecken</translation>
    </message>
    <message>
        <source>draw again</source>
        <translation>noch einmal ziehen</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the left</source>
        <translation>
            <numerusform>%n Einheit links</numerusform>
            <numerusform>%n Einheiten links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in the centre</source>
        <translation>
            <numerusform>%n Einheit im Zentrum</numerusform>
            <numerusform>%n Einheiten im Zentrum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the right</source>
        <translation>
            <numerusform>%n Einheit rechts</numerusform>
            <numerusform>%n Einheiten rechts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>activate %n unit(s)</source>
        <translation>
            <numerusform>%n Einheit aktivieren</numerusform>
            <numerusform>%n Einheiten aktivieren</numerusform>
        </translation>
    </message>
    <message>
        <source>your go</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>the roll fails</source>
        <translation>Wurf misslungen</translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <translation>
            <numerusform>%n zu viel</numerusform>
            <numerusform>%n zu viel</numerusform>
        </translation>
    </message>
    <message>
        <source>The last turn is over</source>
        <translation>Die letzte Runde ist vorbei</translation>
    </message>
    <message>
        <source>end the battle, or play on</source>
        <translation>beende die Schlacht oder spiel weiter</translation>
    </message>
    <message>
        <source>the first go</source>
        <translation>der erste Zug</translation>
    </message>
    <message>
        <source>no more this turn</source>
        <translation>fertig für diese Runde</translation>
    </message>
    <message>
        <source>last of the turn</source>
        <translation>als Letztes in dieser Runde</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Sling or javelin</source>
        <translation>Schleuder oder Wurfspeer</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Kriegerschar</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Muskete</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>%1, modern</source>
        <translation>%1, modern</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>verwundet</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>gefallen</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>gefangen</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>Honours: %1</source>
        <translation>Auszeichnungen: %1</translation>
    </message>
    <message>
        <source>%1 is not a card in the pile that is due (%2).</source>
        <translation>%1 ist keine Karte aus dem Stapel, der dran ist (%2).</translation>
    </message>
    <message>
        <source>No blunder is played.</source>
        <translation>Es wird kein Patzer gespielt.</translation>
    </message>
    <message>
        <source>This battle is over, so nothing in it can change.</source>
        <translation>Diese Schlacht ist vorbei, darum lässt sich nichts mehr ändern.</translation>
    </message>
    <message>
        <source>half</source>
        <translation>Hälfte</translation>
    </message>
    <message>
        <source>half plus %1</source>
        <translation>Hälfte plus %1</translation>
    </message>
    <message>
        <source>half less %1</source>
        <translation>Hälfte minus %1</translation>
    </message>
    <message numerus="yes">
        <source>%n &quot;%1&quot; card(s)</source>
        <translation>
            <numerusform>%n Karte „%1“</numerusform>
            <numerusform>%n Karten „%1“</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) numbered %1</source>
        <translation>
            <numerusform>%n Karte mit dem Wert %1</numerusform>
            <numerusform>%n Karten mit dem Wert %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each of the numbers %1</source>
        <translation>
            <numerusform>je %n Karte mit den Werten %1</numerusform>
            <numerusform>je %n Karten mit den Werten %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;Half&quot; is half the side&apos;s units, rounded up, and no card is worth less than 1.</source>
        <translation>„Hälfte“ ist die halbe Zahl der Einheiten der Seite, aufgerundet, und keine Karte ist weniger als 1 wert.</translation>
    </message>
    <message>
        <source>Turn %1 is the last.</source>
        <translation>Runde %1 ist die letzte.</translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the players clear it.</source>
        <translation>Eine Einheit kann als „%1“ markiert sein, bis die Spieler es aufheben.</translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the turn ends.</source>
        <translation>Eine Einheit kann bis zum Rundenende als „%1“ markiert sein.</translation>
    </message>
    <message>
        <source>A side&apos;s bonus and tactic cards are shared out among its generals&apos; piles.</source>
        <translation>Die Bonus- und Taktikkarten einer Seite werden auf die Stapel ihrer Generäle verteilt.</translation>
    </message>
    <message>
        <source>a change to the muster (%1)</source>
        <translation>eine Änderung der Aufstellung (%1)</translation>
    </message>
    <message>
        <source>the end of turn %1</source>
        <translation>das Ende der Runde %1</translation>
    </message>
    <message>
        <source>a tick (%1)</source>
        <translation>ein Haken (%1)</translation>
    </message>
    <message>
        <source>a tick taken off (%1)</source>
        <translation>ein entfernter Haken (%1)</translation>
    </message>
    <message>
        <source>a change of strength (%1)</source>
        <translation>eine Änderung der Stärke (%1)</translation>
    </message>
    <message>
        <source>a change of rules</source>
        <translation>eine Regeländerung</translation>
    </message>
    <message>
        <source>a deal</source>
        <translation>das Austeilen</translation>
    </message>
    <message>
        <source>a chance card</source>
        <translation>eine Ereigniskarte</translation>
    </message>
    <message>
        <source>a step of the countdown</source>
        <translation>ein Schritt des Countdowns</translation>
    </message>
    <message>
        <source>a card put away</source>
        <translation>eine weggelegte Karte</translation>
    </message>
    <message>
        <source>the last step</source>
        <translation>der letzte Schritt</translation>
    </message>
    <message>
        <source>%1, plus %2 by a house rule</source>
        <translation>%1, plus %2 nach einer Hausregel</translation>
    </message>
    <message>
        <source>%1, less %2 by a house rule</source>
        <translation>%1, minus %2 nach einer Hausregel</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>noch %n Punkt</numerusform>
            <numerusform>noch %n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n Aktion</numerusform>
            <numerusform>%n Aktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>failed by %1</source>
        <translation>um %1 verfehlt</translation>
    </message>
    <message>
        <source>just enough</source>
        <translation>gerade genug</translation>
    </message>
    <message>
        <source>made it by %1</source>
        <translation>um %1 geschafft</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Wartet ab</translation>
    </message>
    <message>
        <source>%1&apos;s longest wait</source>
        <translation>Längste Wartezeit: %1</translation>
    </message>
    <message>
        <source>enemy activations</source>
        <translation>gegnerische Aktivierungen</translation>
    </message>
    <message>
        <source>Waits are worked out only for two sides.</source>
        <translation>Wartezeiten werden nur für zwei Seiten berechnet.</translation>
    </message>
    <message>
        <source>At worst it sits through %1 enemy activations on average, and %2 or more in one turn in ten.</source>
        <translation>Die längste Wartezeit dauert im Mittel %1 gegnerische Aktivierungen, in jeder zehnten Runde %2 oder mehr.</translation>
    </message>
    <message>
        <source>the winner of the roll goes first</source>
        <translation>wer den Wurf gewinnt, beginnt</translation>
    </message>
    <message>
        <source>tokens are spent as the turn would end</source>
        <translation>Marker werden erst am Rundenende ausgegeben</translation>
    </message>
    <message>
        <source>the unit with the easiest roll tries</source>
        <translation>die Einheit mit dem leichtesten Wurf versucht es</translation>
    </message>
    <message>
        <source>no card is kept out, or pulled out of turn</source>
        <translation>keine Karte bleibt draußen oder wird außer der Reihe gezogen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept to the end</source>
        <translation>„%1“ wird bis zum Schluss aufgespart</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays at %2</source>
        <translation>„%1“ bleibt bei %2</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>Annahmen: %1.</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Jede Seite</translation>
    </message>
    <message>
        <source>Play each die</source>
        <translation>Jeden Würfel spielen</translation>
    </message>
    <message>
        <source>Act with all that may</source>
        <translation>Alle handeln, die dürfen</translation>
    </message>
    <message>
        <source>Act now</source>
        <translation>Jetzt handeln</translation>
    </message>
    <message>
        <source>Out of turn: it uses one of the side&apos;s undrawn cards.</source>
        <translation>Außer der Reihe: verbraucht eine ungezogene Karte der Seite.</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>%1 easier</source>
        <translation>%1 leichter</translation>
    </message>
    <message>
        <source>%1 harder</source>
        <translation>%1 schwerer</translation>
    </message>
    <message>
        <source>It holds for the next unit only.</source>
        <translation>Gilt nur für die nächste Einheit.</translation>
    </message>
    <message>
        <source>Next command</source>
        <translation>Nächster Verband</translation>
    </message>
    <message>
        <source>End the go</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>By the commander</source>
        <translation>Durch den Befehlshaber</translation>
    </message>
    <message>
        <source>If he fails, the side&apos;s go ends.</source>
        <translation>Scheitert er, endet der Zug der Seite.</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Unterbrechen</translation>
    </message>
    <message>
        <source>Keep its order</source>
        <translation>Befehl behalten</translation>
    </message>
    <message>
        <source>Its card stays out of the pile this turn.</source>
        <translation>Ihre Karte bleibt diese Runde aus dem Stapel.</translation>
    </message>
    <message numerus="yes">
        <source>%n ordinary pack(s), whole</source>
        <translation>
            <numerusform>%n gewöhnliches Kartenspiel, vollständig</numerusform>
            <numerusform>%n gewöhnliche Kartenspiele, vollständig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>The sides alternate, each with a hidden hand of %n card(s). A side plays one, and draws another.</source>
        <translation>
            <numerusform>Die Seiten wechseln sich ab, jede mit %n verdeckten Handkarte. Eine Seite spielt eine und zieht eine nach.</numerusform>
            <numerusform>Die Seiten wechseln sich ab, jede mit %n verdeckten Handkarten. Eine Seite spielt eine und zieht eine nach.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted.</source>
        <translation>Die Seiten aktivieren abwechselnd eine Einheit, bis alle gehandelt haben.</translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one command, until all have acted.</source>
        <translation>Die Seiten aktivieren abwechselnd einen Verband, bis alle gehandelt haben.</translation>
    </message>
    <message>
        <source>All the sides play at once.</source>
        <translation>Alle Seiten spielen gleichzeitig.</translation>
    </message>
    <message>
        <source>The general adds his grade&apos;s bonus.</source>
        <translation>Der General addiert den Bonus seiner Stufe.</translation>
    </message>
    <message>
        <source>A unit costs 1 point, and each point counts as an activation.</source>
        <translation>Eine Einheit kostet 1 Punkt, und jeder Punkt zählt als Aktivierung.</translation>
    </message>
    <message>
        <source>Each die that is played is one activation, and units are fresh each go.</source>
        <translation>Jeder gespielte Würfel ist eine Aktivierung, und die Einheiten sind in jedem Zug wieder frisch.</translation>
    </message>
    <message>
        <source>Dice may be added together, up to %1, and played as one.</source>
        <translation>Würfel dürfen bis %1 addiert und als einer gespielt werden.</translation>
    </message>
    <message>
        <source>Each &quot;%1&quot; adds 1 to &quot;%2&quot;.</source>
        <translation>Jedes „%1“ erhöht „%2“ um 1.</translation>
    </message>
    <message>
        <source>With %1 or more dice that show &quot;%2&quot;, the side goes again. With %3 or more the turn ends, once the other dice are played. Nothing else ends it.</source>
        <translation>Zeigen %1 oder mehr Würfel „%2“, ist die Seite noch einmal am Zug. Bei %3 oder mehr endet die Runde, sobald die übrigen Würfel gespielt sind. Nichts anderes beendet sie.</translation>
    </message>
    <message numerus="yes">
        <source>A go that was kept has %n die(s) fewer.</source>
        <translation>
            <numerusform>Ein behaltener Zug hat %n Würfel weniger.</numerusform>
            <numerusform>Ein behaltener Zug hat %n Würfel weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each side rolls its commander&apos;s die.</source>
        <translation>Jede Seite wirft den Würfel ihres Befehlshabers.</translation>
    </message>
    <message>
        <source>Each side rolls a D%1.</source>
        <translation>Jede Seite wirft einen W%1.</translation>
    </message>
    <message>
        <source>Points come in rounds of %1, and no roll gives more than is left of its round.</source>
        <translation>Punkte gibt es in Abschnitten zu %1, und kein Wurf bringt mehr, als vom Abschnitt übrig ist.</translation>
    </message>
    <message>
        <source>The loser then has as many points.</source>
        <translation>Danach hat der Verlierer ebenso viele Punkte.</translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or under the target.</source>
        <translation>Eine Seite wählt eine Einheit und deckt eine Karte auf, die höchstens den Zielwert zeigen darf.</translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or over the target.</source>
        <translation>Eine Seite wählt eine Einheit und deckt eine Karte auf, die mindestens den Zielwert zeigen muss.</translation>
    </message>
    <message>
        <source>The total must be at or under the target.</source>
        <translation>Die Summe darf höchstens den Zielwert erreichen.</translation>
    </message>
    <message>
        <source>The total must be at or over the target.</source>
        <translation>Die Summe muss mindestens den Zielwert erreichen.</translation>
    </message>
    <message>
        <source>Each die at or under the target is an action.</source>
        <translation>Jeder Würfel bis zum Zielwert ist eine Aktion.</translation>
    </message>
    <message>
        <source>Each die at or over the target is an action.</source>
        <translation>Jeder Würfel ab dem Zielwert ist eine Aktion.</translation>
    </message>
    <message>
        <source>A failure stops only that unit.</source>
        <translation>Ein Fehlschlag stoppt nur diese Einheit.</translation>
    </message>
    <message>
        <source>A failure ends that command&apos;s go.</source>
        <translation>Ein Fehlschlag beendet den Zug dieses Verbands.</translation>
    </message>
    <message>
        <source>A failure ends the side&apos;s go.</source>
        <translation>Ein Fehlschlag beendet den Zug der Seite.</translation>
    </message>
    <message>
        <source>The commander may give any order himself, but his failure ends the side&apos;s go.</source>
        <translation>Der Befehlshaber darf jeden Befehl selbst geben, doch sein Fehlschlag beendet den Zug der Seite.</translation>
    </message>
    <message>
        <source>The target is its general&apos;s rating.</source>
        <translation>Zielwert ist der Führungswert ihres Generals.</translation>
    </message>
    <message>
        <source>To act again, it must beat its last card.</source>
        <translation>Um erneut zu handeln, muss sie ihre letzte Karte übertreffen.</translation>
    </message>
    <message>
        <source>The cards go back after the side&apos;s go.</source>
        <translation>Nach dem Zug der Seite kommen die Karten zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Each unit is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Jede Einheit erhält eine Karte aus einem gewöhnlichen Spiel mit %n Joker.</numerusform>
            <numerusform>Jede Einheit erhält eine Karte aus einem gewöhnlichen Spiel mit %n Jokern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each command is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Jeder Verband erhält eine Karte aus einem gewöhnlichen Spiel mit %n Joker.</numerusform>
            <numerusform>Jeder Verband erhält eine Karte aus einem gewöhnlichen Spiel mit %n Jokern.</numerusform>
        </translation>
    </message>
    <message>
        <source>They act from the aces down.</source>
        <translation>Gehandelt wird von den Assen abwärts.</translation>
    </message>
    <message>
        <source>They act from the kings down.</source>
        <translation>Gehandelt wird von den Königen abwärts.</translation>
    </message>
    <message>
        <source>Spades come first, then hearts, diamonds and clubs. Big armies get more packs, with ties at random.</source>
        <translation>Pik kommt zuerst, dann Herz, Karo und Kreuz. Große Armeen bekommen mehr Spiele, bei Gleichstand entscheidet das Los.</translation>
    </message>
    <message>
        <source>A joker acts first, the red before the black, or whenever it likes.</source>
        <translation>Ein Joker handelt zuerst, der rote vor dem schwarzen, oder wann er will.</translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later.</source>
        <translation>Wer aufgerufen wird, darf abwarten und später unterbrechen.</translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and says who acts as each is called.</source>
        <translation>Jede Seite hält ihre Karten geheim und sagt bei jedem Aufruf, wer handelt.</translation>
    </message>
    <message>
        <source>The pack is shuffled after a turn with a joker, or when it is too short to deal.</source>
        <translation>Gemischt wird nach einer Runde mit Joker, oder wenn die Karten nicht mehr reichen.</translation>
    </message>
    <message>
        <source>whoever has waited longest acts next</source>
        <translation>wer am längsten gewartet hat, handelt als Nächstes</translation>
    </message>
    <message>
        <source>a side plays whatever activates most units</source>
        <translation>eine Seite spielt, was die meisten Einheiten aktiviert</translation>
    </message>
    <message>
        <source>each point is an activation, however few the units</source>
        <translation>jeder Punkt ist eine Aktivierung, auch bei wenigen Einheiten</translation>
    </message>
    <message>
        <source>every die is played alone, and no token is spent</source>
        <translation>jeder Würfel wird einzeln gespielt, und kein Marker wird ausgegeben</translation>
    </message>
    <message>
        <source>every unit that a card allows acts, and then another is turned</source>
        <translation>jede Einheit, die eine Karte erlaubt, handelt, dann wird die nächste aufgedeckt</translation>
    </message>
    <message>
        <source>each unit tries once, in the order of the roster, with no modifier</source>
        <translation>jede Einheit versucht es einmal, in der Reihenfolge der Liste, ohne Modifikator</translation>
    </message>
    <message>
        <source>jokers act first, and nobody holds</source>
        <translation>Joker handeln zuerst, und niemand wartet ab</translation>
    </message>
    <message>
        <source>Taking it in turns</source>
        <translation>Abwechselnd ziehen</translation>
    </message>
    <message>
        <source>Rolling for points to spend</source>
        <translation>Punkte auswürfeln und ausgeben</translation>
    </message>
    <message>
        <source>Testing unit after unit</source>
        <translation>Einheit für Einheit testen</translation>
    </message>
    <message>
        <source>Dealing cards out, or holding a hand</source>
        <translation>Karten austeilen oder auf der Hand halten</translation>
    </message>
    <message>
        <source>Turning the top card</source>
        <translation>Die oberste Karte aufdecken</translation>
    </message>
    <message>
        <source>card %1 of the run, and changed by a house rule</source>
        <translation>Karte %1 der Serie, durch eine Hausregel geändert</translation>
    </message>
    <message numerus="yes">
        <source>it picks only %n unit(s)</source>
        <translation>
            <numerusform>sie gilt nur für %n Einheit</numerusform>
            <numerusform>sie gilt nur für %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>roll the %1.</source>
        <translation>wirf %1.</translation>
    </message>
    <message>
        <source>roll %1, and enter die %2 of %3.</source>
        <translation>wirf %1 und gib Würfel %2 von %3 ein.</translation>
    </message>
    <message>
        <source>%1 now commands %2.</source>
        <translation>%1 übernimmt den Befehl (%2).</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>nicht dran</translation>
    </message>
    <message>
        <source>%1: the go is ended.</source>
        <translation>%1: Der Zug ist beendet.</translation>
    </message>
    <message>
        <source>%1: holding.</source>
        <translation>%1: Abwarten.</translation>
    </message>
    <message>
        <source>%1: the same order again, %2.</source>
        <translation>%1: wieder derselbe Befehl, %2.</translation>
    </message>
    <message>
        <source>%1: gained &quot;%2&quot;.</source>
        <translation>%1: „%2“ erhalten.</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>a blunder</source>
        <translation>ein Patzer</translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation>%1 werfen</translation>
    </message>
    <message>
        <source>A tie: roll again</source>
        <translation>Gleichstand: noch einmal würfeln</translation>
    </message>
    <message>
        <source>Roll for the first go</source>
        <translation>Um den ersten Zug würfeln</translation>
    </message>
    <message>
        <source>who acts on this card?</source>
        <translation>wer handelt mit dieser Karte?</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>the order of play</source>
        <translation>die Zugreihenfolge</translation>
    </message>
    <message>
        <source>The hands are dealt</source>
        <translation>Die Karten sind verteilt</translation>
    </message>
    <message>
        <source>call the highest card</source>
        <translation>ruf die höchste Karte auf</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Teile die Karten aus</translation>
    </message>
    <message>
        <source>who goes first?</source>
        <translation>wer beginnt?</translation>
    </message>
    <message>
        <source>A card for %1</source>
        <translation>Eine Karte: %1</translation>
    </message>
    <message>
        <source>what is unspent activates units that have not acted</source>
        <translation>was übrig ist, aktiviert Einheiten, die noch nicht gehandelt haben</translation>
    </message>
    <message>
        <source>%1 of %2 spent</source>
        <translation>%1 von %2 ausgegeben</translation>
    </message>
    <message>
        <source>ended by the dice</source>
        <translation>durch die Würfel beendet</translation>
    </message>
    <message>
        <source>Roll for the points</source>
        <translation>Würfle um die Punkte</translation>
    </message>
    <message>
        <source>the go is ended</source>
        <translation>der Zug ist beendet</translation>
    </message>
    <message>
        <source>rating %1</source>
        <translation>Führungswert %1</translation>
    </message>
    <message>
        <source>Red joker</source>
        <translation>Roter Joker</translation>
    </message>
    <message>
        <source>Black joker</source>
        <translation>Schwarzer Joker</translation>
    </message>
    <message>
        <source>average die</source>
        <translation>Durchschnittswürfel</translation>
    </message>
    <message>
        <source>D%1</source>
        <translation>W%1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>An average die shows 2 to 5.</source>
        <translation>Ein Durchschnittswürfel zeigt 2 bis 5.</translation>
    </message>
    <message>
        <source>A turn passed %1 steps without ending, and was stopped. Make whatever ends a turn more likely.</source>
        <translation>Eine Runde hat %1 Schritte überschritten, ohne zu enden, und wurde abgebrochen. Mach das Rundenende wahrscheinlicher.</translation>
    </message>
    <message>
        <source>The table of blunders</source>
        <translation>Die Patzertabelle</translation>
    </message>
    <message>
        <source>The table of faces</source>
        <translation>Die Tabelle der Augenzahlen</translation>
    </message>
    <message>
        <source>The table of results</source>
        <translation>Die Ergebnistabelle</translation>
    </message>
    <message>
        <source>Phase %1 is not one go for each side, so a side cannot play it alone. Let the sides share each phase.</source>
        <translation>Phase %1 ist nicht ein Zug je Seite, also kann eine Seite sie nicht allein spielen. Lass die Seiten jede Phase gemeinsam spielen.</translation>
    </message>
    <message>
        <source>%1 has a gap: no line covers %2.</source>
        <translation>%1 hat eine Lücke: Keine Zeile deckt %2 ab.</translation>
    </message>
    <message>
        <source>%1 has an overlap: more than one line covers %2.</source>
        <translation>%1 hat eine Überschneidung: Mehrere Zeilen decken %2 ab.</translation>
    </message>
    <message>
        <source>There is nothing that a unit can try.</source>
        <translation>Es gibt nichts, was eine Einheit versuchen kann.</translation>
    </message>
    <message>
        <source>Some units would have no target. Add a line of targets that is for any unit.</source>
        <translation>Manche Einheiten hätten keinen Zielwert. Füge eine Zeile hinzu, die für jede Einheit gilt.</translation>
    </message>
    <message>
        <source>The grade %1 has no rating to test against.</source>
        <translation>Die Stufe %1 hat keinen Führungswert für den Test.</translation>
    </message>
    <message>
        <source>The turn would never end: it needs %1 dice that keep the go, and no roll can have so many.</source>
        <translation>Die Runde würde nie enden: Sie braucht %1 Würfel, die den Zug behalten, und so viele kann kein Wurf haben.</translation>
    </message>
    <message>
        <source>%1 has no number to test with.</source>
        <translation>%1 hat keine Zahl für den Test.</translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, and here no card does that.</source>
        <translation>%1 beendet die Runde oder mischt neu, und das tut hier keine Karte.</translation>
    </message>
    <message>
        <source>%1 steps &quot;%2&quot;, which is not one of the counters.</source>
        <translation>%1 erhöht „%2“, doch das ist keiner der Zähler.</translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot;: only a counter that each side has can be spent.</source>
        <translation>Niemand kann „%1“ ausgeben: Das geht nur bei einem Zähler, den jede Seite hat.</translation>
    </message>
    <message>
        <source>Nobody can spend %2 of &quot;%1&quot;: it never holds so many.</source>
        <translation>Niemand kann %2 von „%1“ ausgeben: So viel kommt nie zusammen.</translation>
    </message>
    <message>
        <source>Nobody can spend or use &quot;%1&quot;: no card or die steps it.</source>
        <translation>Niemand kann „%1“ ausgeben oder nutzen: Keine Karte und kein Würfel erhöht den Zähler.</translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot; in that way: it needs sides&apos; own cards, turned from a pile.</source>
        <translation>Niemand kann „%1“ so ausgeben: Dazu braucht es eigene Karten der Seiten, von einem Stapel aufgedeckt.</translation>
    </message>
    <message>
        <source>A choice of orders, or a test to obey, needs sides&apos; own cards, turned from a pile.</source>
        <translation>Eine Befehlswahl oder ein Befehlstest braucht eigene Karten der Seiten, von einem Stapel aufgedeckt.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each general</source>
        <translation>
            <numerusform>%n Karte je General</numerusform>
            <numerusform>%n Karten je General</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn has %n phase(s).</source>
        <translation>
            <numerusform>Eine Runde hat %n Phase.</numerusform>
            <numerusform>Eine Runde hat %n Phasen.</numerusform>
        </translation>
    </message>
    <message>
        <source>One side plays them all, and then the next.</source>
        <translation>Eine Seite spielt sie alle, dann die nächste.</translation>
    </message>
    <message>
        <source>Units are fresh again in each.</source>
        <translation>In jeder sind die Einheiten wieder frisch.</translation>
    </message>
    <message>
        <source>A unit that has acted in one is not fresh in the next.</source>
        <translation>Eine Einheit, die in einer gehandelt hat, ist in der nächsten nicht frisch.</translation>
    </message>
    <message>
        <source>The sides take it in turns to start.</source>
        <translation>Die Seiten beginnen abwechselnd.</translation>
    </message>
    <message>
        <source>Whoever finished first starts the next turn.</source>
        <translation>Wer zuerst fertig war, beginnt die nächste Runde.</translation>
    </message>
    <message>
        <source>Each turn the sides roll a D%1.</source>
        <translation>Jede Runde werfen die Seiten einen W%1.</translation>
    </message>
    <message>
        <source>Each turn each side rolls its commander&apos;s die.</source>
        <translation>Jede Runde wirft jede Seite den Würfel ihres Befehlshabers.</translation>
    </message>
    <message>
        <source>Each turn each side rolls a D%1, and adds its commander&apos;s bonus.</source>
        <translation>Jede Runde wirft jede Seite einen W%1 und addiert den Bonus ihres Befehlshabers.</translation>
    </message>
    <message>
        <source>The winner says who goes first, and a tie is rolled again.</source>
        <translation>Der Gewinner bestimmt, wer beginnt; bei Gleichstand wird neu gewürfelt.</translation>
    </message>
    <message>
        <source>The winner goes first, and a tie is rolled again.</source>
        <translation>Der Gewinner beginnt; bei Gleichstand wird neu gewürfelt.</translation>
    </message>
    <message>
        <source>The count starts again each go.</source>
        <translation>Die Zählung beginnt mit jedem Zug neu.</translation>
    </message>
    <message>
        <source>The count starts again each phase.</source>
        <translation>Die Zählung beginnt mit jeder Phase neu.</translation>
    </message>
    <message>
        <source>The count starts again each turn.</source>
        <translation>Die Zählung beginnt mit jeder Runde neu.</translation>
    </message>
    <message>
        <source>At the limit it starts again, and gives a &quot;%1&quot; to keep.</source>
        <translation>An der Grenze beginnt sie neu und bringt „%1“ zum Aufheben.</translation>
    </message>
    <message>
        <source>A card that picks units is for those alone, and for all of them if it has no number.</source>
        <translation>Eine Karte, die Einheiten auswählt, gilt nur für diese, und ohne Zahl für sie alle.</translation>
    </message>
    <message>
        <source>a bonus of %1</source>
        <translation>ein Bonus von %1</translation>
    </message>
    <message>
        <source>%1 for the general</source>
        <translation>%1 für den General</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>the go is kept</source>
        <translation>der Zug wird behalten</translation>
    </message>
    <message>
        <source>the turn ends once these are played</source>
        <translation>danach endet die Runde</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>the turn ends</source>
        <translation>die Runde endet</translation>
    </message>
    <message>
        <source>cut to the limit</source>
        <translation>auf die Grenze gekürzt</translation>
    </message>
    <message>
        <source>Blunder! %1</source>
        <translation>Patzer! %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>misslungen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>the command&apos;s go ends</source>
        <translation>der Zug des Verbands endet</translation>
    </message>
    <message>
        <source>the side&apos;s go ends</source>
        <translation>der Zug der Seite endet</translation>
    </message>
    <message>
        <source>turned %1, needed %2</source>
        <translation>%1 aufgedeckt, nötig: %2</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>Abstand %1</translation>
    </message>
    <message numerus="yes">
        <source>no unit has acted for %n enemy go(es)</source>
        <translation>
            <numerusform>seit %n gegnerischen Zug hat keine Einheit gehandelt</numerusform>
            <numerusform>seit %n gegnerischen Zügen hat keine Einheit gehandelt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n activation(s) in three goes</source>
        <translation>
            <numerusform>nur %n Aktivierung in drei Zügen</numerusform>
            <numerusform>nur %n Aktivierungen in drei Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under strength</source>
        <translation>%1 unter Sollstärke</translation>
    </message>
    <message>
        <source>A unit acts only once a phase.</source>
        <translation>Eine Einheit handelt nur einmal pro Phase.</translation>
    </message>
    <message>
        <source>A phase ends once every unit has acted, and the cards are shuffled again.</source>
        <translation>Eine Phase endet, sobald jede Einheit gehandelt hat, und die Karten werden neu gemischt.</translation>
    </message>
    <message>
        <source>A phase ends with the last card, and the cards are shuffled again.</source>
        <translation>Eine Phase endet mit der letzten Karte, und die Karten werden neu gemischt.</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Anhang</translation>
    </message>
    <message>
        <source>Recorded with Galloper. The seed was %1.</source>
        <translation>Aufgezeichnet mit Galloper. Der Startwert war %1.</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>%1 ab Runde %2</translation>
    </message>
    <message>
        <source>The lead in activations</source>
        <translation>Vorsprung an Aktivierungen</translation>
    </message>
    <message>
        <source>Activations, against the average</source>
        <translation>Aktivierungen, gemessen am Schnitt</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 vorn</translation>
    </message>
    <message>
        <source>Strength left</source>
        <translation>Verbliebene Stärke</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Der Ausgang</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>Der Stand</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>In command: %1</source>
        <translation>Oberbefehl: %1</translation>
    </message>
    <message>
        <source>In command: %1 (%2)</source>
        <translation>Oberbefehl: %1 (%2)</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a figure and a side</comment>
        <translation>%1 für die Seite „%2“</translation>
    </message>
    <message>
        <source>Victories: %1.</source>
        <translation>Siege: %1.</translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation>Unentschieden: %1.</translation>
    </message>
    <message>
        <source>Strength before and after each battle</source>
        <translation>Stärke vor und nach jeder Schlacht</translation>
    </message>
    <message>
        <source>%1, and what followed</source>
        <translation>%1, und was danach kam</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n battle(s)</source>
        <translation>
            <numerusform>Eine Reihe aus %n Schlacht</numerusform>
            <numerusform>Eine Reihe aus %n Schlachten</numerusform>
        </translation>
    </message>
    <message>
        <source>continued</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>The sides took their goes in order, and nothing more was recorded.</source>
        <translation>Die Seiten zogen der Reihe nach; mehr wurde nicht festgehalten.</translation>
    </message>
    <message>
        <source>There was little to choose in activations: %1.</source>
        <translation>Bei den Aktivierungen gab es kaum einen Unterschied: %1.</translation>
    </message>
    <message>
        <source>The sides kept pace in activations, with %1.</source>
        <translation>Bei den Aktivierungen hielten die Seiten Schritt: %1.</translation>
    </message>
    <message>
        <source>Activations were evenly shared: %1.</source>
        <translation>Die Aktivierungen waren gleichmäßig verteilt: %1.</translation>
    </message>
    <message>
        <source>Activations came to %1.</source>
        <translation>Die Aktivierungen verteilten sich so: %1.</translation>
    </message>
    <message>
        <source>%1 had the better of every turn, with %2 in all against %3.</source>
        <translation>Die Seite „%1“ lag in jeder Runde vorn, mit insgesamt %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 set the pace, with %2 against %3.</source>
        <translation>Die Seite „%1“ gab das Tempo vor, mit %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 made the running, with %2 against %3.</source>
        <translation>Die Seite „%1“ machte das Spiel, mit %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 got more done, with %2 against %3.</source>
        <translation>Die Seite „%1“ kam öfter zum Zug, mit %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 had the first go.</source>
        <translation>Die Seite „%1“ hatte den ersten Zug.</translation>
    </message>
    <message>
        <source>%1 had the first go in every turn.</source>
        <translation>Die Seite „%1“ hatte in jeder Runde den ersten Zug.</translation>
    </message>
    <message>
        <source>%1 had the first go in %2 turns out of %3.</source>
        <translation>Die Seite „%1“ hatte in %2 von %3 Runden den ersten Zug.</translation>
    </message>
    <message>
        <source>%1 brought %2 into action.</source>
        <translation>Die Seite „%1“ setzte %2 ein.</translation>
    </message>
    <message>
        <source>%1 called on %2.</source>
        <translation>Die Seite „%1“ griff auf %2 zurück.</translation>
    </message>
    <message>
        <source>%1 called most often on %2.</source>
        <translation>Die Seite „%1“ setzte am häufigsten %2 ein.</translation>
    </message>
    <message>
        <source>%1 leaned hardest on %2.</source>
        <translation>Die Seite „%1“ stützte sich vor allem auf %2.</translation>
    </message>
    <message>
        <source>%1 made most use of %2.</source>
        <translation>Die Seite „%1“ verlangte am meisten von %2.</translation>
    </message>
    <message>
        <source>%1 in turn %2</source>
        <translation>%1 in Runde %2</translation>
    </message>
    <message>
        <source>Fresh troops reached %1: %2.</source>
        <translation>Die Seite „%1“ erhielt Verstärkung: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Chance brought %1.</source>
        <translation>Der Zufall brachte %1.</translation>
    </message>
    <message>
        <source>The chance deck turned up %1.</source>
        <translation>Aus dem Ereignisdeck zog man %1.</translation>
    </message>
    <message>
        <source>All this passed without loss.</source>
        <translation>All das ging ohne Verluste ab.</translation>
    </message>
    <message>
        <source>No side lost any strength.</source>
        <translation>Keine Seite büßte an Stärke ein.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n of these turns passed without loss.</source>
        <translation>
            <numerusform>Die erste dieser Runden blieb ohne Verluste.</numerusform>
            <numerusform>Die ersten %n dieser Runden blieben ohne Verluste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Totals and luck</source>
        <translation>Summen und Glück</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The rules were changed.</source>
        <translation>Die Regeln wurden geändert.</translation>
    </message>
    <message>
        <source>%1 was wounded in turn %2.</source>
        <translation>%1 wurde in Runde %2 verwundet.</translation>
    </message>
    <message>
        <source>%1 was killed in turn %2.</source>
        <translation>%1 fiel in Runde %2.</translation>
    </message>
    <message>
        <source>%1 was captured in turn %2.</source>
        <translation>%1 geriet in Runde %2 in Gefangenschaft.</translation>
    </message>
    <message>
        <source>%1 fled the field in turn %2.</source>
        <translation>%1 floh in Runde %2 vom Feld.</translation>
    </message>
    <message>
        <source>%1, in command of %2,</source>
        <translation>%1, an der Spitze der Seite „%2“,</translation>
    </message>
    <message>
        <source>%1, a general of %2,</source>
        <translation>%1, General der Seite „%2“,</translation>
    </message>
    <message>
        <source>%1 took over.</source>
        <translation>%1 übernahm.</translation>
    </message>
    <message>
        <source>From turn %1 the game went on under other rules: %2.</source>
        <translation>Ab Runde %1 galten andere Regeln: %2.</translation>
    </message>
    <message>
        <source>The rules were changed for turn %1.</source>
        <translation>Zur Runde %1 wurden die Regeln geändert.</translation>
    </message>
    <message>
        <source>Exhaustion overtakes %1</source>
        <translation>%1: erschöpft</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>%1 wird verwundet</translation>
    </message>
    <message>
        <source>The death of %1</source>
        <translation>%1 fällt</translation>
    </message>
    <message>
        <source>The capture of %1</source>
        <translation>%1 gerät in Gefangenschaft</translation>
    </message>
    <message>
        <source>The flight of %1</source>
        <translation>%1 flieht</translation>
    </message>
    <message>
        <source>The end of %1</source>
        <translation>%1: das Ende</translation>
    </message>
    <message>
        <source>A blunder by %1</source>
        <translation>%1: ein Patzer</translation>
    </message>
    <message>
        <source>Fresh troops for %1</source>
        <translation>%1: Verstärkung</translation>
    </message>
    <message>
        <source>%1 takes command</source>
        <translation>%1 übernimmt den Befehl</translation>
    </message>
    <message>
        <source>Hard going for %1</source>
        <translation>%1: schwere Stunden</translation>
    </message>
    <message>
        <source>More losses for %1</source>
        <translation>%1: weitere Verluste</translation>
    </message>
    <message>
        <source>Losses all round</source>
        <translation>Verluste ringsum</translation>
    </message>
    <message>
        <source>%1 to the fore</source>
        <translation>%1: im Vorteil</translation>
    </message>
    <message>
        <source>A good spell for %1</source>
        <translation>%1: gute Runden</translation>
    </message>
    <message>
        <source>A lull</source>
        <translation>Eine Atempause</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Kopf an Kopf</translation>
    </message>
    <message>
        <source>In turn %1 came the best run of the day for %2: %3 without reply.</source>
        <translation>In Runde %1 hatte die Seite „%2“ ihre beste Serie des Tages: %3 ohne Antwort.</translation>
    </message>
    <message>
        <source>In turn %1, %2 strung together %3 without reply.</source>
        <translation>In Runde %1 reihte die Seite „%2“ %3 ohne Antwort aneinander.</translation>
    </message>
    <message>
        <source>In turn %1, %2 took command of %3.</source>
        <translation>In Runde %1 übernahm %2 den Befehl über die Seite „%3“.</translation>
    </message>
    <message>
        <source>In turn %1, %2 reached the point of exhaustion.</source>
        <translation>In Runde %1 war die Seite „%2“ erschöpft.</translation>
    </message>
    <message>
        <source>By turn %1 the losses had left %2 exhausted.</source>
        <translation>In Runde %1 hatten die Verluste die Seite „%2“ erschöpft.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 into the attack.</source>
        <translation>In Runde %1 trieb ein Patzer %2 zum Angriff.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 back.</source>
        <translation>In Runde %1 warf ein Patzer %2 zurück.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder kept %2 standing.</source>
        <translation>In Runde %1 hielt ein Patzer %2 auf der Stelle.</translation>
    </message>
    <message>
        <source>In turn %1 the counter “%2” reached its limit.</source>
        <translation>In Runde %1 erreichte der Zähler „%2“ seine Grenze.</translation>
    </message>
    <message>
        <source>A run of %1 for %2</source>
        <translation>%2: eine Serie von %1</translation>
    </message>
    <message>
        <source>Chance brings “%1”</source>
        <translation>Der Zufall bringt „%1“</translation>
    </message>
    <message>
        <source>The counter “%1” reaches its limit</source>
        <translation>Der Zähler „%1“ erreicht seine Grenze</translation>
    </message>
    <message>
        <source>The rules change</source>
        <translation>Die Regeln ändern sich</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>The tide turns</source>
        <translation>Das Blatt wendet sich</translation>
    </message>
    <message>
        <source>Opening moves</source>
        <translation>Der Auftakt</translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>The fight goes on</source>
        <translation>Der Kampf geht weiter</translation>
    </message>
    <message>
        <source>all from %1</source>
        <translation>allein bei %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>strength lost, and by whom</comment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <comment>strength lost</comment>
        <translation>%1 anderswo</translation>
    </message>
    <message>
        <source>%1 lost %2</source>
        <translation>Die Seite „%1“ verlor %2</translation>
    </message>
    <message>
        <source>The fighting cost %1 %2</source>
        <translation>Die Kämpfe kosteten die Seite „%1“ %2</translation>
    </message>
    <message>
        <source>Losses for %1 came to %2</source>
        <translation>Die Verluste der Seite „%1“ beliefen sich auf %2</translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <comment>a loss, and its unit</comment>
        <translation>%1, bei %2.</translation>
    </message>
    <message>
        <source>The worst of it fell on %1.</source>
        <translation>Am härtesten traf es %1.</translation>
    </message>
    <message>
        <source>No unit suffered more than %1.</source>
        <translation>Keine Einheit litt mehr als %1.</translation>
    </message>
    <message>
        <source>%1 (turn %2)</source>
        <translation>%1 (Runde %2)</translation>
    </message>
    <message>
        <source>Turn %1 cost %2 the last of %3.</source>
        <translation>Runde %1 brachte auf der Seite „%2“ das Ende für %3.</translation>
    </message>
    <message>
        <source>%1 won back some strength.</source>
        <translation>Bei %1 kehrte etwas Stärke zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n still to arrive</source>
        <translation>
            <numerusform>%n noch im Anmarsch</numerusform>
            <numerusform>%n noch im Anmarsch</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 took the field with %2.</source>
        <translation>Die Seite „%1“ zog mit %2 ins Feld.</translation>
    </message>
    <message>
        <source>%1 brought %2 to the battle.</source>
        <translation>Die Seite „%1“ führte %2 in die Schlacht.</translation>
    </message>
    <message>
        <source>Opposite stood %1, with %2.</source>
        <translation>Gegenüber stand die Seite „%1“, mit %2.</translation>
    </message>
    <message>
        <source>%1 answered with %2.</source>
        <translation>Die Seite „%1“ antwortete mit %2.</translation>
    </message>
    <message>
        <source>On the other side came %1, with %2.</source>
        <translation>Von drüben kam die Seite „%1“, mit %2.</translation>
    </message>
    <message>
        <source>Against them all stood %1, with %2.</source>
        <translation>Gegen sie alle stand die Seite „%1“, mit %2.</translation>
    </message>
    <message>
        <source>The fourth army, also on its own, came from %1: %2.</source>
        <translation>Das vierte Heer, auch auf sich gestellt, bot die Seite „%1“ auf: %2.</translation>
    </message>
    <message>
        <source>Beside %1 stood %2, with %3.</source>
        <translation>Neben der Seite „%1“ stand die Seite „%2“, mit %3.</translation>
    </message>
    <message>
        <source>%1 won after %2, in spite of the heavier losses: %3 of the army against %4.</source>
        <translation>Die Seite „%1“ siegte nach %2, trotz der höheren Verluste: %3 des Heeres gegen %4.</translation>
    </message>
    <message>
        <source>%1 won after %2, for the loss of %3 of the army against %4.</source>
        <translation>Die Seite „%1“ siegte nach %2 und verlor dabei %3 des Heeres, gegen %4.</translation>
    </message>
    <message>
        <source>%1 won after %2.</source>
        <translation>Die Seite „%1“ siegte nach %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>after so many</comment>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1 the battle was drawn.</source>
        <translation>Nach %1 endete die Schlacht unentschieden.</translation>
    </message>
    <message>
        <source>The battle stands in turn %1, with no result yet.</source>
        <translation>Die Schlacht steht in Runde %1, noch ohne Ergebnis.</translation>
    </message>
    <message>
        <source>The turning point was turn %1, the worst of the day for %2, with %3 lost.</source>
        <translation>Der Wendepunkt war Runde %1, die schlimmste des Tages für die Seite „%2“, die darin %3 verlor.</translation>
    </message>
    <message>
        <source>The hardest turn was turn %1 for %2, with %3 lost.</source>
        <translation>Am härtesten war Runde %1 für die Seite „%2“, die darin %3 verlor.</translation>
    </message>
    <message>
        <source>%1 led in activations at the end of the first turn, and of every turn after it.</source>
        <translation>Die Seite „%1“ lag am Ende der ersten und jeder weiteren Runde bei den Aktivierungen vorn.</translation>
    </message>
    <message>
        <source>In turn %1, %2 took the lead in activations, and kept it.</source>
        <translation>In Runde %1 ging die Seite „%2“ bei den Aktivierungen in Führung und behielt sie.</translation>
    </message>
    <message>
        <source>%1 was wounded</source>
        <translation>%1 wurde verwundet</translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation>%1 fiel</translation>
    </message>
    <message>
        <source>%1 was captured</source>
        <translation>%1 geriet in Gefangenschaft</translation>
    </message>
    <message>
        <source>%1 fled</source>
        <translation>%1 floh</translation>
    </message>
    <message>
        <source>No general fell.</source>
        <translation>Kein General kam zu Schaden.</translation>
    </message>
    <message>
        <source>Of the generals, %1; the rest came through.</source>
        <translation>Zu den Generälen: %1; die übrigen kamen davon.</translation>
    </message>
    <message>
        <source>Of the generals, %1.</source>
        <translation>Zu den Generälen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The unit of the day was %1, in action %n time(s).</source>
        <translation>
            <numerusform>Die Einheit des Tages hieß %1, %n-mal im Einsatz.</numerusform>
            <numerusform>Die Einheit des Tages hieß %1, %n-mal im Einsatz.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 never got a go.</source>
        <translation>Die Seite „%1“ kam nie zum Zug.</translation>
    </message>
    <message>
        <source>The countdown gave the attack to %1.</source>
        <translation>Der Countdown machte die Seite „%1“ zum Angreifer.</translation>
    </message>
    <message>
        <source>New: “%1”</source>
        <translation>Neu: „%1“</translation>
    </message>
    <message>
        <source>Dropped: “%1”</source>
        <translation>Gestrichen: „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n strength point(s)</source>
        <translation>
            <numerusform>%n Stärkepunkt</numerusform>
            <numerusform>%n Stärkepunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns %1–%2</source>
        <translation>Runden %1–%2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 megapixels</source>
        <translation>es liegt über der Grenze von %1 Megapixeln</translation>
    </message>
    <message>
        <source>it is damaged, or an animation</source>
        <translation>es ist beschädigt oder eine Animation</translation>
    </message>
    <message>
        <source>%1 had %2 against %3, but came off worse.</source>
        <translation>Die Seite „%1“ hatte %2 gegen %3, kam aber schlechter davon.</translation>
    </message>
    <message>
        <source>It did %1 little good to have %2 against %3.</source>
        <translation>Es half der Seite „%1“ wenig, %2 gegen %3 zu haben.</translation>
    </message>
    <message>
        <source>%1 brought %2 into action, among others.</source>
        <translation>Die Seite „%1“ setzte unter anderem %2 ein.</translation>
    </message>
    <message>
        <source>%1 lost the last of %2.</source>
        <translation>Die Seite „%1“ verlor %2 ganz.</translation>
    </message>
    <message>
        <source>In turn %1, %2 lost the last of %3.</source>
        <translation>In Runde %1 verlor die Seite „%2“ %3 ganz.</translation>
    </message>
    <message>
        <source>That was the end of %1.</source>
        <translation>Das war das Ende für %1.</translation>
    </message>
    <message>
        <source>%1 won after %2. No losses were recorded, and in activations it was %3 against %4.</source>
        <translation>Die Seite „%1“ siegte nach %2. Verluste wurden nicht festgehalten, und bei den Aktivierungen stand es %3 gegen %4.</translation>
    </message>
    <message>
        <source>The tide turned in turn %1. %2 began it the harder hit, but lost %3 in it against %4, and never fell behind again.</source>
        <translation>Das Blatt wendete sich in Runde %1. Die Seite „%2“ begann sie schwerer getroffen, verlor darin aber %3 gegen %4 und geriet nie mehr in Rückstand.</translation>
    </message>
    <message>
        <source>Luck was fairly even: no side did much better or worse for activations than these rules usually allow.</source>
        <translation>Das Glück war recht gleich verteilt: Keine Seite hatte viel mehr oder weniger Aktivierungen, als diese Regeln sonst bringen.</translation>
    </message>
    <message>
        <source>Luck was kind to %1, with about %2 more than these rules usually give.</source>
        <translation>Das Glück meinte es gut mit der Seite „%1“: etwa %2 mehr, als diese Regeln sonst bringen.</translation>
    </message>
    <message>
        <source>The cards were kind to %1, with about %2 more than these rules usually give.</source>
        <translation>Die Karten meinten es gut mit der Seite „%1“: etwa %2 mehr, als diese Regeln sonst bringen.</translation>
    </message>
    <message>
        <source>Luck was hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation>Die Seite „%1“ hatte Pech: etwa %2 weniger, als diese Regeln sonst bringen.</translation>
    </message>
    <message>
        <source>The cards were hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation>Die Karten meinten es schlecht mit der Seite „%1“: etwa %2 weniger, als diese Regeln sonst bringen.</translation>
    </message>
    <message>
        <source>No empty transport is free there. Right-click a sea to send for one.</source>
        <translation>Dort ist kein leerer Transporter frei. Mit einem Rechtsklick auf ein Meer rufst du einen.</translation>
    </message>
    <message numerus="yes">
        <source>The muster brings %n stand(s): %1.</source>
        <translation>
            <numerusform>Die Aushebung bringt %n Base: %1.</numerusform>
            <numerusform>Die Aushebung bringt %n Basen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raised again, for %n point(s): %1.</source>
        <translation>
            <numerusform>Neu aufgestellt, für %n Punkt: %1.</numerusform>
            <numerusform>Neu aufgestellt, für %n Punkte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty one sails home by itself, unless it is sent elsewhere.</source>
        <translation>Ein leerer segelt von selbst heim, wenn er nicht anderswohin geschickt wird.</translation>
    </message>
    <message>
        <source>An empty one is ready at any coast.</source>
        <translation>Ein leerer steht an jeder Küste bereit.</translation>
    </message>
    <message numerus="yes">
        <source>At the start of a go, %n point(s) raise the largest lost stand again.</source>
        <translation>
            <numerusform>Zu Beginn eines Zugs stellt %n Punkt die größte verlorene Base neu auf.</numerusform>
            <numerusform>Zu Beginn eines Zugs stellen %n Punkte die größte verlorene Base neu auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Points to raise a stand (0: never)</source>
        <translation>Punkte für eine neue Base (0: nie)</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 Runden</translation>
    </message>
    <message>
        <source>A crown marks a capital, and a star a resource town, in its holder&apos;s colour. A counter shows an army: its general&apos;s rating in a circle, each stand&apos;s figures, and a gun.</source>
        <translation>Eine Krone steht für eine Hauptstadt, ein Stern für eine Rohstoffstadt, in der Farbe ihres Besitzers. Ein Spielstein zeigt eine Armee: den Wert ihres Generals im Kreis, die Figuren jeder Base und ein Geschütz.</translation>
    </message>
    <message>
        <source>What is grey lies out of sight.</source>
        <translation>Was grau ist, liegt außer Sicht.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Macht</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Gewonnene Schlachten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>Dienstbuch</translation>
    </message>
    <message>
        <source>Yet to muster</source>
        <translation>Noch nicht ausgehoben</translation>
    </message>
    <message>
        <source>Left the war</source>
        <translation>Ausgeschieden</translation>
    </message>
    <message>
        <source>A war diary</source>
        <translation>Ein Kriegstagebuch</translation>
    </message>
    <message>
        <source>As far as it is known to %1</source>
        <translation>Soweit es der Seite „%1“ bekannt ist</translation>
    </message>
    <message>
        <source>At the end of turn %1</source>
        <translation>Am Ende von Runde %1</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Wie es endete</translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation>Wie es steht</translation>
    </message>
    <message>
        <source>The forces of %1</source>
        <translation>Die Truppen: %1</translation>
    </message>
    <message>
        <source>Victory for %1 in turn %2, by concession</source>
        <translation>Sieg für die Seite „%1“ in Runde %2, durch Aufgabe</translation>
    </message>
    <message numerus="yes">
        <source>Victory for %1 in turn %2, with %n resource town(s)</source>
        <translation>
            <numerusform>Sieg für die Seite „%1“ in Runde %2, mit %n Rohstoffstadt</numerusform>
            <numerusform>Sieg für die Seite „%1“ in Runde %2, mit %n Rohstoffstädten</numerusform>
        </translation>
    </message>
    <message>
        <source>The umpire puts %1 in %2.</source>
        <translation>Der Schiedsrichter stellt %1 nach %2.</translation>
    </message>
    <message>
        <source>The umpire adds %1 in %2.</source>
        <translation>Der Schiedsrichter fügt in %2 hinzu: %1.</translation>
    </message>
    <message>
        <source>The umpire removes %1 from %2.</source>
        <translation>Der Schiedsrichter entfernt %1 aus %2.</translation>
    </message>
    <message>
        <source>The umpire changes the losses of %1 in %2.</source>
        <translation>Der Schiedsrichter ändert die Verluste von %1 in %2.</translation>
    </message>
    <message>
        <source>The umpire changes the rules.</source>
        <translation>Der Schiedsrichter ändert die Regeln.</translation>
    </message>
    <message>
        <source>This power has no ships.</source>
        <translation>Diese Macht hat keine Schiffe.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of foot</source>
        <translation>
            <numerusform>%n Base Fußvolk</numerusform>
            <numerusform>%n Basen Fußvolk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of horse</source>
        <translation>
            <numerusform>%n Base Reiterei</numerusform>
            <numerusform>%n Basen Reiterei</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too far for one march, or an enemy is in the way.</source>
        <translation>Das ist zu weit für einen Marsch, oder ein Feind steht im Weg.</translation>
    </message>
    <message>
        <source>Another power&apos;s capital cannot be entered.</source>
        <translation>Die Hauptstadt einer anderen Macht kann nicht betreten werden.</translation>
    </message>
    <message>
        <source>That army has no way there.</source>
        <translation>Für diese Armee führt kein Weg dorthin.</translation>
    </message>
    <message>
        <source>Finish the fight first, or undo it.</source>
        <translation>Beende erst den Kampf, oder nimm ihn zurück.</translation>
    </message>
    <message>
        <source>A power can have at most %1 of each arm.</source>
        <translation>Eine Macht kann höchstens %1 von jeder Gattung haben.</translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation>Wenn alle verbündet sind, gibt es keinen Gegner.</translation>
    </message>
    <message>
        <source>Roll a D100 for the score.</source>
        <translation>Wirf einen W100 für die Wertung.</translation>
    </message>
    <message>
        <source>Roll a D100 for %2 (%1): %3 or less.</source>
        <translation>Wirf einen W100 für %2 (%1): %3 oder weniger.</translation>
    </message>
    <message>
        <source>Victory for %1 at %2 (%3).</source>
        <translation>Sieg für die Seite „%1“ bei %2 (%3).</translation>
    </message>
    <message>
        <source>%2 (%1): destroyed.</source>
        <translation>%2 (%1): vernichtet.</translation>
    </message>
    <message numerus="yes">
        <source>A transport is bought, for %n point(s).</source>
        <translation>
            <numerusform>Ein Transporter wird gekauft, für %n Punkt.</numerusform>
            <numerusform>Ein Transporter wird gekauft, für %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded, and left the war.</source>
        <translation>Die Seite „%1“ gab auf und schied aus dem Krieg aus.</translation>
    </message>
    <message>
        <source>In turn %1, %2 drove %3 out of %4.</source>
        <translation>In Runde %1 vertrieb die Seite „%2“ die Seite „%3“ aus %4.</translation>
    </message>
    <message>
        <source>%4 fell to %2 in turn %1, and %3 had to fall back.</source>
        <translation>%4 fiel in Runde %1 an die Seite „%2“, und die Seite „%3“ musste weichen.</translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and won.</source>
        <translation>In Runde %1 griff die Seite „%2“ die Seite „%3“ bei %4 an und siegte.</translation>
    </message>
    <message>
        <source>In turn %1, %3 held %4 against %2.</source>
        <translation>In Runde %1 hielt die Seite „%3“ %4 gegen die Seite „%2“.</translation>
    </message>
    <message>
        <source>An attack by %2 on %4 was thrown back by %3 in turn %1.</source>
        <translation>Einen Angriff der Seite „%2“ auf %4 schlug die Seite „%3“ in Runde %1 zurück.</translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and lost.</source>
        <translation>In Runde %1 griff die Seite „%2“ die Seite „%3“ bei %4 an und unterlag.</translation>
    </message>
    <message>
        <source>It was fought out on the table.</source>
        <translation>Das wurde auf dem Tisch ausgefochten.</translation>
    </message>
    <message>
        <source>%1 lost %2 there.</source>
        <translation>Die Seite „%1“ verlor dort %2.</translation>
    </message>
    <message>
        <source>In turn %1, %2 made a first landing, at %3.</source>
        <translation>In Runde %1 landete die Seite „%2“ zum ersten Mal, bei %3.</translation>
    </message>
    <message>
        <source>In turn %1, %2 conceded and left the war.</source>
        <translation>In Runde %1 gab die Seite „%2“ auf und schied aus dem Krieg aus.</translation>
    </message>
    <message>
        <source>Without a fight, %1 took %2.</source>
        <translation>Kampflos nahm die Seite „%1“ %2.</translation>
    </message>
    <message numerus="yes">
        <source>The umpire stepped in %n time(s).</source>
        <translation>
            <numerusform>Der Schiedsrichter griff %n-mal ein.</numerusform>
            <numerusform>Der Schiedsrichter griff %n-mal ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, played by the computer, had %2.</source>
        <translation>Die Seite „%1“, vom Computer geführt, hatte %2.</translation>
    </message>
    <message>
        <source>%1 had %2.</source>
        <translation>Die Seite „%1“ hatte %2.</translation>
    </message>
    <message numerus="yes">
        <source>The sides were %1 against %2, with %n resource town(s) at stake.</source>
        <translation>
            <numerusform>Es hieß %1 gegen %2, und es ging um %n Rohstoffstadt.</numerusform>
            <numerusform>Es hieß %1 gegen %2, und es ging um %n Rohstoffstädte.</numerusform>
        </translation>
    </message>
    <message>
        <source> against </source>
        <translation> gegen </translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Runden %1 bis %2</translation>
    </message>
    <message>
        <source>The armies march</source>
        <translation>Die Armeen marschieren</translation>
    </message>
    <message>
        <source>Gains for %1</source>
        <translation>%1: Gewinne</translation>
    </message>
    <message>
        <source>Nobody gets ahead</source>
        <translation>Niemand kommt voran</translation>
    </message>
    <message>
        <source>Towns held after that: %1.</source>
        <translation>Städte danach: %1.</translation>
    </message>
    <message numerus="yes">
        <source>No regiment won more often than %1 (%2), with %n victory(s).</source>
        <translation>
            <numerusform>Kein Regiment siegte öfter als %1 (%2), mit %n Sieg.</numerusform>
            <numerusform>Kein Regiment siegte öfter als %1 (%2), mit %n Siegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroyed at %1 (turn %2)</source>
        <translation>Vernichtet bei %1 (Runde %2)</translation>
    </message>
    <message>
        <source>Won at %1 (turn %2)</source>
        <translation>Sieg bei %1 (Runde %2)</translation>
    </message>
    <message>
        <source>Beaten at %1 (turn %2)</source>
        <translation>Niederlage bei %1 (Runde %2)</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Transports are unlimited for %1.</source>
        <translation>Transporter sind unbegrenzt für die Seite „%1“.</translation>
    </message>
    <message>
        <source>Transports for %1: %2 at first, and %3 more each turn, up to %4.</source>
        <translation>Transporter für die Seite „%1“: anfangs %2, und %3 mehr je Runde, bis zu %4.</translation>
    </message>
    <message numerus="yes">
        <source>One more can be bought for %n point(s).</source>
        <translation>
            <numerusform>Ein weiterer kostet %n Punkt.</numerusform>
            <numerusform>Ein weiterer kostet %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 stands</source>
        <translation>%1 bis %2 Basen</translation>
    </message>
    <message>
        <source>A go begins with a muster of %1 in the capital, while any are still to come.</source>
        <translation>Ein Zug beginnt mit einer Aushebung in der Hauptstadt, solange noch welche ausstehen: %1.</translation>
    </message>
    <message>
        <source>The first army of %1 starts on the mainland.</source>
        <translation>Die erste Armee der Seite „%1“ beginnt auf dem Festland.</translation>
    </message>
    <message numerus="yes">
        <source>For the first %n turn(s), the only muster is that of %1.</source>
        <translation>
            <numerusform>In der ersten Runde (%n) hebt nur die Seite „%1“ aus.</numerusform>
            <numerusform>In den ersten %n Runden hebt nur die Seite „%1“ aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allies count their towns together. They may share an area, within the limits of one army, and then fight side by side.</source>
        <translation>Verbündete zählen ihre Städte zusammen. Sie dürfen ein Gebiet teilen, in den Grenzen einer Armee, und kämpfen dann Seite an Seite.</translation>
    </message>
    <message numerus="yes">
        <source>A power sees %n area(s) around its troops, and one around its towns.</source>
        <translation>
            <numerusform>Eine Macht sieht %n Gebiet weit um ihre Truppen, und eines um ihre Städte.</numerusform>
            <numerusform>Eine Macht sieht %n Gebiete weit um ihre Truppen, und eines um ihre Städte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns in which only the first power musters</source>
        <translation>Runden, in denen nur die erste Macht aushebt</translation>
    </message>
    <message>
        <source>Points to buy a transport (0: never)</source>
        <translation>Punkte für einen Transporter (0: nie)</translation>
    </message>
    <message>
        <source>How far troops see in fog</source>
        <translation>Sichtweite der Truppen im Nebel</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Siege: %1</translation>
    </message>
    <message>
        <source>%1: back in</source>
        <translation>%1: zurück in</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Nur für die Seite „%1“</translation>
    </message>
    <message>
        <source>The enemy&apos;s plan</source>
        <translation>Der Plan des Gegners</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Trifft ein</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Enough towns for %1! It is victory if they are still held when that side&apos;s next go begins.</source>
        <translation>Genug Städte für die Seite „%1“! Das ist der Sieg, wenn sie zu Beginn des nächsten Zuges dieser Seite noch gehalten werden.</translation>
    </message>
    <message numerus="yes">
        <source>To win, begin a go with %1 of the %n town(s) that have a star.</source>
        <translation>
            <numerusform>Es siegt, wer einen Zug mit %1 von %n Stadt mit Stern beginnt.</numerusform>
            <numerusform>Es siegt, wer einen Zug mit %1 der %n Städte mit Stern beginnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 (%1): %n hit(s).</source>
        <translation>
            <numerusform>%2 (%1): %n Treffer.</numerusform>
            <numerusform>%2 (%1): %n Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>That same turn, %1 drove %2 out of %3.</source>
        <translation>In derselben Runde vertrieb die Seite „%1“ die Seite „%2“ aus %3.</translation>
    </message>
    <message>
        <source>%3 was lost by %2 to %1 in the same turn.</source>
        <translation>Die Seite „%2“ verlor %3 in derselben Runde an die Seite „%1“.</translation>
    </message>
    <message>
        <source>That same turn, %2 held %3 against %1.</source>
        <translation>In derselben Runde hielt die Seite „%2“ %3 gegen die Seite „%1“.</translation>
    </message>
    <message>
        <source>%1 failed against %2 at %3 in the same turn.</source>
        <translation>Die Seite „%1“ scheiterte in derselben Runde bei %3 an der Seite „%2“.</translation>
    </message>
    <message>
        <source>%1 won %2</source>
        <translation>die Seite „%1“ gewann %2</translation>
    </message>
    <message numerus="yes">
        <source>Of %n lesser fight(s), %1.</source>
        <translation>
            <numerusform>Es gab %n kleineres Gefecht: %1.</numerusform>
            <numerusform>Es gab %n kleinere Gefechte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead is with %1</source>
        <translation>Vorn liegt die Seite „%1“</translation>
    </message>
    <message>
        <source>A stand has a strength of %1, which adds to its figures. A hit takes one away, and a resource point adds one, up to %2.</source>
        <translation>Eine Base hat die Stärke %1, die zu ihren Figuren zählt. Ein Treffer nimmt eins weg, und ein Rohstoffpunkt gibt eins dazu, bis %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each resource town yields %n point(s) a go.</source>
        <translation>
            <numerusform>Jede Rohstoffstadt bringt %n Punkt je Zug.</numerusform>
            <numerusform>Jede Rohstoffstadt bringt %n Punkte je Zug.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A stand that begins a go in its capital recovers from %n hit(s).</source>
        <translation>
            <numerusform>Eine Base, die einen Zug in ihrer Hauptstadt beginnt, erholt sich von %n Treffer.</numerusform>
            <numerusform>Eine Base, die einen Zug in ihrer Hauptstadt beginnt, erholt sich von %n Treffern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set out your own troops</source>
        <translation>Stell deine Truppen auf</translation>
    </message>
    <message>
        <source>then press Space, and the enemy deploys</source>
        <translation>dann die Leertaste, und der Gegner stellt auf</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Ja.</translation>
    </message>
    <message>
        <source>Yes, and more so than you thought.</source>
        <translation>Ja, und mehr als gedacht.</translation>
    </message>
    <message>
        <source>Yes, but there is a catch.</source>
        <translation>Ja, aber die Sache hat einen Haken.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>No, and quite the opposite.</source>
        <translation>Nein, ganz im Gegenteil.</translation>
    </message>
    <message>
        <source>No, but it is a near thing.</source>
        <translation>Nein, aber es ist knapp.</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Eine Frage</translation>
    </message>
    <message>
        <source>(%1% likely)</source>
        <translation>(zu %1 % wahrscheinlich)</translation>
    </message>
    <message>
        <source>cautious</source>
        <translation>vorsichtig</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>besonnen</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>kühn</translation>
    </message>
    <message>
        <source>rash</source>
        <translation>tollkühn</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Begegnung</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>to attack in the centre</source>
        <translation>in der Mitte anzugreifen</translation>
    </message>
    <message>
        <source>to attack on both flanks</source>
        <translation>auf beiden Flanken anzugreifen</translation>
    </message>
    <message>
        <source>to feint on one flank, and strike on the other</source>
        <translation>auf einer Flanke zu täuschen und auf der anderen zuzuschlagen</translation>
    </message>
    <message>
        <source>to hold, and then counter-attack</source>
        <translation>zu halten und dann zum Gegenangriff überzugehen</translation>
    </message>
    <message>
        <source>to delay, giving ground when pressed</source>
        <translation>zu verzögern und unter Druck zu weichen</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Linker Flügel</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Rechter Flügel</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>attack</source>
        <comment>a stance</comment>
        <translation>angreifen</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>vorfühlen</translation>
    </message>
    <message>
        <source>hold</source>
        <comment>a stance</comment>
        <translation>halten</translation>
    </message>
    <message>
        <source>withdraw</source>
        <translation>zurückgehen</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Im Kampf</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Goes back</source>
        <translation>Geht zurück</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>Goes forward</source>
        <translation>Geht vor</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Stürmt</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>stand fast</source>
        <translation>stehen bleiben</translation>
    </message>
    <message>
        <source>%1: the order &quot;%2&quot; made no sense, and another was given.</source>
        <translation>%1: Der Befehl „%2“ ergab keinen Sinn, und es kam ein anderer.</translation>
    </message>
    <message>
        <source>%1: taken by %2.</source>
        <translation>%1: genommen von der Seite „%2“.</translation>
    </message>
    <message>
        <source>%1: held by nobody.</source>
        <translation>%1: von niemandem gehalten.</translation>
    </message>
    <message>
        <source>%1: rolled %2 for the reinforcements, which need %3.</source>
        <translation>%1: eine %2 für die Verstärkungen, die eine %3 brauchen.</translation>
    </message>
    <message>
        <source>The objectives that win have been taken.</source>
        <translation>Die entscheidenden Ziele sind genommen.</translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation>Die letzte Runde ist vorbei.</translation>
    </message>
    <message>
        <source>By the scenario, that is victory for %1.</source>
        <translation>Nach dem Szenario ist das der Sieg für die Seite „%1“.</translation>
    </message>
    <message>
        <source>By the scenario, that is a draw.</source>
        <translation>Nach dem Szenario ist das ein Unentschieden.</translation>
    </message>
    <message>
        <source>at the start of turn %1</source>
        <translation>zu Beginn von Runde %1</translation>
    </message>
    <message>
        <source>on joker %1</source>
        <translation>beim %1. Joker</translation>
    </message>
    <message>
        <source>on a roll of %1 or more, made as each turn ends</source>
        <translation>bei einem Wurf von %1 oder mehr, am Ende jeder Runde</translation>
    </message>
    <message>
        <source>on a chance card, or when called</source>
        <translation>auf eine Ereigniskarte oder auf Abruf</translation>
    </message>
    <message>
        <source>the army was exhausted</source>
        <translation>die Armee war erschöpft</translation>
    </message>
    <message>
        <source>its losses were too heavy</source>
        <translation>die Verluste waren zu schwer</translation>
    </message>
    <message>
        <source>the main effort had stalled</source>
        <translation>der Hauptstoß stockte</translation>
    </message>
    <message>
        <source>the main effort was going well</source>
        <translation>der Hauptstoß kam gut voran</translation>
    </message>
    <message>
        <source>the line was hard pressed</source>
        <translation>die Linie war hart bedrängt</translation>
    </message>
    <message>
        <source>the enemy was weakening</source>
        <translation>der Feind wurde schwächer</translation>
    </message>
    <message>
        <source>an objective had been lost</source>
        <translation>ein Ziel war verloren gegangen</translation>
    </message>
    <message>
        <source>an objective lay open</source>
        <translation>ein Ziel lag offen</translation>
    </message>
    <message>
        <source>the feint had had its time</source>
        <translation>die Finte hatte ihre Zeit gehabt</translation>
    </message>
    <message>
        <source>the moment had come to counter-attack</source>
        <translation>der Augenblick für den Gegenangriff war da</translation>
    </message>
    <message>
        <source>the enemy had closed with it</source>
        <translation>der Feind war heran</translation>
    </message>
    <message>
        <source>it had gone far enough</source>
        <translation>es war weit genug</translation>
    </message>
    <message>
        <source>In command: %1.</source>
        <translation>Es führten: %1.</translation>
    </message>
    <message>
        <source>The objectives, with their points: %1. Each belongs to the last side to have stood on it alone.</source>
        <translation>Die Ziele und ihre Punkte: %1. Jedes gehört der Seite, die zuletzt allein darauf stand.</translation>
    </message>
    <message numerus="yes">
        <source>The battle lasts %n turn(s).</source>
        <translation>
            <numerusform>Die Schlacht dauert %n Runde.</numerusform>
            <numerusform>Die Schlacht dauert %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The army in better shape then wins.</source>
        <translation>Dann siegt die Armee, die besser dasteht.</translation>
    </message>
    <message>
        <source>An army that is exhausted loses at once.</source>
        <translation>Eine erschöpfte Armee verliert sofort.</translation>
    </message>
    <message>
        <source>Galloper&apos;s plan for %1 was %2.</source>
        <translation>Gallopers Plan für die Seite „%1“ war, %2.</translation>
    </message>
    <message>
        <source>a change to the opponent</source>
        <translation>eine Änderung am Gegner</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>ein anderer Befehl</translation>
    </message>
    <message>
        <source>“%1” changes hands</source>
        <translation>„%1“ wechselt den Besitzer</translation>
    </message>
    <message>
        <source>In turn %1, %2 took the objective “%3”.</source>
        <translation>In Runde %1 nahm die Seite „%2“ das Ziel „%3“.</translation>
    </message>
    <message>
        <source>“%3” passed to %2 in turn %1.</source>
        <translation>„%3“ ging in Runde %1 an die Seite „%2“.</translation>
    </message>
    <message>
        <source>to attack with the left wing</source>
        <translation>mit dem linken Flügel anzugreifen</translation>
    </message>
    <message>
        <source>to attack with the right wing</source>
        <translation>mit dem rechten Flügel anzugreifen</translation>
    </message>
    <message>
        <source>to stand on the defensive</source>
        <translation>in der Verteidigung zu bleiben</translation>
    </message>
    <message>
        <source>told to %1 in turn %2, since %3.</source>
        <translation>in Runde %2 der Befehl „%1“, denn %3.</translation>
    </message>
    <message>
        <source>D6: %1+</source>
        <translation>W6: %1+</translation>
    </message>
    <message>
        <source>the reinforcements come on at the left of their own edge.</source>
        <translation>Die Verstärkungen kommen links an der eigenen Tischkante.</translation>
    </message>
    <message>
        <source>the reinforcements come on in the middle of their own edge.</source>
        <translation>Die Verstärkungen kommen in der Mitte der eigenen Tischkante.</translation>
    </message>
    <message>
        <source>the reinforcements come on at the right of their own edge.</source>
        <translation>Die Verstärkungen kommen rechts an der eigenen Tischkante.</translation>
    </message>
    <message>
        <source>the objective was in hand</source>
        <translation>das Ziel war gesichert</translation>
    </message>
    <message>
        <source>Its commander was %1.</source>
        <translation>Der Befehlshaber war %1.</translation>
    </message>
    <message>
        <source>The objectives came to %1.</source>
        <translation>Die Ziele ergaben %1.</translation>
    </message>
    <message>
        <source>(a command)</source>
        <translation>(ein Verband)</translation>
    </message>
    <message>
        <source>(the army)</source>
        <translation>(die Armee)</translation>
    </message>
    <message>
        <source>%1 of %2 cards extend it</source>
        <translation>%1 von %2 Karten setzen sie fort</translation>
    </message>
    <message>
        <source>guard the objective, and shoot or fight from there</source>
        <translation>das Ziel sichern und von dort schießen oder kämpfen</translation>
    </message>
    <message>
        <source>%1, and stop there</source>
        <translation>%1, und dort halten</translation>
    </message>
    <message>
        <source>the battle was wearing on</source>
        <translation>die Schlacht zog sich hin</translation>
    </message>
    <message numerus="yes">
        <source>victory comes at once with %n point(s).</source>
        <translation>
            <numerusform>Mit %n Punkt ist der Sieg sofort da.</numerusform>
            <numerusform>Mit %n Punkten ist der Sieg sofort da.</numerusform>
        </translation>
    </message>
    <message>
        <source>this computer&apos;s libheif cannot read it (%1). Save the photo as a JPEG, or use Galloper&apos;s own download, which brings a libheif for today&apos;s iPhones</source>
        <translation>die libheif dieses Computers kann es nicht lesen (%1). Speichere das Foto als JPEG, oder nimm Gallopers eigenen Download, der eine libheif für heutige iPhones mitbringt</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (auf %2)</translation>
    </message>
    <message>
        <source>%1 has also been changed outside this window, so Galloper has left it alone. Your version is kept as &quot;%2&quot;.</source>
        <translation>%1 wurde auch außerhalb dieses Fensters geändert und bleibt deshalb unberührt. Deine Fassung ist als „%2“ gespeichert.</translation>
    </message>
    <message>
        <source>The rule set %1 cannot be read, and is left out. The Workshop says why.</source>
        <translation>Das Regelwerk %1 ist nicht lesbar und fehlt deshalb. Die Werkstatt sagt, warum.</translation>
    </message>
    <message>
        <source>roll a D%1 for the reinforcements.</source>
        <translation>Wirf einen W%1 für die Verstärkungen.</translation>
    </message>
    <message>
        <source>roll a D%1 for where the reinforcements come on.</source>
        <translation>Wirf einen W%1 dafür, wo die Verstärkungen eintreffen.</translation>
    </message>
    <message>
        <source>for the reinforcements</source>
        <translation>für die Verstärkungen</translation>
    </message>
    <message>
        <source>where do they come on?</source>
        <translation>wo treffen sie ein?</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pike</translation>
    </message>
    <message>
        <source>Dragoon</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (vermutet)</translation>
    </message>
    <message>
        <source>The learnt types are not used until their file is mended or deleted. %1</source>
        <translation>Die gelernten Typen werden erst wieder benutzt, wenn ihre Datei repariert oder gelöscht ist. %1</translation>
    </message>
    <message>
        <source>The usual target is %1.</source>
        <translation>Der übliche Zielwert ist %1.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a target and some units</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 for any other</source>
        <translation>%1 für alle anderen</translation>
    </message>
    <message>
        <source>units</source>
        <comment>after for</comment>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>%1 marked %2</source>
        <translation>%1 mit dem Vermerk %2</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>on an order die</comment>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>Die Initiative</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Any section</source>
        <translation>Beliebiger Abschnitt</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>a section</comment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>a section</comment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a section</comment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Each flank</source>
        <translation>Jede Flanke</translation>
    </message>
    <message>
        <source>Each section</source>
        <translation>Jeder Abschnitt</translation>
    </message>
    <message>
        <source>played by %1</source>
        <translation>gespielt von %1</translation>
    </message>
    <message>
        <source>Activate all</source>
        <translation>Alle aktivieren</translation>
    </message>
    <message>
        <source>As many units act as the dice allow, once each, and the go ends.</source>
        <translation>So viele Einheiten, wie die Würfel erlauben, handeln je einmal, dann endet der Zug.</translation>
    </message>
    <message>
        <source>Act with the group</source>
        <translation>Mit der Gruppe handeln</translation>
    </message>
    <message>
        <source>Out of turn: it takes one of the side&apos;s dice from the bag.</source>
        <translation>Außer der Reihe: Kostet einen Würfel der Seite aus dem Beutel.</translation>
    </message>
    <message>
        <source>Click once for each, up to %1 times. It holds for the next unit only.</source>
        <translation>Je einmal klicken, bis zu %1-mal. Gilt nur für die nächste Einheit.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>The unit keeps its die, and may act at any moment of this turn.</source>
        <translation>Die Einheit behält ihren Würfel und darf jederzeit in dieser Runde handeln.</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>legen: %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 nutzen</translation>
    </message>
    <message>
        <source>As a group</source>
        <translation>Als Gruppe</translation>
    </message>
    <message>
        <source>click its units</source>
        <translation>Einheiten anklicken</translation>
    </message>
    <message>
        <source>Click this, then each unit, and then Space. They act as one.</source>
        <translation>Klicke hier, dann auf jede Einheit, und drück die Leertaste. Sie handeln gemeinsam.</translation>
    </message>
    <message>
        <source>Click this, and then each unit. Only the first is paid for. Click it again to end the group.</source>
        <translation>Klicke hier und dann auf jede Einheit. Nur die erste kostet etwas. Ein weiterer Klick hier schließt die Gruppe ab.</translation>
    </message>
    <message>
        <source>Seize the initiative</source>
        <translation>Initiative ergreifen</translation>
    </message>
    <message>
        <source>Pass the initiative</source>
        <translation>Initiative abgeben</translation>
    </message>
    <message>
        <source>Its die stays out of the bag this turn.</source>
        <translation>Ihr Würfel bleibt diese Runde außerhalb des Beutels.</translation>
    </message>
    <message>
        <source>Goes next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>The holder of the initiative says which side acts next.</source>
        <translation>Wer die Initiative hat, bestimmt, welche Seite als Nächste handelt.</translation>
    </message>
    <message>
        <source>any</source>
        <comment>die</comment>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>a group of %1</source>
        <translation>eine Gruppe von %1</translation>
    </message>
    <message>
        <source>The players may also draw a chance card whenever they choose.</source>
        <translation>Die Spieler dürfen auch jederzeit eine Ereigniskarte ziehen.</translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, %2 are events and the rest are blank.</source>
        <translation>Von den %1 Karten des Decks sind %2 Ereignisse, die übrigen sind leer.</translation>
    </message>
    <message>
        <source>Every card in its deck is an event.</source>
        <translation>Jede Karte des Decks ist ein Ereignis.</translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, only one is an event.</source>
        <translation>Von den %1 Karten des Decks ist nur eine ein Ereignis.</translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn.</source>
        <translation>Für Patzer zieht jede Seite in jeder Runde eine geheime Spielkarte.</translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn, and may hold %1.</source>
        <translation>Für Patzer zieht jede Seite in jeder Runde eine geheime Spielkarte und darf %1 halten.</translation>
    </message>
    <message>
        <source>On a D6, it takes %1+ to force an attack and %2+ to force a retreat. Making it hold takes no roll. A command within %3 inches of its commander is immune.</source>
        <translation>Auf einem W6 erzwingt %1+ einen Angriff und %2+ einen Rückzug. Das Halten erfordert keinen Wurf. Ein Verband im Umkreis von %3 Zoll um seinen Befehlshaber ist immun.</translation>
    </message>
    <message>
        <source>, by %2.</source>
        <comment>the enemy that caused a loss</comment>
        <translation>, durch %2.</translation>
    </message>
    <message>
        <source>%1: waiting, with its die.</source>
        <translation>%1: wartet mit dem Würfel.</translation>
    </message>
    <message>
        <source>%1: dice placed on &quot;%2&quot;.</source>
        <translation>%1: Würfel auf „%2“ gelegt.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot;.</source>
        <translation>%1: „%2“.</translation>
    </message>
    <message>
        <source>Not used, and now gone: %1.</source>
        <translation>Ungenutzt verfallen: %1.</translation>
    </message>
    <message>
        <source>Shown from the hand of %1: %2.</source>
        <translation>Aus der Hand gezeigt (%1): %2.</translation>
    </message>
    <message>
        <source>The initiative is seized: %1.</source>
        <translation>Die Initiative wird ergriffen: %1.</translation>
    </message>
    <message>
        <source>The initiative is passed: %1.</source>
        <translation>Die Initiative wird abgegeben: %1.</translation>
    </message>
    <message>
        <source>Named to act next: %1.</source>
        <translation>Soll als Nächstes handeln: %1.</translation>
    </message>
    <message>
        <source>The pile is empty: every card is in a hand, so none can be drawn.</source>
        <translation>Der Stapel ist leer: Alle Karten sind auf der Hand, also kann keine gezogen werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s)</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 dice extend it</source>
        <translation>%1 von %2 Würfeln setzen sie fort</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on each flank</source>
        <translation>
            <numerusform>%n Einheit je Flanke</numerusform>
            <numerusform>%n Einheiten je Flanke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in each section</source>
        <translation>
            <numerusform>%n Einheit je Abschnitt</numerusform>
            <numerusform>%n Einheiten je Abschnitt</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first die</source>
        <translation>Ersten Würfel ziehen</translation>
    </message>
    <message>
        <source>Draw a die</source>
        <translation>Würfel ziehen</translation>
    </message>
    <message>
        <source>%1 belongs to another command. This go is for %2.</source>
        <translation>%1 gehört zu einem anderen Verband. Am Zug ist: %2.</translation>
    </message>
    <message>
        <source>This card is for another part of the table than %1 (%2).</source>
        <translation>Diese Karte gilt für einen anderen Teil des Tisches als den, wo %1 steht (%2).</translation>
    </message>
    <message>
        <source>%1 failed its test and is down, so it can take no order this turn.</source>
        <translation>%1 hat den Test nicht bestanden, ist in Deckung und nimmt diese Runde keinen Befehl an.</translation>
    </message>
    <message numerus="yes">
        <source>A group may have at most %n unit(s).</source>
        <translation>
            <numerusform>Eine Gruppe darf höchstens %n Einheit haben.</numerusform>
            <numerusform>Eine Gruppe darf höchstens %n Einheiten haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>One general rolls for a group, so its units must all be his.</source>
        <translation>Ein General würfelt für die Gruppe, also müssen alle ihre Einheiten ihm unterstehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: it needs more dice than the pool has, or a score that they cannot show.</source>
        <translation>„%1“ wäre nie nutzbar: Es braucht mehr Würfel, als der Pool hat, oder eine Augenzahl, die sie nicht zeigen können.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: no phase rolls dice to place on it.</source>
        <translation>„%1“ wäre nie nutzbar: In keiner Phase werden Würfel geworfen, die sich darauf legen lassen.</translation>
    </message>
    <message>
        <source>%1 is for a section, but could never order units there. That takes a card that activates, and names no unit or command.</source>
        <translation>%1 gilt für einen Abschnitt, könnte dort aber nie Einheiten befehligen. Dazu braucht es eine Karte, die aktiviert und weder Einheit noch Verband nennt.</translation>
    </message>
    <message>
        <source>%1 is for a whole section, but does not say which.</source>
        <translation>%1 gilt für einen ganzen Abschnitt, sagt aber nicht, für welchen.</translation>
    </message>
    <message>
        <source>This cannot be one side&apos;s only. That takes several phases, which the sides share, and one in which they take goes in order.</source>
        <translation>Dies kann nicht nur für eine Seite gelten. Dazu braucht es mehrere Phasen, die sich die Seiten teilen, und eine, in der sie der Reihe nach am Zug sind.</translation>
    </message>
    <message>
        <source>It is for a side that is not in the battle.</source>
        <translation>Das gilt für eine Seite, die nicht an der Schlacht teilnimmt.</translation>
    </message>
    <message>
        <source>%1 has a number of its own for &quot;%2&quot;, which these rules do not use.</source>
        <translation>%1 hat einen eigenen Wert für „%2“, den diese Regeln nicht verwenden.</translation>
    </message>
    <message>
        <source>no die can be used</source>
        <translation>kein Würfel ist nutzbar</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, and goes down</source>
        <translation>misslungen, geht in Deckung</translation>
    </message>
    <message>
        <source>%1: %2 activations a turn on average, and none in %3 of turns.</source>
        <translation>%1: im Schnitt %2 Aktivierungen pro Runde, und keine in %3 der Runden.</translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation>Längste Wartezeit: %1</translation>
    </message>
    <message>
        <source>activations for %1, less those for %2</source>
        <translation>Aktivierungen für %1, abzüglich derer für %2</translation>
    </message>
    <message>
        <source>The lead is with %1 in %3 of turns, and with %2 in %4. On average it is %5 for %1.</source>
        <translation>%1 führt in %3 der Runden, %2 in %4. Im Schnitt beträgt der Vorsprung %5 für %1.</translation>
    </message>
    <message>
        <source>No activation at all: %1</source>
        <translation>Gar keine Aktivierung: %1</translation>
    </message>
    <message>
        <source>A given unit never acts: %1</source>
        <translation>Eine bestimmte Einheit handelt nie: %1</translation>
    </message>
    <message>
        <source>If the roll is under it by %1 or more, it draws three.</source>
        <translation>Liegt der Wurf um %1 oder mehr darunter, zieht sie drei.</translation>
    </message>
    <message>
        <source>is free</source>
        <translation>kostet nichts</translation>
    </message>
    <message>
        <source>activates one unit</source>
        <translation>aktiviert eine Einheit</translation>
    </message>
    <message>
        <source>activates %1 units</source>
        <translation>aktiviert %1 Einheiten</translation>
    </message>
    <message>
        <source>draws one card</source>
        <translation>lässt eine Karte ziehen</translation>
    </message>
    <message>
        <source>draws %1 cards</source>
        <translation>lässt %1 Karten ziehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2.</source>
        <comment>an action, and what it costs and does</comment>
        <translation>„%1“ %2.</translation>
    </message>
    <message>
        <source>The sides alternate. Each has a hidden hand, which starts at %1 and may grow to %2.</source>
        <translation>Die Seiten wechseln sich ab. Jede hat verdeckte Handkarten, anfangs %1 und höchstens %2.</translation>
    </message>
    <message>
        <source>A side either plays a card for its event, or pays for an action with cards whose numbers cover the cost.</source>
        <translation>Eine Seite spielt entweder eine Karte als Ereignis oder bezahlt eine Aktion mit Karten, deren Zahlen die Kosten decken.</translation>
    </message>
    <message>
        <source>After an event it draws %1.</source>
        <translation>Nach einem Ereignis zieht sie %1.</translation>
    </message>
    <message>
        <source>Each side is dealt %1 per cent of its cards, rounded up, and the sides alternate playing one. With an empty hand a side rolls a D%2: at or under its commander&apos;s stars it turns its next card, and over them it is done for the turn.</source>
        <translation>Jede Seite erhält %1 Prozent ihrer Karten, aufgerundet, und die Seiten spielen abwechselnd eine aus. Mit leerer Hand wirft eine Seite einen W%2: Zeigt er höchstens die Sterne ihres Befehlshabers, deckt sie ihre nächste Karte auf, sonst ist die Runde für sie vorbei.</translation>
    </message>
    <message>
        <source>Each command does this for its own units, with its own pile and hand.</source>
        <translation>Jeder Verband tut das für seine eigenen Einheiten, mit eigenem Stapel und eigener Hand.</translation>
    </message>
    <message>
        <source>This does not count as activating.</source>
        <translation>Das zählt nicht als Aktivierung.</translation>
    </message>
    <message>
        <source>The sides take goes in order, each with all its units.</source>
        <translation>Die Seiten sind der Reihe nach am Zug, jede mit all ihren Einheiten.</translation>
    </message>
    <message>
        <source>It can count several times over.</source>
        <translation>Das kann mehrfach zählen.</translation>
    </message>
    <message>
        <source>Galloper counts those from the roster.</source>
        <translation>Galloper zählt sie anhand der Truppenliste.</translation>
    </message>
    <message>
        <source>infantry</source>
        <comment>after for</comment>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>cavalry</source>
        <comment>after for</comment>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>artillery</source>
        <comment>after for</comment>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>armour</source>
        <comment>after for</comment>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>ships</source>
        <comment>after for</comment>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>aircraft</source>
        <comment>after for</comment>
        <translation>Flugzeuge</translation>
    </message>
    <message>
        <source>units of no special type</source>
        <comment>after for</comment>
        <translation>Einheiten ohne besonderen Typ</translation>
    </message>
    <message>
        <source>an average die</source>
        <translation>einen Durchschnittswürfel</translation>
    </message>
    <message>
        <source>a D%1</source>
        <translation>1W%1</translation>
    </message>
    <message>
        <source>%1 average dice</source>
        <translation>%1 Durchschnittswürfel</translation>
    </message>
    <message>
        <source>Each command rolls %1 for points, and spends them on its own units.</source>
        <translation>Jeder Verband wirft %1 für Punkte und gibt sie für seine eigenen Einheiten aus.</translation>
    </message>
    <message>
        <source>Each side rolls %1 for its points.</source>
        <translation>Jede Seite wirft %1 für ihre Punkte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; adds %2 to the cost.</source>
        <translation>„%1“ erhöht die Kosten um %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 off the cost.</source>
        <translation>„%1“ senkt die Kosten um %2.</translation>
    </message>
    <message>
        <source>A side rolls %1, and reads each die as %2.</source>
        <translation>Eine Seite wirft %1 und liest jeden Würfel als %2.</translation>
    </message>
    <message>
        <source>The winner takes the difference as points to spend. Turning one of his cards costs %1, and acting on it costs %2 for each unit. A tied roll ends the turn, and the cards are shuffled.</source>
        <translation>Der Gewinner erhält die Differenz als Punkte. Eine seiner Karten aufzudecken kostet %1, und danach zu handeln kostet %2 je Einheit. Ein Gleichstand beendet die Runde, und die Karten werden gemischt.</translation>
    </message>
    <message>
        <source>A side picks a unit, and chooses what to roll: %1.</source>
        <translation>Eine Seite wählt eine Einheit und entscheidet, was sie wirft: %1.</translation>
    </message>
    <message>
        <source>A side picks a unit, and rolls %1 for it.</source>
        <translation>Eine Seite wählt eine Einheit und wirft für sie %1.</translation>
    </message>
    <message>
        <source>A side picks a unit, chooses %1, and rolls %2.</source>
        <translation>Eine Seite wählt eine Einheit, entscheidet sich für %1 und wirft %2.</translation>
    </message>
    <message>
        <source>The roll is a failure if any die misses, though the unit still uses its actions.</source>
        <translation>Der Wurf ist ein Fehlschlag, wenn auch nur ein Würfel misslingt; die Einheit nutzt ihre Aktionen trotzdem.</translation>
    </message>
    <message>
        <source>The roll is a failure if %1 dice miss, though the unit still uses its actions.</source>
        <translation>Der Wurf ist ein Fehlschlag, wenn %1 Würfel misslingen; die Einheit nutzt ihre Aktionen trotzdem.</translation>
    </message>
    <message>
        <source>A unit tries only once in a go.</source>
        <translation>Eine Einheit hat nur einen Versuch pro Zug.</translation>
    </message>
    <message>
        <source>A unit may act up to %1 times in a go.</source>
        <translation>Eine Einheit darf bis zu %1-mal pro Zug handeln.</translation>
    </message>
    <message>
        <source>A unit may act any number of times in a go.</source>
        <translation>Eine Einheit darf beliebig oft pro Zug handeln.</translation>
    </message>
    <message>
        <source>Each try is harder than the last by %1.</source>
        <translation>Jeder Versuch ist um %1 schwerer als der vorige.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test harder by %2.</source>
        <translation>„%1“ erschwert den Test um %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test easier by %2.</source>
        <translation>„%1“ erleichtert den Test um %2.</translation>
    </message>
    <message>
        <source>The margin by which it passes gives the result: %1.</source>
        <translation>Der Abstand, mit dem sie besteht, bestimmt das Ergebnis: %1.</translation>
    </message>
    <message>
        <source>A total of %1 is a blunder, and a D%2 says which: %3.</source>
        <translation>Eine Summe von %1 ist ein Patzer, und ein W%2 sagt, welcher: %3.</translation>
    </message>
    <message>
        <source>A side rolls %1.</source>
        <translation>Eine Seite wirft %1.</translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units.</source>
        <translation>Eine Seite wirft einen W%1 für jede ihrer Einheiten.</translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units, but no more than %2.</source>
        <translation>Eine Seite wirft einen W%1 für jede ihrer Einheiten, aber höchstens %2.</translation>
    </message>
    <message>
        <source>A die is %1.</source>
        <translation>Ein Würfel gilt als %1.</translation>
    </message>
    <message>
        <source>Any die activates the unit on which it is placed.</source>
        <translation>Jeder Würfel aktiviert die Einheit, auf die er gelegt wird.</translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or under its target.</source>
        <translation>Ein Würfel, der auf eine Einheit gelegt wird, aktiviert sie und darf höchstens ihren Zielwert zeigen.</translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or over its target.</source>
        <translation>Ein Würfel, der auf eine Einheit gelegt wird, aktiviert sie und muss mindestens ihren Zielwert zeigen.</translation>
    </message>
    <message>
        <source>A unit can be given a target of its own, as its &quot;%1&quot;.</source>
        <translation>Eine Einheit kann unter „%1“ einen eigenen Zielwert erhalten.</translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act at any moment of the turn.</source>
        <translation>Eine Einheit darf mit ihrem Würfel warten und jederzeit in der Runde handeln.</translation>
    </message>
    <message>
        <source>any die</source>
        <translation>einen beliebigen Würfel</translation>
    </message>
    <message>
        <source>any %1 dice</source>
        <translation>%1 beliebige Würfel</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>a die that shows %1</source>
        <translation>einen Würfel, der %1 zeigt</translation>
    </message>
    <message>
        <source>%1 dice that show %2</source>
        <translation>%1 Würfel, die %2 zeigen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, once in a go, and buys %3 more at once.</source>
        <translation>„%1“ braucht %2, geht einmal pro Zug und bringt sofort %3 weitere.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, and can be used in the enemy&apos;s go too.</source>
        <translation>„%1“ braucht %2 und ist auch im gegnerischen Zug nutzbar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2.</source>
        <translation>„%1“ braucht %2.</translation>
    </message>
    <message>
        <source>One test serves for them all.</source>
        <translation>Ein Test gilt für alle.</translation>
    </message>
    <message>
        <source>They all act in one go.</source>
        <translation>Sie handeln alle in einem Zug.</translation>
    </message>
    <message>
        <source>A group costs no more than one unit.</source>
        <translation>Eine Gruppe kostet nicht mehr als eine Einheit.</translation>
    </message>
    <message>
        <source>A group takes only one activation.</source>
        <translation>Eine Gruppe braucht nur eine Aktivierung.</translation>
    </message>
    <message>
        <source>as many units act as can, once each, and no ability is used</source>
        <translation>so viele Einheiten wie möglich handeln je einmal, und keine Fähigkeit wird genutzt</translation>
    </message>
    <message>
        <source>In that order, the usual targets are %1.</source>
        <translation>In dieser Reihenfolge sind die üblichen Zielwerte %1.</translation>
    </message>
    <message>
        <source>A side may also place dice on the abilities of its board. They stay there until they are spent, and leave it fewer to roll.</source>
        <translation>Eine Seite darf Würfel auch auf die Fähigkeiten ihres Tableaus legen. Dort bleiben sie, bis sie ausgegeben werden, und fehlen ihr so lange beim Wurf.</translation>
    </message>
    <message>
        <source>Any number of units may act as one group.</source>
        <translation>Beliebig viele Einheiten dürfen als eine Gruppe handeln.</translation>
    </message>
    <message>
        <source>Up to %1 units may act as one group.</source>
        <translation>Bis zu %1 Einheiten dürfen als eine Gruppe handeln.</translation>
    </message>
    <message>
        <source>A unit with any %1 must test before it acts, by rolling its target or less on %2.</source>
        <translation>Eine Einheit mit %1 muss vor dem Handeln einen Test bestehen: Sie wirft %2 und darf höchstens ihren Zielwert erreichen.</translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts, by rolling its target or less on %1.</source>
        <translation>Eine Einheit, die ein Zähler behindert, muss vor dem Handeln einen Test bestehen: Sie wirft %1 und darf höchstens ihren Zielwert erreichen.</translation>
    </message>
    <message>
        <source>A unit that fails goes down, and is spent for the turn.</source>
        <translation>Eine Einheit, die scheitert, geht in Deckung und handelt in dieser Runde nicht mehr.</translation>
    </message>
    <message>
        <source>After the card that ends the turn, each one that is unspent activates a unit that has not acted.</source>
        <translation>Nach der Karte, die die Runde beendet, aktiviert jeder übrige Punkt davon eine Einheit, die noch nicht gehandelt hat.</translation>
    </message>
    <message>
        <source>After the card that ends the turn, those that are unspent activate units that have not acted, at a cost of %1 each.</source>
        <translation>Nach der Karte, die die Runde beendet, aktivieren die übrigen Punkte Einheiten, die noch nicht gehandelt haben, für je %1.</translation>
    </message>
    <message>
        <source>A side can spend %1 on &quot;%2&quot;.</source>
        <translation>Eine Seite kann %1 für „%2“ ausgeben.</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; adds an activation to the side&apos;s card.</source>
        <translation>Gibt die Seite %1 für „%2“ aus, erhält ihre Karte eine weitere Aktivierung.</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s undrawn cards at once.</source>
        <translation>Gibt die Seite %1 für „%2“ aus, wird sofort eine ihrer ungezogenen Karten gespielt.</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s drawn cards again.</source>
        <translation>Gibt die Seite %1 für „%2“ aus, wird eine ihrer gezogenen Karten erneut gespielt.</translation>
    </message>
    <message>
        <source>The players change it by hand.</source>
        <translation>Die Spieler ändern ihn von Hand.</translation>
    </message>
    <message>
        <source>It moves by %1 each turn.</source>
        <translation>Er ändert sich jede Runde um %1.</translation>
    </message>
    <message>
        <source>It moves by %1 with each joker.</source>
        <translation>Er ändert sich mit jedem Joker um %1.</translation>
    </message>
    <message>
        <source>It moves by a D%1 each turn.</source>
        <translation>Er ändert sich jede Runde um einen W%1.</translation>
    </message>
    <message>
        <source>It moves by 1 whenever one of its cards comes up.</source>
        <translation>Er ändert sich um 1, wenn eine seiner Karten kommt.</translation>
    </message>
    <message>
        <source>A side that has lost half its strength is exhausted.</source>
        <translation>Eine Seite, die die Hälfte ihrer Stärke verloren hat, ist erschöpft.</translation>
    </message>
    <message>
        <source>A side that has lost a third of its strength is exhausted.</source>
        <translation>Eine Seite, die ein Drittel ihrer Stärke verloren hat, ist erschöpft.</translation>
    </message>
    <message>
        <source>A side is exhausted only when it has lost all its strength.</source>
        <translation>Eine Seite ist erst erschöpft, wenn sie ihre ganze Stärke verloren hat.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s dice in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Eine Serie sind Würfel einer Seite in Folge. Galloper markiert eine Serie von %1 und meldet eine von %2.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s cards in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Eine Serie sind Karten einer Seite in Folge. Galloper markiert eine Serie von %1 und meldet eine von %2.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s activations in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Eine Serie sind Aktivierungen einer Seite in Folge. Galloper markiert eine Serie von %1 und meldet eine von %2.</translation>
    </message>
    <message>
        <source>Galloper counts the enemy goes since a side last activated a unit. It marks a wait of %1, and announces a wait of %2.</source>
        <translation>Galloper zählt die gegnerischen Züge, seit eine Seite zuletzt eine Einheit aktiviert hat. Es markiert eine Wartezeit von %1 und meldet eine von %2.</translation>
    </message>
    <message>
        <source>Galloper adds up the activations in a side&apos;s last three goes. It marks a total of %1 or less, and announces a total of %2 or less.</source>
        <translation>Galloper addiert die Aktivierungen der letzten drei Züge einer Seite. Es markiert eine Summe von höchstens %1 und meldet eine von höchstens %2.</translation>
    </message>
    <message>
        <source>Before a unit acts, the player names it and rolls a D%1. He needs its own general&apos;s target or more.</source>
        <translation>Bevor eine Einheit handelt, benennt der Spieler sie und wirft einen W%1. Er braucht mindestens den Zielwert ihres eigenen Generals.</translation>
    </message>
    <message>
        <source>Before it activates anything, the side rolls a D%1. It needs its commander&apos;s target or more.</source>
        <translation>Bevor sie etwas aktiviert, wirft die Seite einen W%1. Sie braucht mindestens den Zielwert ihres Befehlshabers.</translation>
    </message>
    <message>
        <source>A unit that is activated takes one of these orders: %1.</source>
        <translation>Eine aktivierte Einheit erhält einen dieser Befehle: %1.</translation>
    </message>
    <message>
        <source>With %1, its die may stay out of the bag, and the order then holds in the next turn.</source>
        <translation>Bei %1 darf ihr Würfel außerhalb des Beutels bleiben, und der Befehl gilt dann auch in der nächsten Runde.</translation>
    </message>
    <message>
        <source>With %1, its card may stay out of the pile, and the order then holds in the next turn.</source>
        <translation>Bei %1 darf ihre Karte außerhalb des Stapels bleiben, und der Befehl gilt dann auch in der nächsten Runde.</translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by taking one of its dice from the bag.</source>
        <translation>Eine Seite darf %1 außer der Reihe befehlen, indem sie einen ihrer Würfel aus dem Beutel nimmt.</translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by pulling one of its undrawn cards.</source>
        <translation>Eine Seite darf %1 außer der Reihe befehlen, indem sie eine ihrer ungezogenen Karten holt.</translation>
    </message>
    <message>
        <source>A unit may be given a new order whenever it is activated.</source>
        <translation>Eine Einheit darf bei jeder Aktivierung einen neuen Befehl erhalten.</translation>
    </message>
    <message>
        <source>Every unit starts within the command radius, and stays there until the players say otherwise.</source>
        <translation>Jede Einheit beginnt im Befehlsradius und bleibt dort, bis die Spieler etwas anderes angeben.</translation>
    </message>
    <message>
        <source>A unit within it needs no roll for its first activation.</source>
        <translation>Eine Einheit innerhalb braucht für ihre erste Aktivierung keinen Wurf.</translation>
    </message>
    <message>
        <source>A unit beyond it acts only if it rolls the general&apos;s target or more on a D%1.</source>
        <translation>Eine Einheit außerhalb handelt nur, wenn sie mit einem W%1 mindestens den Zielwert des Generals wirft.</translation>
    </message>
    <message>
        <source>The second die of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation>Der zweite Würfel einer Serie ist 1 weniger wert, der dritte 2 weniger und so weiter.</translation>
    </message>
    <message>
        <source>The second card of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation>Die zweite Karte einer Serie ist 1 weniger wert, die dritte 2 weniger und so weiter.</translation>
    </message>
    <message>
        <source>None is worth less than %1.</source>
        <translation>Der Wert sinkt nie unter %1.</translation>
    </message>
    <message>
        <source>Only the first of a run is worth anything.</source>
        <translation>Nur der Auftakt einer Serie ist etwas wert.</translation>
    </message>
    <message>
        <source>After %1 dice of a run, the rest of it is worth nothing.</source>
        <translation>Nach %1 Würfeln einer Serie ist ihr Rest nichts mehr wert.</translation>
    </message>
    <message>
        <source>A lost unit&apos;s die leaves the bag at once.</source>
        <translation>Der Würfel einer verlorenen Einheit verlässt sofort den Beutel.</translation>
    </message>
    <message>
        <source>The battle has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Die Schlacht hat einen Zähler „%1“, der von %2 bis %3 reicht.</translation>
    </message>
    <message>
        <source>Each side has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Jede Seite hat einen Zähler „%1“, der von %2 bis %3 reicht.</translation>
    </message>
    <message>
        <source>Each command has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Jeder Verband hat einen Zähler „%1“, der von %2 bis %3 reicht.</translation>
    </message>
    <message>
        <source>Each unit has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Jede Einheit hat einen Zähler „%1“, der von %2 bis %3 reicht.</translation>
    </message>
    <message>
        <source>Each of those cards also draws a chance card.</source>
        <translation>Mit jeder dieser Karten wird auch eine Ereigniskarte gezogen.</translation>
    </message>
    <message>
        <source>When %1 of those cards come in a row, whichever side&apos;s they are, a chance card is drawn.</source>
        <translation>Kommen %1 dieser Karten in Folge, gleich von welcher Seite, wird eine Ereigniskarte gezogen.</translation>
    </message>
    <message>
        <source>Each one makes a test harder by %1.</source>
        <translation>Jeder Punkt erschwert einen Test um %1.</translation>
    </message>
    <message>
        <source>Each one makes a test easier by %1.</source>
        <translation>Jeder Punkt erleichtert einen Test um %1.</translation>
    </message>
    <message>
        <source>Passing a test takes one away.</source>
        <translation>Ein bestandener Test entfernt einen Punkt.</translation>
    </message>
    <message>
        <source>one die for %2</source>
        <translation>einen Würfel für %2</translation>
    </message>
    <message>
        <source>%1 dice for %2</source>
        <translation>%1 Würfel für %2</translation>
    </message>
    <message>
        <source>one joker</source>
        <translation>einen Joker</translation>
    </message>
    <message>
        <source>%1 jokers</source>
        <translation>%1 Joker</translation>
    </message>
    <message>
        <source>one die worth %2</source>
        <translation>einen Würfel mit dem Wert %2</translation>
    </message>
    <message>
        <source>%1 dice worth %2</source>
        <translation>%1 Würfel mit dem Wert %2</translation>
    </message>
    <message>
        <source>one die</source>
        <translation>einen Würfel</translation>
    </message>
    <message>
        <source>%1 dice</source>
        <translation>%1 Würfel</translation>
    </message>
    <message>
        <source>one card called &quot;%1&quot;</source>
        <translation>eine Karte „%1“</translation>
    </message>
    <message>
        <source>one card numbered %1</source>
        <translation>eine Karte mit dem Wert %1</translation>
    </message>
    <message>
        <source>one plain card</source>
        <translation>eine einfache Karte</translation>
    </message>
    <message>
        <source>one card naming each unit</source>
        <translation>eine Namenskarte je Einheit</translation>
    </message>
    <message>
        <source>one card naming each command</source>
        <translation>eine Namenskarte je Verband</translation>
    </message>
    <message>
        <source>one card for each general</source>
        <translation>eine Karte je General</translation>
    </message>
    <message>
        <source>%1 each of %2</source>
        <translation>je %1-mal %2</translation>
    </message>
    <message>
        <source>%1 different event cards</source>
        <translation>%1 verschiedene Ereigniskarten</translation>
    </message>
    <message>
        <source>one each of %1</source>
        <translation>je einmal %1</translation>
    </message>
    <message>
        <source>one card for each of the numbers %1</source>
        <translation>je eine Karte mit den Werten %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1 sowie %2</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1; sowie %2</translation>
    </message>
    <message>
        <source>There is one bag of dice.</source>
        <translation>Es gibt einen Beutel mit Würfeln.</translation>
    </message>
    <message>
        <source>There is one bag of dice. Each side puts in %1.</source>
        <translation>Es gibt einen Beutel mit Würfeln. Jede Seite legt %1 hinein.</translation>
    </message>
    <message>
        <source>Each side has a pile of its own, with %1.</source>
        <translation>Jede Seite hat einen eigenen Stapel. Er enthält %1.</translation>
    </message>
    <message>
        <source>Each general has a pile of his own, which is for his own units.</source>
        <translation>Jeder General hat einen eigenen Stapel, der für seine eigenen Einheiten gilt.</translation>
    </message>
    <message>
        <source>Each holds %1.</source>
        <translation>Jeder enthält %1.</translation>
    </message>
    <message>
        <source>The bag also holds %1.</source>
        <translation>Der Beutel enthält außerdem %1.</translation>
    </message>
    <message>
        <source>One court card is a tactic card, for the side of its colour.</source>
        <translation>Eine Bildkarte ist eine Taktikkarte für die Seite ihrer Farbe.</translation>
    </message>
    <message>
        <source>The %1 court cards are tactic cards, each for the side of its colour.</source>
        <translation>Die %1 Bildkarten sind Taktikkarten, jede für die Seite ihrer Farbe.</translation>
    </message>
    <message>
        <source>cards worth %1 more</source>
        <translation>um %1 höhere Kartenwerte</translation>
    </message>
    <message>
        <source>cards worth %1 less</source>
        <translation>um %1 niedrigere Kartenwerte</translation>
    </message>
    <message>
        <source>the usual cards</source>
        <translation>die üblichen Karten</translation>
    </message>
    <message>
        <source>a command level of %1</source>
        <translation>ein Führungswert von %1</translation>
    </message>
    <message>
        <source>a rating of %1</source>
        <translation>eine Wertung von %1</translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>kein Bonus</translation>
    </message>
    <message>
        <source>a penalty of %1</source>
        <translation>ein Abzug von %1</translation>
    </message>
    <message>
        <source>a target of %1</source>
        <translation>ein Zielwert von %1</translation>
    </message>
    <message>
        <source>a radius of %1 inches</source>
        <translation>ein Radius von %1 Zoll</translation>
    </message>
    <message>
        <source>%1 (%2) has %3.</source>
        <translation>%1 (%2): %3.</translation>
    </message>
    <message>
        <source>A die with a number lets its side activate up to that many different units.</source>
        <translation>Mit einem Zahlenwürfel aktiviert seine Seite bis zu so viele verschiedene Einheiten, wie er zeigt.</translation>
    </message>
    <message>
        <source>A die lets its side activate one unit.</source>
        <translation>Mit einem Würfel aktiviert seine Seite eine Einheit.</translation>
    </message>
    <message>
        <source>A general&apos;s card activates as many of his own units as he has stars. The commander&apos;s is for any units of his side.</source>
        <translation>Die Karte eines Generals aktiviert so viele seiner eigenen Einheiten, wie er Sterne hat. Die des Befehlshabers gilt für beliebige Einheiten seiner Seite.</translation>
    </message>
    <message>
        <source>Each unit stands on the left, in the centre or on the right.</source>
        <translation>Jede Einheit steht links, in der Mitte oder rechts.</translation>
    </message>
    <message>
        <source>A card for a section activates up to its number of the units there.</source>
        <translation>Eine Karte für einen Abschnitt aktiviert dort höchstens so viele Einheiten, wie sie zeigt.</translation>
    </message>
    <message>
        <source>One that is for several sections activates that many in each.</source>
        <translation>Gilt sie für mehrere Abschnitte, aktiviert sie so viele in jedem.</translation>
    </message>
    <message>
        <source>A card for a whole section activates every unit there.</source>
        <translation>Eine Karte für einen ganzen Abschnitt aktiviert dort jede Einheit.</translation>
    </message>
    <message>
        <source>A general is graded by his stars.</source>
        <translation>Ein General wird nach seinen Sternen eingestuft.</translation>
    </message>
    <message>
        <source>A card that has only words on it does what they say, and counts as no activation.</source>
        <translation>Eine Karte, auf der nur Text steht, bewirkt, was er sagt, und zählt nicht als Aktivierung.</translation>
    </message>
    <message>
        <source>A tactic card gives its side the bonus that is written on it.</source>
        <translation>Eine Taktikkarte gibt ihrer Seite den Bonus, der darauf steht.</translation>
    </message>
    <message>
        <source>A bonus that has not been used lapses as the turn ends.</source>
        <translation>Ein ungenutzter Bonus verfällt am Ende der Runde.</translation>
    </message>
    <message>
        <source>The enemy must show a card from his hand to whoever plays %1.</source>
        <translation>Wer %1 spielt, dem muss der Gegner eine Karte aus seiner Hand zeigen.</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Karten auf der Hand</translation>
    </message>
    <message>
        <source>%1 holds a hand of %2.</source>
        <translation>%1 hat eine Hand von %2.</translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation>Handkarten zu Beginn</translation>
    </message>
    <message>
        <source>%1 starts with a hand of %2.</source>
        <translation>%1 beginnt mit einer Hand von %2.</translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation>Handkarten höchstens</translation>
    </message>
    <message>
        <source>%1 may hold a hand of %2 at most.</source>
        <translation>%1 darf eine Hand von höchstens %2 haben.</translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation>Nach Ereignis gezogene Karten</translation>
    </message>
    <message>
        <source>%1 draws %2 after an event.</source>
        <translation>%1 zieht nach einem Ereignis %2.</translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation>Ausgeteilte Karten in Prozent</translation>
    </message>
    <message>
        <source>%1 is dealt %2 per cent of its cards.</source>
        <translation>%1 erhält %2 Prozent der eigenen Karten.</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Geworfene Würfel</translation>
    </message>
    <message>
        <source>%1 rolls %2 dice.</source>
        <translation>%1 wirft %2 Würfel.</translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation>Würfel im Pool</translation>
    </message>
    <message>
        <source>%1 has a pool of %2.</source>
        <translation>%1 hat einen Pool von %2.</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Seiten des Würfels</translation>
    </message>
    <message>
        <source>%1 rolls with a D%2.</source>
        <translation>%1 würfelt mit einem W%2.</translation>
    </message>
    <message>
        <source>Total that dice may be added up to</source>
        <translation>Höchstsumme addierter Würfel</translation>
    </message>
    <message>
        <source>%1 may add dice together up to %2.</source>
        <translation>%1 darf Würfel bis %2 addieren.</translation>
    </message>
    <message>
        <source>Dice needed to keep the go</source>
        <translation>Würfel, um am Zug zu bleiben</translation>
    </message>
    <message>
        <source>Dice needed to end the turn</source>
        <translation>Würfel, um die Runde zu beenden</translation>
    </message>
    <message>
        <source>%1 ends the turn on %2 or more of the dice that keep the go.</source>
        <translation>%1 beendet die Runde bei mindestens %2 der Würfel, mit denen man am Zug bleibt.</translation>
    </message>
    <message>
        <source>Cost of turning a card</source>
        <translation>Kosten fürs Aufdecken</translation>
    </message>
    <message>
        <source>%1 pays %2 to turn a card.</source>
        <translation>%1 zahlt %2, um eine Karte aufzudecken.</translation>
    </message>
    <message>
        <source>Cost of each unit that acts</source>
        <translation>Kosten je handelnde Einheit</translation>
    </message>
    <message>
        <source>%1 pays %2 for each unit that acts.</source>
        <translation>%1 zahlt %2 für jede Einheit, die handelt.</translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation>So oft darf eine Einheit je Zug handeln</translation>
    </message>
    <message>
        <source>%1 may have a unit act up to %2 times.</source>
        <translation>%1 darf eine Einheit bis zu %2-mal handeln lassen.</translation>
    </message>
    <message>
        <source>Penalty for acting again</source>
        <translation>Abzug für erneutes Handeln</translation>
    </message>
    <message>
        <source>%1 finds each further try harder by %2.</source>
        <translation>Für %1 ist jeder weitere Versuch um %2 schwerer.</translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation>Misslungene Würfel für einen Fehlschlag</translation>
    </message>
    <message>
        <source>%1 fails on %2 or more failed dice.</source>
        <translation>%1 scheitert bei %2 oder mehr misslungenen Würfeln.</translation>
    </message>
    <message>
        <source>Tokens for the battle</source>
        <translation>Chips für die Schlacht</translation>
    </message>
    <message>
        <source>%1 has %2 tokens.</source>
        <translation>%1 hat %2 Chips.</translation>
    </message>
    <message>
        <source>Sides of the command die</source>
        <translation>Seiten des Befehlswürfels</translation>
    </message>
    <message>
        <source>%1 makes its command roll on a D%2.</source>
        <translation>%1 macht den Befehlswurf mit einem W%2.</translation>
    </message>
    <message>
        <source>Sides of the die for the first go</source>
        <translation>Würfelseiten für den ersten Zug</translation>
    </message>
    <message>
        <source>%1 rolls a D%2 for the first go.</source>
        <translation>%1 wirft einen W%2 um den ersten Zug.</translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation>Einheiten je Gruppe höchstens</translation>
    </message>
    <message>
        <source>%1 may form groups of up to %2.</source>
        <translation>%1 darf Gruppen von bis zu %2 bilden.</translation>
    </message>
    <message>
        <source>Loss that exhausts it, per cent</source>
        <translation>Erschöpft bei Verlust in Prozent</translation>
    </message>
    <message>
        <source>%1 is exhausted on losing %2 per cent of its strength.</source>
        <translation>%1 ist bei Verlust von %2 Prozent der eigenen Stärke erschöpft.</translation>
    </message>
    <message>
        <source>%1 rolls one die.</source>
        <translation>%1 wirft einen Würfel.</translation>
    </message>
    <message>
        <source>%1 has no tokens.</source>
        <translation>%1 hat keine Chips.</translation>
    </message>
    <message>
        <source>%1 has one token.</source>
        <translation>%1 hat einen Chip.</translation>
    </message>
    <message>
        <source>%1 may try each unit only once.</source>
        <translation>%1 hat mit jeder Einheit nur einen Versuch.</translation>
    </message>
    <message>
        <source>%1 may form no groups.</source>
        <translation>%1 darf keine Gruppen bilden.</translation>
    </message>
    <message>
        <source>%1 may form groups of any size.</source>
        <translation>%1 darf beliebig große Gruppen bilden.</translation>
    </message>
    <message>
        <source>%1 is never exhausted.</source>
        <translation>%1 ist nie erschöpft.</translation>
    </message>
    <message>
        <source>The sides are not alike.</source>
        <translation>Die Seiten sind nicht gleich.</translation>
    </message>
    <message>
        <source>Only %1 plays it.</source>
        <translation>Nur %1 spielt sie.</translation>
    </message>
    <message>
        <source>Each is finished before the next begins.</source>
        <translation>Jede wird beendet, bevor die nächste beginnt.</translation>
    </message>
    <message>
        <source>One side holds the initiative, and may say which side acts next. It can pass the initiative on, and another side can seize it.</source>
        <translation>Eine Seite hat die Initiative und darf bestimmen, welche Seite als Nächste handelt. Sie kann die Initiative abgeben, und eine andere Seite kann sie ergreifen.</translation>
    </message>
    <message>
        <source>A unit may act again with another die.</source>
        <translation>Eine Einheit darf mit einem weiteren Würfel erneut handeln.</translation>
    </message>
    <message>
        <source>There are no cards.</source>
        <translation>Es gibt keine Karten.</translation>
    </message>
    <message>
        <source>The sides alternate, each drawing a die.</source>
        <translation>Die Seiten ziehen abwechselnd einen Würfel.</translation>
    </message>
    <message>
        <source>Draw the dice one at a time.</source>
        <translation>Zieh die Würfel einzeln.</translation>
    </message>
    <message>
        <source>The turn ends when the bag is empty, and the dice then go back in.</source>
        <translation>Die Runde endet, wenn der Beutel leer ist; dann kommen die Würfel zurück.</translation>
    </message>
    <message>
        <source>A phase ends when the bag is empty, and the dice then go back in.</source>
        <translation>Eine Phase endet, wenn der Beutel leer ist; dann kommen die Würfel zurück.</translation>
    </message>
    <message>
        <source>Then all the dice go back in the bag.</source>
        <translation>Dann kommen alle Würfel zurück in den Beutel.</translation>
    </message>
    <message>
        <source>Then all the cards are shuffled again.</source>
        <translation>Dann werden alle Karten neu gemischt.</translation>
    </message>
    <message>
        <source>The side that ended the turn starts the next.</source>
        <translation>Die Seite, die die Runde beendet hat, beginnt die nächste.</translation>
    </message>
    <message>
        <source>Each side has one token for the battle.</source>
        <translation>Jede Seite hat einen Chip für die Schlacht.</translation>
    </message>
    <message>
        <source>Each side has %1 tokens for the battle.</source>
        <translation>Jede Seite hat %1 Chips für die Schlacht.</translation>
    </message>
    <message>
        <source>Spending a token takes one of its dice from the bag, to be played at once.</source>
        <translation>Für einen Chip nimmt sie einen ihrer Würfel aus dem Beutel und spielt ihn sofort.</translation>
    </message>
    <message>
        <source>Spending a token pulls any of its undrawn cards before the turn ends.</source>
        <translation>Für einen Chip holt sie vor dem Ende der Runde eine beliebige ihrer ungezogenen Karten.</translation>
    </message>
    <message>
        <source>A unit needs a score of %1, which no die of the pool can show.</source>
        <translation>Eine Einheit braucht eine %1, die kein Würfel des Pools zeigen kann.</translation>
    </message>
    <message>
        <source>A unit that is &quot;%1&quot; needs a score of %2, which no die of the pool can show.</source>
        <translation>Eine Einheit mit dem Merkmal „%1“ braucht eine %2, die kein Würfel des Pools zeigen kann.</translation>
    </message>
    <message>
        <source>Pick a die</source>
        <translation>Würfel wählen</translation>
    </message>
    <message>
        <source>Or click it. Otherwise the poorest die that will do is used.</source>
        <translation>Oder klicken Sie ihn an. Sonst wird der schlechteste passende Würfel genommen.</translation>
    </message>
    <message>
        <source>%1 needs %2 or more dice of the right face to go again.</source>
        <translation>%1 braucht mindestens %2 Würfel mit der passenden Augenzahl, um am Zug zu bleiben.</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Das Schlachtfeld</translation>
    </message>
    <message>
        <source>Your edge is at the bottom. Set up in the tinted zones.</source>
        <translation>Deine Kante ist unten. Stell in den getönten Zonen auf.</translation>
    </message>
    <message>
        <source>Each side sets up in the zones that are tinted with its colour.</source>
        <translation>Jede Seite stellt in den Zonen ihrer Farbe auf.</translation>
    </message>
    <message>
        <source>The next turn may be the last.</source>
        <translation>Die nächste Runde kann die letzte sein.</translation>
    </message>
    <message>
        <source>make one move on the way %1</source>
        <translation>eine Bewegung weit %1 ziehen</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>%1, making for %2</source>
        <translation>%1, Ziel: %2</translation>
    </message>
    <message>
        <source>%1, and guard it</source>
        <translation>%1 und dort sichern</translation>
    </message>
    <message>
        <source>%1, and take it</source>
        <translation>%1 und das Ziel einnehmen</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>den Feind</translation>
    </message>
    <message>
        <source>fire on %1</source>
        <translation>auf %1 feuern</translation>
    </message>
    <message>
        <source>fire on %1, %2</source>
        <translation>auf %1 feuern, %2</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>attack %1, %2</source>
        <translation>%1 angreifen, %2</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>sammeln</translation>
    </message>
    <message>
        <source>withdraw one move on the way %1</source>
        <translation>eine Bewegung weit %1 zurückgehen</translation>
    </message>
    <message>
        <source>withdraw %1</source>
        <translation>%1 zurückgehen</translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>the Crest</comment>
        <translation>Stellung halten: %1</translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>left of the Crest</comment>
        <translation>Stellung halten: %1</translation>
    </message>
    <message>
        <source>go with its marker</source>
        <translation>mit dem Marker ziehen</translation>
    </message>
    <message>
        <source>It wants that objective.</source>
        <translation>Der Gegner will dieses Ziel.</translation>
    </message>
    <message>
        <source>It means to keep an objective that it holds.</source>
        <translation>Der Gegner will ein Ziel behalten, das er hält.</translation>
    </message>
    <message>
        <source>The odds in that fight are good.</source>
        <translation>Die Aussichten in diesem Kampf sind gut.</translation>
    </message>
    <message>
        <source>Friends are fighting there.</source>
        <translation>Dort kämpfen eigene Truppen.</translation>
    </message>
    <message>
        <source>The enemy there is too strong to attack yet.</source>
        <translation>Der Feind dort ist für einen Angriff noch zu stark.</translation>
    </message>
    <message>
        <source>Its fire tells most there.</source>
        <translation>Dort wirkt ihr Feuer am meisten.</translation>
    </message>
    <message>
        <source>That is good ground.</source>
        <translation>Das ist gutes Gelände.</translation>
    </message>
    <message>
        <source>Otherwise it would be overwhelmed.</source>
        <translation>Sonst würde sie überrannt.</translation>
    </message>
    <message>
        <source>It is shaken.</source>
        <translation>Sie ist erschüttert.</translation>
    </message>
    <message>
        <source>The army is exhausted, and may not advance.</source>
        <translation>Die Armee ist erschöpft und darf nicht vorrücken.</translation>
    </message>
    <message>
        <source>Its side is behind, and time is short.</source>
        <translation>Ihre Seite liegt zurück, und die Zeit wird knapp.</translation>
    </message>
    <message>
        <source>It keeps with the rest of its command.</source>
        <translation>Sie bleibt bei ihrem Verband.</translation>
    </message>
    <message>
        <source>A blunder leaves it no choice.</source>
        <translation>Ein Patzer lässt ihr keine Wahl.</translation>
    </message>
    <message>
        <source>Your own order tables say so.</source>
        <translation>So steht es in deinen eigenen Befehlstabellen.</translation>
    </message>
    <message>
        <source>That is its part in the plan.</source>
        <translation>Das ist ihre Rolle im Plan.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marker %1</translation>
    </message>
    <message>
        <source>Markers %1</source>
        <translation>Marker %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>units, and where they stand</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Foot with no missiles</source>
        <translation>Fußvolk ohne Fernwaffen</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>%1: marker %2 moves from %3 to %4.</source>
        <translation>%1: Marker %2 zieht von %3 nach %4.</translation>
    </message>
    <message>
        <source>%1: the order could not be carried out, and another was given.</source>
        <translation>%1: Der Befehl war nicht ausführbar, und ein anderer wurde gegeben.</translation>
    </message>
    <message>
        <source>a move %1 (%2)</source>
        <translation>eine Bewegung %1 (%2)</translation>
    </message>
    <message>
        <source>the revealing of a marker</source>
        <translation>das Aufdecken eines Markers</translation>
    </message>
    <message>
        <source>a change to the battlefield</source>
        <translation>eine Änderung am Schlachtfeld</translation>
    </message>
    <message>
        <source>the hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>the wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>the town</source>
        <translation>Ortschaft</translation>
    </message>
    <message>
        <source>the field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>the works</source>
        <translation>Schanze</translation>
    </message>
    <message>
        <source>the marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>the lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>the river</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>the road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>the bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>the ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a place</comment>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>a place</comment>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a place</comment>
        <translation>in %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <comment>a place</comment>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation>links von %1</translation>
    </message>
    <message>
        <source>right of %1</source>
        <translation>rechts von %1</translation>
    </message>
    <message>
        <source>on your side of %1</source>
        <translation>auf deiner Seite von %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>a place&apos;s name, such as Crest</comment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The last turn is diced in secret, and is one of turns %1 to %2.</source>
        <translation>Die letzte Runde wird geheim ausgewürfelt und ist eine der Runden %1 bis %2.</translation>
    </message>
    <message>
        <source>The die made turn %1 the last.</source>
        <translation>Der Würfel machte Runde %1 zur letzten.</translation>
    </message>
    <message>
        <source>The higher score then wins, and level scores draw.</source>
        <translation>Dann siegt, wer mehr Punkte hat; Gleichstand ist ein Unentschieden.</translation>
    </message>
    <message>
        <source>An army that is exhausted loses as soon as it is behind on points.</source>
        <translation>Eine erschöpfte Armee verliert, sobald sie nach Punkten zurückliegt.</translation>
    </message>
    <message>
        <source>It is exhausted once it has lost %1 of its strength.</source>
        <translation>Erschöpft ist sie, sobald sie %1 ihrer Stärke verloren hat.</translation>
    </message>
    <message>
        <source>exhausted by the loss of %1 of its strength.</source>
        <translation>erschöpft nach dem Verlust von %1 der Stärke.</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>They come on in zone %1.</source>
        <translation>Sie erscheinen in Zone %1.</translation>
    </message>
    <message>
        <source>A die says where they come on along your edge: %1.</source>
        <translation>Ein Würfel bestimmt, wo sie an deiner Kante erscheinen: %1.</translation>
    </message>
    <message>
        <source>They come on along your edge, %1.</source>
        <translation>Sie erscheinen an deiner Kante, %1.</translation>
    </message>
    <message>
        <source>To come %1: %2.</source>
        <comment>when, and which units</comment>
        <translation>Es kommen %1: %2.</translation>
    </message>
    <message>
        <source>The main effort fell to %1.</source>
        <translation>Den Hauptstoß führten: %1.</translation>
    </message>
    <message>
        <source>their go</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>stand on the defensive, %1</source>
        <translation>sich nur verteidigen, %1</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>nahe %1</translation>
    </message>
    <message>
        <source>it uses %1, and the others stand fast</source>
        <translation>%1 genutzt, die übrigen bleiben stehen</translation>
    </message>
    <message>
        <source>%1, and wait for support</source>
        <translation>%1 und auf Unterstützung warten</translation>
    </message>
    <message>
        <source>fight on against %1, %2</source>
        <translation>weiter gegen %1 kämpfen, %2</translation>
    </message>
    <message>
        <source>It is already in that fight.</source>
        <translation>Sie steht schon in diesem Kampf.</translation>
    </message>
    <message>
        <source>It is too weak to go on alone.</source>
        <translation>Allein ist sie zu schwach, um weiter vorzugehen.</translation>
    </message>
    <message>
        <source>It wants a place from which it can shoot or charge.</source>
        <translation>Sie sucht einen Platz, von dem aus sie schießen oder angreifen kann.</translation>
    </message>
    <message>
        <source>Both armies are exhausted, so the points decide.</source>
        <translation>Beide Armeen sind erschöpft, also entscheiden die Punkte.</translation>
    </message>
    <message>
        <source>The beaten army is exhausted.</source>
        <translation>Die geschlagene Armee ist erschöpft.</translation>
    </message>
    <message>
        <source>The beaten army is exhausted, and behind on points.</source>
        <translation>Die geschlagene Armee ist erschöpft und liegt nach Punkten zurück.</translation>
    </message>
    <message>
        <source>If both are exhausted at the same time, the points decide.</source>
        <translation>Sind beide zugleich erschöpft, entscheiden die Punkte.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a map</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>%1, but do not charge yet</source>
        <translation>%1, aber noch nicht angreifen</translation>
    </message>
    <message>
        <source>Archers or shot</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>The enemy deploys</source>
        <translation>Der Gegner stellt auf</translation>
    </message>
    <message>
        <source>advance on the enemy %1</source>
        <translation>gegen den Feind %1 vorrücken</translation>
    </message>
</context>
<context>
    <name>galloper::ApproachBox</name>
    <message>
        <source>%1&apos;s extra points</source>
        <translation>%1: Extrapunkte</translation>
    </message>
    <message>
        <source>For scouting cavalry, say</source>
        <translation>Etwa für aufklärende Kavallerie</translation>
    </message>
    <message>
        <source>Sticks and assets…</source>
        <translation>Stäbchen und Unterstützung…</translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation>Extrapunkte</translation>
    </message>
    <message>
        <source>Chosen, and hidden.</source>
        <translation>Gewählt und verdeckt.</translation>
    </message>
    <message>
        <source>one stick more</source>
        <translation>ein Stäbchen mehr</translation>
    </message>
    <message>
        <source>as the die says</source>
        <translation>wie gewürfelt</translation>
    </message>
    <message>
        <source>one stick fewer</source>
        <translation>ein Stäbchen weniger</translation>
    </message>
    <message>
        <source>%2: %3 (key %1)</source>
        <translation>%2: %3 (Taste %1)</translation>
    </message>
    <message>
        <source>Let Galloper choose, unseen</source>
        <translation>Galloper wählt verdeckt</translation>
    </message>
    <message>
        <source>Let Galloper choose for %1</source>
        <translation>%1: Galloper wählt</translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so it will borrow a sample set.</source>
        <translation>Diese Armee hat keine eigenen Stäbchen und leiht sich einen Beispielsatz.</translation>
    </message>
    <message>
        <source>What did the die show?</source>
        <translation>Was zeigt der Würfel?</translation>
    </message>
    <message>
        <source>On an average die:</source>
        <translation>Beim Durchschnittswürfel:</translation>
    </message>
    <message>
        <source>Marked 3</source>
        <translation>Markierte 3</translation>
    </message>
    <message>
        <source>Marked 4</source>
        <translation>Markierte 4</translation>
    </message>
    <message>
        <source>Wish: %1</source>
        <translation>Wunsch: %1</translation>
    </message>
    <message>
        <source>Galloper chooses, unseen.</source>
        <translation>Galloper wählt verdeckt.</translation>
    </message>
</context>
<context>
    <name>galloper::ArmyBox</name>
    <message>
        <source>The army</source>
        <translation>Die Armee</translation>
    </message>
    <message>
        <source>Choose an army</source>
        <translation>Wähle eine Armee</translation>
    </message>
    <message>
        <source>March to…</source>
        <translation>Marsch nach…</translation>
    </message>
    <message>
        <source>attack, %1 to win</source>
        <translation>Angriff, Siegchance %1</translation>
    </message>
    <message>
        <source>may move</source>
        <translation>darf ziehen</translation>
    </message>
    <message>
        <source>Spend a point on %1</source>
        <translation>Einen Punkt für %1 ausgeben</translation>
    </message>
    <message>
        <source>No army is left to move this turn.</source>
        <translation>In dieser Runde kann keine Armee mehr ziehen.</translation>
    </message>
    <message>
        <source>Farther, go by go</source>
        <translation>Weiter weg, Zug um Zug</translation>
    </message>
    <message>
        <source>Stop where it is</source>
        <translation>Hier anhalten</translation>
    </message>
    <message>
        <source>Drag any army anywhere. Click one to pick which of its troops go.</source>
        <translation>Zieh jede Armee, wohin du willst. Klick eine an, um zu wählen, welche Truppen gehen.</translation>
    </message>
    <message>
        <source>On its way to %1.</source>
        <translation>Unterwegs nach %1.</translation>
    </message>
    <message>
        <source>Drag an army with a yellow edge to an area that lights up, or farther for a long march. Drag its round badge to send the general alone.</source>
        <translation>Zieh eine Armee mit gelbem Rand in ein Gebiet, das aufleuchtet, oder weiter für einen langen Marsch. Zieh ihr rundes Abzeichen, um den General allein zu schicken.</translation>
    </message>
    <message>
        <source>Put in…</source>
        <translation>Stellen nach…</translation>
    </message>
    <message>
        <source>Remove %1 from the war</source>
        <translation>%1 aus dem Krieg nehmen</translation>
    </message>
    <message>
        <source>Only the ticked troops march.</source>
        <translation>Nur die angehakten Truppen marschieren.</translation>
    </message>
    <message>
        <source>+ spends a point from your towns, to mend a stand.</source>
        <translation>+ gibt einen Punkt aus deinen Städten aus, um eine Base aufzufrischen.</translation>
    </message>
    <message>
        <source>Take a hit off %1</source>
        <translation>Einen Treffer von %1 nehmen</translation>
    </message>
    <message>
        <source>Put a hit on %1</source>
        <translation>Einen Treffer auf %1 legen</translation>
    </message>
</context>
<context>
    <name>galloper::ArmyListModel</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>(in reserve)</source>
        <translation>(in Reserve)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type, or general</source>
        <translation>Typ oder General</translation>
    </message>
    <message>
        <source>Strength, stars</source>
        <translation>Stärke, Sterne</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>galloper::BattleList</name>
    <message>
        <source>Your battles</source>
        <translation>Deine Schlachten</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Show in its folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>It is in this folder: %1</source>
        <translation>Die Datei liegt in diesem Ordner: %1</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin, from where you can restore it.</source>
        <translation>„%1“ kommt in den Papierkorb deines Rechners, aus dem du es wiederherstellen kannst.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>galloper::BattlefieldRow</name>
    <message>
        <source>A battlefield</source>
        <translation>Ein Schlachtfeld</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Das Schlachtfeld</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Tisch auslosen</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>A sketch of the table, with a counter for each command</source>
        <translation>Eine Skizze des Tisches, mit einem Spielstein für jedes Kommando</translation>
    </message>
    <message>
        <source>Goes back to the scenario&apos;s own battlefield, or to an open plain</source>
        <translation>Kehrt zum Schlachtfeld des Szenarios oder zur offenen Ebene zurück</translation>
    </message>
    <message>
        <source>Edit the battlefield</source>
        <translation>Schlachtfeld bearbeiten</translation>
    </message>
    <message>
        <source>Add objectives…</source>
        <translation>Ziele hinzufügen…</translation>
    </message>
    <message>
        <source>Foot cross a zone in</source>
        <translation>Fußvolk quert eine Zone in</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): about %1 inches a move, on a 6-foot table</source>
        <translation>
            <numerusform>%n Zug: etwa %1 Zoll je Zug, auf 180 cm Tisch</numerusform>
            <numerusform>%n Zügen: etwa %1 Zoll je Zug, auf 180 cm Tisch</numerusform>
        </translation>
    </message>
    <message>
        <source>less than twice as far as foot</source>
        <translation>weniger als doppelt so weit wie Fußvolk</translation>
    </message>
    <message>
        <source>twice as far as foot</source>
        <translation>doppelt so weit wie Fußvolk</translation>
    </message>
    <message>
        <source>Horse move</source>
        <translation>Reiterei zieht</translation>
    </message>
</context>
<context>
    <name>galloper::BattlesPage</name>
    <message>
        <source>Your battles</source>
        <translation>Deine Schlachten</translation>
    </message>
    <message>
        <source>A new battle</source>
        <translation>Neue Schlacht</translation>
    </message>
    <message>
        <source>A new campaign…</source>
        <translation>Neue Kampagne…</translation>
    </message>
    <message>
        <source>A whole war, on a map</source>
        <translation>Ein ganzer Krieg, auf einer Karte</translation>
    </message>
    <message>
        <source>Search by name, side, rules or result</source>
        <translation>Nach Name, Seite, Regeln oder Ergebnis suchen</translation>
    </message>
    <message>
        <source>Last played first</source>
        <translation>Zuletzt gespielte zuerst</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>By sides</source>
        <translation>Nach Seiten</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
</context>
<context>
    <name>galloper::BenchColumn</name>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Take it off the bench</source>
        <translation>Vom Prüfstand nehmen</translation>
    </message>
    <message>
        <source>%1&apos;s commander</source>
        <translation>Befehlshaber: %1</translation>
    </message>
    <message>
        <source>%1: as mustered</source>
        <translation>%1: wie aufgestellt</translation>
    </message>
    <message>
        <source>%1 v %2 · %3</source>
        <translation>%1 gegen %2 · %3</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>Rechne: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
</context>
<context>
    <name>galloper::BenchPage</name>
    <message>
        <source>+ Compare another</source>
        <translation>+ Weiteres vergleichen</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation>Alle Zahlen</translation>
    </message>
    <message>
        <source>Grade against grade</source>
        <translation>Stufe gegen Stufe</translation>
    </message>
    <message>
        <source>Balance this</source>
        <translation>Ausbalancieren</translation>
    </message>
    <message>
        <source>Deal twenty turns</source>
        <translation>20 Runden geben</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The rule set that is studied</source>
        <translation>Das untersuchte Regelwerk</translation>
    </message>
    <message>
        <source>SVG…</source>
        <translation>SVG…</translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation>PNG…</translation>
    </message>
    <message>
        <source>Write up this deck</source>
        <translation>Deck beschreiben</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation>Regeln dieser Schlacht</translation>
    </message>
    <message>
        <source>The workshop&apos;s draft</source>
        <translation>Entwurf der Werkstatt</translation>
    </message>
</context>
<context>
    <name>galloper::CampaignForm</name>
    <message>
        <source>A new campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Landkarte</translation>
    </message>
    <message>
        <source>Start the campaign</source>
        <translation>Kampagne beginnen</translation>
    </message>
    <message>
        <source>Galloper maps (*%1);;All files (*)</source>
        <translation>Galloper-Landkarten (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The war for %1</source>
        <translation>Der Krieg um %1</translation>
    </message>
    <message>
        <source>An even game</source>
        <translation>Ein ausgeglichenes Spiel</translation>
    </message>
    <message>
        <source>As Wally Simon played it</source>
        <translation>Wie Wally Simon es spielte</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Edit this map…</source>
        <translation>Karte bearbeiten…</translation>
    </message>
    <message>
        <source>Make my own…</source>
        <translation>Eigene zeichnen…</translation>
    </message>
    <message>
        <source>Another map…</source>
        <translation>Andere Karte…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation>Wenn alle verbündet sind, gibt es keinen Gegner.</translation>
    </message>
    <message>
        <source>The powers: one for each capital on the map</source>
        <translation>Die Mächte: eine für jede Hauptstadt auf der Karte</translation>
    </message>
    <message>
        <source>An uneven war: %1 figures for %2, and %3 for %4. To even it, click a power&apos;s forces, and give it a match for another&apos;s.</source>
        <translation>Ein ungleicher Krieg: %1 Figuren für die Seite „%2“ und %3 für die Seite „%4“. Zum Ausgleich klick auf die Truppen einer Macht und gib ihr ein Gegenstück zu denen einer anderen.</translation>
    </message>
</context>
<context>
    <name>galloper::CardForm</name>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Swords</source>
        <translation>Schwerter</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Jester&apos;s cap</source>
        <translation>Narrenkappe</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Jede Seite</translation>
    </message>
    <message>
        <source>No side</source>
        <translation>Keine Seite</translation>
    </message>
    <message>
        <source>Change the card</source>
        <translation>Karte ändern</translation>
    </message>
    <message>
        <source>A card of your own</source>
        <translation>Eine eigene Karte</translation>
    </message>
    <message>
        <source>My card</source>
        <translation>Meine Karte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Activates units</source>
        <translation>Aktiviert Einheiten</translation>
    </message>
    <message>
        <source>Ends the turn</source>
        <translation>Beendet die Runde</translation>
    </message>
    <message>
        <source>Reshuffles its pile</source>
        <translation>Mischt ihren Stapel neu</translation>
    </message>
    <message>
        <source>Does what its text says</source>
        <translation>Bewirkt, was ihr Text sagt</translation>
    </message>
    <message>
        <source>Gives a bonus, outside any run</source>
        <translation>Gibt einen Bonus, außerhalb von Serien</translation>
    </message>
    <message>
        <source>Calls for a chance card</source>
        <translation>Löst eine Ereigniskarte aus</translation>
    </message>
    <message>
        <source>Just these copies</source>
        <translation>Feste Anzahl</translation>
    </message>
    <message>
        <source>These copies for every unit</source>
        <translation>Diese Anzahl je Einheit</translation>
    </message>
    <message>
        <source>A card naming each unit</source>
        <translation>Eine Namenskarte je Einheit</translation>
    </message>
    <message>
        <source>A card naming each command</source>
        <translation>Eine Namenskarte je Verband</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Add to the pile</source>
        <translation>In den Stapel legen</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Dein Bild</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>In the pile</source>
        <translation>Im Stapel</translation>
    </message>
    <message>
        <source>Copies by grade</source>
        <translation>Anzahl je Stufe</translation>
    </message>
    <message>
        <source>added to half the side&apos;s units</source>
        <translation>plus die halbe Einheitenzahl der Seite</translation>
    </message>
    <message>
        <source>A card for each general, worth his stars</source>
        <translation>Eine Karte je General, im Wert seiner Sterne</translation>
    </message>
    <message>
        <source>Only for units</source>
        <translation>Nur für Einheiten</translation>
    </message>
    <message>
        <source>with any name, command or tag</source>
        <translation>mit jedem Namen, Verband oder Merkmal</translation>
    </message>
    <message>
        <source>Name, command or tag</source>
        <translation>Name, Verband oder Merkmal</translation>
    </message>
    <message>
        <source>No rank or suit</source>
        <translation>Kein Wert, keine Farbe</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>Suit</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>It shows</source>
        <translation>Sie zeigt</translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation>Erhöht einen Zähler</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>When played</source>
        <translation>Beim Ausspielen</translation>
    </message>
    <message>
        <source>the enemy shows a card from his hand</source>
        <translation>zeigt der Gegner eine Handkarte</translation>
    </message>
    <message>
        <source>Where a card is for several sections, its number is for each.</source>
        <translation>Gilt eine Karte für mehrere Abschnitte, zählt ihre Zahl für jeden.</translation>
    </message>
    <message>
        <source>every unit there</source>
        <translation>alle Einheiten dort</translation>
    </message>
    <message>
        <source>Different copies for each side</source>
        <translation>Anzahl je Seite verschieden</translation>
    </message>
    <message>
        <source>This does nothing until you switch on a chance deck, under &quot;Luck and friction&quot;.</source>
        <translation>Das bewirkt nichts, bis Sie unter „Glück und Friktion“ ein Ereignisdeck einschalten.</translation>
    </message>
    <message>
        <source>0 means all the units chosen below, or one unit if none are chosen.</source>
        <translation>0 heißt: alle unten gewählten Einheiten, ohne Auswahl eine Einheit.</translation>
    </message>
    <message>
        <source>Each side gets a line of its own in the pile, where you set its copies.</source>
        <translation>Jede Seite erhält im Stapel eine eigene Zeile, in der Sie ihre Anzahl einstellen.</translation>
    </message>
</context>
<context>
    <name>galloper::CommandBox</name>
    <message>
        <source>The command&apos;s name</source>
        <translation>Name des Verbands</translation>
    </message>
    <message>
        <source>Remove this command. Its units join another.</source>
        <translation>Diesen Verband entfernen. Seine Einheiten gehen an einen anderen.</translation>
    </message>
    <message>
        <source>+ Add a unit</source>
        <translation>+ Neue Einheit</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>Die Einheit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Raw, veteran…</source>
        <translation>Rekruten, Veteranen…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>On the table from the start</source>
        <translation>Von Anfang an auf dem Tisch</translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation>Zu Beginn einer Runde</translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation>Bei einem Joker</translation>
    </message>
    <message>
        <source>On a chance card, or when called</source>
        <translation>Per Ereigniskarte oder auf Abruf</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Trifft ein</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>As its type</source>
        <translation>Wie ihre Gattung</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Tags, by which cards and targets pick it</source>
        <translation>Merkmale, nach denen Karten und Zielwerte sie auswählen</translation>
    </message>
    <message>
        <source>left, skirmisher</source>
        <translation>links, Plänkler</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Targets of its own</source>
        <translation>Eigene Zielwerte</translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation>Per W6, am Ende jeder Runde</translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation>Welche Runde, welcher Joker oder Wurf</translation>
    </message>
    <message>
        <source>The same type for all &quot;%1&quot;, here and in later lists</source>
        <translation>Derselbe Typ für alle „%1“, hier und in späteren Listen</translation>
    </message>
    <message>
        <source>The command&apos;s player</source>
        <translation>Spieler des Verbands</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>By its command</source>
        <translation>Nach Verband</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>By its type and symbol</source>
        <translation>Nach Art und Symbol</translation>
    </message>
    <message>
        <source>The opponent takes it to fight as</source>
        <translation>Für den Gegner kämpft sie als</translation>
    </message>
</context>
<context>
    <name>galloper::CommanderPanel</name>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n Aktivierung</numerusform>
            <numerusform>%n Aktivierungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 this turn</source>
        <translation>%1 diese Runde</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n card(s) this turn</source>
        <translation>
            <numerusform>%1 aus %n Karte diese Runde</numerusform>
            <numerusform>%1 aus %n Karten diese Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 auf der Hand</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Marke</numerusform>
            <numerusform>%n Marken</numerusform>
        </translation>
    </message>
    <message>
        <source>Click if he is wounded, killed, captured or has fled.</source>
        <translation>Klicke, wenn er verwundet, gefallen, gefangen oder geflohen ist.</translation>
    </message>
    <message>
        <source>Click to name a commander.</source>
        <translation>Klicke, um einen Befehlshaber zu ernennen.</translation>
    </message>
    <message>
        <source>Strength %1 of %2</source>
        <translation>Stärke %1 von %2</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation>erschöpft bei %1</translation>
    </message>
    <message>
        <source>With allies %1 of %2</source>
        <translation>Mit Verbündeten %1 von %2</translation>
    </message>
</context>
<context>
    <name>galloper::CountdownPage</name>
    <message>
        <source>We drew real sticks…</source>
        <translation>Echte Stäbchen gezogen…</translation>
    </message>
    <message>
        <source>Ferocity table…</source>
        <translation>Intensitätstabelle…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>To the table (Space)</source>
        <translation>Zum Tisch (Leertaste)</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>Würfeln (Leertaste)</translation>
    </message>
    <message>
        <source>Draw them all (Space)</source>
        <translation>Alle ziehen (Leertaste)</translation>
    </message>
    <message>
        <source>To keep it secret, press 1, 2 or 3.</source>
        <translation>Damit es geheim bleibt, drücke 1, 2 oder 3.</translation>
    </message>
    <message>
        <source>What are the chances?</source>
        <translation>Wie stehen die Chancen?</translation>
    </message>
    <message>
        <source>Roll the depletion for me</source>
        <translation>Ausfälle für mich würfeln</translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation>Ausfallwürfel</translation>
    </message>
    <message>
        <source>None counts twice</source>
        <translation>Keines zählt doppelt</translation>
    </message>
    <message>
        <source>Twice: %1</source>
        <translation>Doppelt: %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Type the two totals, or tick the sticks that you drew</source>
        <translation>Gib beide Summen ein oder hake die gezogenen Stäbchen an</translation>
    </message>
    <message>
        <source>See who attacks</source>
        <translation>Angreifer zeigen</translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so just type its total.</source>
        <translation>Diese Armee hat keine eigenen Stäbchen. Gib einfach ihre Summe ein.</translation>
    </message>
    <message>
        <source>Or click the sticks one at a time. They stay beside the roster all battle. A cumulative stick is one that can happen twice.</source>
        <translation>Oder klicke die Stäbchen einzeln an. Sie bleiben die ganze Schlacht neben der Einheitenliste. Ein kumulatives Stäbchen kann zweimal geschehen.</translation>
    </message>
    <message>
        <source>%1: the exact chance of attacking</source>
        <translation>%1: die genaue Chance auf den Angriff</translation>
    </message>
    <message>
        <source>against this choice by %1</source>
        <translation>bei dieser Wahl der Gegenseite (%1)</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>Der Countdown</translation>
    </message>
</context>
<context>
    <name>galloper::CounterBar</name>
    <message>
        <source>Counter %1 down</source>
        <translation>Zähler %1 senken</translation>
    </message>
    <message>
        <source>Counter %1 up</source>
        <translation>Zähler %1 erhöhen</translation>
    </message>
</context>
<context>
    <name>galloper::CropView</name>
    <message>
        <source>Crop the picture</source>
        <translation>Bild zuschneiden</translation>
    </message>
    <message>
        <source>Click or drag to put the frame on his face</source>
        <translation>Klicke oder ziehe den Rahmen auf sein Gesicht</translation>
    </message>
    <message>
        <source>The frame&apos;s size</source>
        <translation>Größe des Rahmens</translation>
    </message>
    <message>
        <source>Crop it</source>
        <translation>Zuschneiden</translation>
    </message>
</context>
<context>
    <name>galloper::DiceTray</name>
    <message>
        <source>Dice to roll</source>
        <translation>Zu werfende Würfel</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>5, 3d6, d20+1</source>
        <translation>5, 3d6, d20+1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a handful of dice. Write a number of ordinary dice, or something like 3d6 or d20+1.</source>
        <translation>„%1“ ist keine Würfelangabe. Gib eine Anzahl normaler Würfel an oder etwas wie 3d6 oder d20+1.</translation>
    </message>
    <message>
        <source>Say how many dice, and press Enter.</source>
        <translation>Gib die Würfelzahl ein und drücke Enter.</translation>
    </message>
</context>
<context>
    <name>galloper::EndPad</name>
    <message>
        <source>A rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>The next battle, with the survivors…</source>
        <translation>Nächste Schlacht mit den Überlebenden…</translation>
    </message>
    <message>
        <source>The same armies again, as they were mustered</source>
        <translation>Dieselben Armeen noch einmal, wie sie aufgestellt waren</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Der Bericht</translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation>Ergebnis ändern…</translation>
    </message>
    <message>
        <source>Open it again, and play on</source>
        <translation>Wieder öffnen und weiterspielen</translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n Aktivierung</numerusform>
            <numerusform>%n Aktivierungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Before this battle: %1</source>
        <translation>Vor dieser Schlacht: %1</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Ergebnis auf die Landkarte übertragen</translation>
    </message>
</context>
<context>
    <name>galloper::EntryPad</name>
    <message>
        <source>Or press T to type any card, such as Red 7</source>
        <translation>Oder drücke T und tippe eine beliebige Karte, etwa Red 7</translation>
    </message>
</context>
<context>
    <name>galloper::Fan</name>
    <message>
        <source>Cards %1–%2 of %3</source>
        <translation>Karten %1–%2 von %3</translation>
    </message>
</context>
<context>
    <name>galloper::FieldBar</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>galloper::FieldView</name>
    <message>
        <source>The battlefield</source>
        <translation>Das Schlachtfeld</translation>
    </message>
    <message>
        <source>Arrows choose a counter. Return picks it up and puts it down. Shift+Return lists its units.</source>
        <translation>Die Pfeiltasten wählen einen Spielstein. Die Eingabetaste nimmt ihn auf und setzt ihn ab. Umschalt+Eingabe listet seine Einheiten auf.</translation>
    </message>
    <message>
        <source>%1: held by %2.</source>
        <translation>%1: gehalten von %2.</translation>
    </message>
    <message>
        <source>%1: click a zone, or use the arrows and Return.</source>
        <translation>%1: Klick eine Zone an, oder nimm Pfeiltasten und Eingabetaste.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 bewegen</translation>
    </message>
</context>
<context>
    <name>galloper::FightBox</name>
    <message>
        <source>With the dice, the attack wins %1% of the time.</source>
        <translation>Mit den Würfeln gelingt der Angriff in %1&#xa0;% der Fälle.</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>none here</source>
        <translation>hier keine</translation>
    </message>
    <message>
        <source>Victory for %1 at %2</source>
        <translation>Sieg für die Seite „%1“ bei %2</translation>
    </message>
    <message>
        <source>An attack by %1 on %2</source>
        <translation>Angriff der Seite „%1“ auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place. Click a stand:</source>
        <translation>
            <numerusform>%n Treffer zu verteilen. Klick auf eine Base:</numerusform>
            <numerusform>%n Treffer zu verteilen. Klick auf eine Base:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place</source>
        <translation>
            <numerusform>%n Treffer zu verteilen</numerusform>
            <numerusform>%n Treffer zu verteilen</numerusform>
        </translation>
    </message>
    <message>
        <source>A hit on %2 (%1)</source>
        <translation>Ein Treffer auf %2 (%1)</translation>
    </message>
</context>
<context>
    <name>galloper::FileNotice</name>
    <message numerus="yes">
        <source>turn %1, %n step(s)</source>
        <translation>
            <numerusform>Runde %1, %n Schritt</numerusform>
            <numerusform>Runde %1, %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an exact copy of this game.</source>
        <translation>%1 ist eine genaue Kopie dieses Spiels.</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that has gone further (%2, against %3 here).</source>
        <translation>%1 ist eine Kopie dieses Spiels, die weiter ist (%2; hier %3).</translation>
    </message>
    <message>
        <source>%1 is an earlier copy of this game (%2). This one has gone further (%3).</source>
        <translation>%1 ist eine ältere Kopie dieses Spiels (%2). Diese hier ist weiter (%3).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and has gone further (%2, against %3 here).</source>
        <translation>%1 ist eine Kopie dieses Spiels, die anders verlaufen und weiter ist (%2; hier %3).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way (%2). This one has gone further (%3).</source>
        <translation>%1 ist eine Kopie dieses Spiels, die anders verlaufen ist (%2). Diese hier ist weiter (%3).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and just as far (%2).</source>
        <translation>%1 ist eine Kopie dieses Spiels, die anders verlaufen und genauso weit ist (%2).</translation>
    </message>
    <message>
        <source>Keep to this one</source>
        <translation>Bei dieser bleiben</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>Open that one</source>
        <translation>Die andere öffnen</translation>
    </message>
</context>
<context>
    <name>galloper::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Change this battle&apos;s rules</source>
        <translation>Regeln dieser Schlacht ändern</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Now (if the cards differ, this ends the turn)</source>
        <translation>Jetzt (bei anderen Karten endet damit die Runde)</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Play by these</source>
        <translation>So spielen</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Diese Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message numerus="yes">
        <source>A unit for every %n figure(s)</source>
        <translation>
            <numerusform>Eine Einheit je %n Figur</numerusform>
            <numerusform>Eine Einheit je %n Figuren</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit for each stand</source>
        <translation>Eine Einheit je Base</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>The size of the battle</source>
        <translation>Die Größe der Schlacht</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>A stand of foot</source>
        <translation>Eine Base Fußvolk</translation>
    </message>
    <message>
        <source>A stand of horse</source>
        <translation>Eine Base Reiterei</translation>
    </message>
    <message>
        <source>A battery</source>
        <translation>Eine Batterie</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Add troops</source>
        <translation>Truppen hinzufügen</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Macht</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Figures, or a general&apos;s rating</source>
        <translation>Figuren, oder Wert des Generals</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Ein Name, wenn du magst</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Powers and rules</source>
        <translation>Mächte und Regeln</translation>
    </message>
    <message>
        <source>Play on by these</source>
        <translation>So weiterspielen</translation>
    </message>
    <message>
        <source>Losses come back to the map in proportion: a stand whose units lose half their strength is half way to being destroyed.</source>
        <translation>Verluste kommen anteilig auf die Karte zurück: Eine Base, deren Einheiten die halbe Stärke verlieren, ist halb vernichtet.</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>Der Gegner</translation>
    </message>
    <message>
        <source>Galloper commands</source>
        <translation>Galloper führt</translation>
    </message>
    <message>
        <source>Its orders are for</source>
        <translation>Seine Befehle sind für</translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation>Seine Truppen beginnen verdeckt</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Ask the dice</source>
        <translation>Die Würfel fragen</translation>
    </message>
    <message>
        <source>A question, if you want it in the record</source>
        <translation>Eine Frage, wenn sie im Protokoll stehen soll</translation>
    </message>
    <message>
        <source>Do they see the ambush?</source>
        <translation>Bemerken sie den Hinterhalt?</translation>
    </message>
    <message>
        <source>Very unlikely</source>
        <translation>Kaum</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Eher nicht</translation>
    </message>
    <message>
        <source>Evens</source>
        <translation>Halbe-halbe</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Eher ja</translation>
    </message>
    <message>
        <source>Very likely</source>
        <translation>Fast sicher</translation>
    </message>
    <message>
        <source>How likely is a yes?</source>
        <translation>Wie wahrscheinlich ist ein Ja?</translation>
    </message>
    <message>
        <source>What you have entered here is not saved yet.</source>
        <translation>Was du hier eingegeben hast, ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>When this turn ends</source>
        <translation>Am Ende dieser Runde</translation>
    </message>
    <message>
        <source>Its strengths are diced in secret</source>
        <translation>Seine Stärken werden geheim ausgewürfelt</translation>
    </message>
    <message>
        <source>Each then lies somewhere around its listed value, and shows only as steady, shaken or broken.</source>
        <translation>Jede liegt dann irgendwo um ihren Listenwert und erscheint nur als standhaft, erschüttert oder gebrochen.</translation>
    </message>
</context>
<context>
    <name>galloper::Gallery</name>
    <message>
        <source>Good rules to start with</source>
        <translation>Gute Regeln für den Einstieg</translation>
    </message>
    <message>
        <source>Back to &quot;%1&quot;</source>
        <translation>Zurück zu „%1“</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Deine eigenen</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Nutzen…</translation>
    </message>
    <message>
        <source>In a new battle</source>
        <translation>In einer neuen Schlacht</translation>
    </message>
    <message>
        <source>In this battle…</source>
        <translation>In dieser Schlacht…</translation>
    </message>
    <message>
        <source>Write up this deck</source>
        <translation>Deck beschreiben</translation>
    </message>
    <message>
        <source>Print its cards</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Export as a file…</source>
        <translation>Als Datei exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Copy and change</source>
        <translation>Kopieren und ändern</translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation>Regeln dieser Schlacht</translation>
    </message>
    <message>
        <source>Find rules by the name of a game, such as Bolt Action</source>
        <translation>Regeln nach dem Namen eines Spiels suchen, etwa Bolt Action</translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation>Regeln suchen</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>Bei null anfangen</translation>
    </message>
    <message>
        <source>My own rules</source>
        <translation>Meine eigenen Regeln</translation>
    </message>
    <message>
        <source>No rules here name &quot;%1&quot;. Empty the field, pick the set that plays most like it, and change a copy.</source>
        <translation>Keine Regeln hier nennen „%1“. Leere das Feld, wähle die ähnlichsten Regeln und ändere eine Kopie.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders…</source>
        <translation>Befehle des Gegners…</translation>
    </message>
    <message>
        <source>One of your rule sets cannot be read, and is left out. %1</source>
        <translation>Eines deiner Regelwerke ist nicht lesbar und fehlt deshalb. %1</translation>
    </message>
</context>
<context>
    <name>galloper::Games</name>
    <message>
        <source>not renamed, since it is cut short or another program is changing it</source>
        <translation>nicht umbenannt, weil die Datei unvollständig ist oder ein anderes Programm sie gerade ändert</translation>
    </message>
</context>
<context>
    <name>galloper::GeneralCard</name>
    <message>
        <source>no general</source>
        <translation>kein General</translation>
    </message>
    <message>
        <source>Drop to give him this side</source>
        <translation>Ablegen: Er erhält diese Seite</translation>
    </message>
    <message>
        <source>Drop to give him this command</source>
        <translation>Ablegen: Er erhält diesen Verband</translation>
    </message>
    <message>
        <source>Drag a general here, or click</source>
        <translation>General hierher ziehen oder klicken</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>A new general…</source>
        <translation>Neuer General…</translation>
    </message>
    <message>
        <source>Back to the reserve</source>
        <translation>Zurück in die Reserve</translation>
    </message>
    <message>
        <source>Remove him from your generals</source>
        <translation>Aus deinen Generälen entfernen</translation>
    </message>
    <message>
        <source>The general</source>
        <translation>Der General</translation>
    </message>
    <message>
        <source>A new general</source>
        <translation>Neuer General</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>General %1</source>
        <translation>General %1</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Add him</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Put him in command: %1</source>
        <translation>Kommando übertragen: %1</translation>
    </message>
    <message>
        <source>diced in secret</source>
        <translation>geheim ausgewürfelt</translation>
    </message>
    <message>
        <source>Temperament, when Galloper commands</source>
        <translation>Temperament, wenn Galloper führt</translation>
    </message>
</context>
<context>
    <name>galloper::HouseSwitches</name>
    <message>
        <source>Cap a run at</source>
        <translation>Serien begrenzen auf</translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation>Serien nehmen ab</translation>
    </message>
    <message>
        <source>to no less than 1</source>
        <translation>bis auf 1</translation>
    </message>
    <message>
        <source>to nothing</source>
        <translation>bis auf 0</translation>
    </message>
    <message>
        <source>Chance deck</source>
        <translation>Ereignisdeck</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>solo</source>
        <translation>solo</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>A countdown for who attacks</source>
        <translation>Countdown: Wer greift an?</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>After so many cards in a row for one side, the rest of the run is worth nothing.</source>
        <translation>Nach so vielen Karten in Folge für eine Seite ist der Rest der Serie nichts wert.</translation>
    </message>
    <message>
        <source>Each card of a run is worth 1 less for each card before it.</source>
        <translation>Jede Karte einer Serie ist für jede Karte davor 1 weniger wert.</translation>
    </message>
    <message>
        <source>A card each turn, which may bring weather, help or mishaps.</source>
        <translation>Jede Runde eine Karte, die Wetter, Hilfe oder Pech bringen kann.</translation>
    </message>
    <message>
        <source>A secret card may make an enemy command attack, retreat or hold.</source>
        <translation>Eine geheime Karte kann einen feindlichen Verband angreifen, zurückweichen oder halten lassen.</translation>
    </message>
    <message>
        <source>Galloper says when it has been played.</source>
        <translation>Galloper sagt Bescheid, wenn sie gespielt ist.</translation>
    </message>
    <message>
        <source>Before the battle, event sticks decide who attacks and how hard.</source>
        <translation>Vor der Schlacht entscheiden Ereignisstäbchen, wer wie hart angreift.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Deine eigenen</translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation>Taktikkarten</translation>
    </message>
    <message>
        <source>A King, a Queen and a Jack each give their side a bonus.</source>
        <translation>König, Dame und Bube geben ihrer Seite je einen Bonus.</translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation>Befehlsradius</translation>
    </message>
    <message>
        <source>A unit that you mark as too far from its general must roll to act.</source>
        <translation>Eine Einheit, die du als zu weit von ihrem General markierst, muss würfeln, um zu handeln.</translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation>Erneut handeln</translation>
    </message>
    <message>
        <source>A unit that has acted may try again, and each try is harder.</source>
        <translation>Eine Einheit, die gehandelt hat, darf es erneut versuchen, und jeder Versuch ist schwerer.</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>Die Initiative</translation>
    </message>
    <message>
        <source>A marker that a side holds, seizes or passes. Its holder says who acts next.</source>
        <translation>Ein Marker, den eine Seite hält, ergreift oder abgibt. Wer ihn hat, bestimmt, wer als Nächstes handelt.</translation>
    </message>
    <message>
        <source>between players</source>
        <translation>unter Spielern</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Dauerbefehle</translation>
    </message>
    <message>
        <source>changed on activation</source>
        <translation>bei Aktivierung neu</translation>
    </message>
    <message>
        <source>delayed</source>
        <translation>verzögert</translation>
    </message>
    <message>
        <source>A unit keeps to its order until it is next activated. A delayed order is written beforehand.</source>
        <translation>Eine Einheit folgt ihrem Befehl bis zur nächsten Aktivierung. Ein verzögerter Befehl wird im Voraus geschrieben.</translation>
    </message>
</context>
<context>
    <name>galloper::ImportForm</name>
    <message>
        <source>Save this army</source>
        <translation>Armee speichern</translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation>Ihr Name in deiner Bibliothek</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Liste eintippen…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Armeeliste importieren</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Use a sample army</source>
        <translation>Beispielarmee verwenden</translation>
    </message>
    <message>
        <source>Sticks and assets</source>
        <translation>Stäbchen und Unterstützung</translation>
    </message>
    <message>
        <source>Save this army…</source>
        <translation>Armee speichern…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export the army</source>
        <translation>Armee exportieren</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Verband</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>General&apos;s stars</source>
        <translation>Sterne des Generals</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Commander&apos;s stars</source>
        <translation>Sterne des Befehlshabers</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Bring in an army list</source>
        <translation>Armeeliste einlesen</translation>
    </message>
    <message>
        <source>Replace the units that the side has now</source>
        <translation>Die bisherigen Einheiten der Seite ersetzen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Bring it in</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Inhalt der Spalten</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>Nichts wurde übersprungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) skipped. Double-click one to make it a unit.</source>
        <translation>
            <numerusform>%n Zeile übersprungen. Ein Doppelklick macht sie zur Einheit.</numerusform>
            <numerusform>%n Zeilen übersprungen. Ein Doppelklick macht eine zur Einheit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Service record: %1</source>
        <translation>Dienstbuch: %1</translation>
    </message>
    <message>
        <source>No battle has been fought to its end yet.</source>
        <translation>Noch keine Schlacht wurde zu Ende geschlagen.</translation>
    </message>
    <message>
        <source>Battle honours</source>
        <translation>Schlachtehren</translation>
    </message>
    <message>
        <source>As mustered for this battle</source>
        <translation>Wie für diese Schlacht aufgestellt</translation>
    </message>
    <message>
        <source>As it stands, with its losses and its record</source>
        <translation>Wie sie jetzt steht, mit Verlusten und Dienstbuch</translation>
    </message>
    <message>
        <source>Saved: %1. It is on offer whenever you set up a battle.</source>
        <translation>Gespeichert: %1. Die Armee steht bei jeder neuen Schlacht zur Wahl.</translation>
    </message>
    <message>
        <source>Colour and emblem…</source>
        <translation>Farbe und Emblem…</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>Dienstbuch</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Allied with</source>
        <translation>Verbündet mit</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message numerus="yes">
        <source>%n doubt(s). Check these first.</source>
        <translation>
            <numerusform>%n unsichere Stelle. Prüfe sie zuerst.</numerusform>
            <numerusform>%n unsichere Stellen. Prüfe sie zuerst.</numerusform>
        </translation>
    </message>
    <message>
        <source>This list holds %1 armies. Say whom each is for, or it is left out.</source>
        <translation>Diese Liste enthält %1 Armeen. Sag bei jeder, für wen sie ist, sonst bleibt sie weg.</translation>
    </message>
    <message>
        <source>Understood. Click a type to change it, double-click anything else, or untick it.</source>
        <translation>Erkannt. Typ anklicken, anderes doppelklicken oder den Haken entfernen.</translation>
    </message>
    <message>
        <source>Learnt types…</source>
        <translation>Gelernte Typen…</translation>
    </message>
</context>
<context>
    <name>galloper::InForce</name>
    <message>
        <source>In force for %1</source>
        <translation>In Kraft: %1</translation>
    </message>
    <message>
        <source>In force for everyone</source>
        <translation>Gilt für alle</translation>
    </message>
</context>
<context>
    <name>galloper::KeptCardModel</name>
    <message>
        <source>used</source>
        <translation>verbraucht</translation>
    </message>
</context>
<context>
    <name>galloper::LearntForm</name>
    <message>
        <source>Learnt types</source>
        <translation>Gelernte Typen</translation>
    </message>
    <message>
        <source>You corrected these, so lists are read this way unless they state a type. Forgetting one changes no battle.</source>
        <translation>Diese hast du korrigiert. Listen werden so gelesen, wenn sie keinen Typ angeben. Vergessen ändert keine Schlacht.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Nothing is learnt.</source>
        <translation>Nichts ist gelernt.</translation>
    </message>
</context>
<context>
    <name>galloper::LengthRow</name>
    <message>
        <source>The scenario&apos;s turns</source>
        <translation>Runden des Szenarios</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>A secret die adds up to %1.</source>
        <translation>Ein geheimer Würfel gibt bis zu %1 dazu.</translation>
    </message>
    <message numerus="yes">
        <source>Under these rules, that gives a unit about %n move(s).</source>
        <translation>
            <numerusform>Nach diesen Regeln hat eine Einheit damit etwa %n Bewegung.</numerusform>
            <numerusform>Nach diesen Regeln hat eine Einheit damit etwa %n Bewegungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario is made for %n move(s).</source>
        <translation>
            <numerusform>Das Szenario ist für %n Bewegung gemacht.</numerusform>
            <numerusform>Das Szenario ist für %n Bewegungen gemacht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::ListPreview</name>
    <message>
        <source>Understood</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>For: %1</source>
        <translation>Für: %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weglassen</translation>
    </message>
</context>
<context>
    <name>galloper::ListText</name>
    <message>
        <source>A unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Verband</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die Liste</translation>
    </message>
    <message>
        <source>North Wing: General Tarvick (Good)
  4 x Infantry (4 SP)
  Two units of hussars</source>
        <translation>Linker Flügel: General Tarvick (gut)
  4 x Infanterie (Stärke 4)
  Zwei Einheiten Husaren</translation>
    </message>
    <message>
        <source>Your list. Type or paste here, and click a line to say what it is.</source>
        <translation>Deine Liste. Hier tippen oder einfügen. Klicke auf eine Zeile, um zu sagen, was sie ist.</translation>
    </message>
    <message>
        <source>Split at commas</source>
        <translation>An Kommas teilen</translation>
    </message>
    <message>
        <source>Its number is</source>
        <translation>Ihre Zahl ist</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>a strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>Teil des Namens</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Korrekturen verwerfen</translation>
    </message>
    <message>
        <source>This line is (keys Alt+1 to Alt+0)</source>
        <translation>Diese Zeile ist (Tasten Alt+1 bis Alt+0)</translation>
    </message>
    <message numerus="yes">
        <source>Do the same for the %n other line(s) like it (Alt+Enter)</source>
        <translation>
            <numerusform>Dasselbe für %n ähnliche Zeile (Alt+Eingabe)</numerusform>
            <numerusform>Dasselbe für %n ähnliche Zeilen (Alt+Eingabe)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation>%1, noch einmal</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>Dieses Spiel ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Its latest steps could not be written. Save it somewhere else first?</source>
        <translation>Die letzten Schritte konnten nicht geschrieben werden. Erst woanders speichern?</translation>
    </message>
    <message>
        <source>%1 – Galloper</source>
        <translation>%1 – Galloper</translation>
    </message>
    <message>
        <source>Not saved. %1. You can play on; nothing is lost while the window is open.</source>
        <translation>Nicht gespeichert. %1. Du kannst weiterspielen; solange das Fenster offen ist, geht nichts verloren.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Die Schlacht ist vorbei.</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Ergebnis auf die Landkarte übertragen</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Schlacht beenden…</translation>
    </message>
    <message>
        <source>Galloper games (*%1);;All files (*)</source>
        <translation>Galloper-Spiele (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>The &amp;rules in force</source>
        <translation>Geltende &amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Galloper</source>
        <translation>Über &amp;Galloper</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Fight this battle again</source>
        <translation>Schlacht &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Rename the game</source>
        <translation>Spiel u&amp;mbenennen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Larger &amp;text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>Reduced &amp;motion</source>
        <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when the window next opens.</source>
        <translation>Die Sprache wechselt beim nächsten Öffnen des Fensters.</translation>
    </message>
    <message>
        <source>Reopen it now</source>
        <translation>Jetzt neu öffnen</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Spiel speichern unter</translation>
    </message>
    <message>
        <source>The &amp;manual</source>
        <translation>Das &amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;New battle…</source>
        <translation>&amp;Neue Schlacht…</translation>
    </message>
    <message>
        <source>Action at Tarn Bridge (a sample)</source>
        <translation>Gefecht an der Tarnbrücke (ein Beispiel)</translation>
    </message>
    <message>
        <source>Click a unit to tick it off, its strength to enter a loss or a state, and a general when he falls.</source>
        <translation>Klicke auf eine Einheit, um sie abzuhaken, auf ihre Stärke für Verluste und Zustände, und auf einen General, wenn er fällt.</translation>
    </message>
    <message>
        <source>The survivors have already marched on</source>
        <translation>Die Überlebenden sind schon weitermarschiert</translation>
    </message>
    <message>
        <source>Their next battle is &quot;%1&quot;.</source>
        <translation>Ihre nächste Schlacht ist „%1“.</translation>
    </message>
    <message>
        <source>Set up a different one…</source>
        <translation>Eine andere aufstellen…</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>This game has been played on elsewhere, and Galloper has caught up with it.</source>
        <translation>Dieses Spiel wurde anderswo weitergespielt, und Galloper hat nachgezogen.</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Trotzdem öffnen</translation>
    </message>
    <message>
        <source>%1 (a sample)</source>
        <translation>%1 (ein Beispiel)</translation>
    </message>
    <message>
        <source>The campaign waits for this battle&apos;s winner and losses. Click a unit&apos;s strength to enter a loss.</source>
        <translation>Die Kampagne wartet auf Sieger und Verluste dieser Schlacht. Klick auf die Stärke einer Einheit, um einen Verlust einzutragen.</translation>
    </message>
    <message>
        <source>New &amp;campaign…</source>
        <translation>Neue &amp;Kampagne…</translation>
    </message>
    <message>
        <source>Line %1 of this game&apos;s file was cut short. Every step before it is here. If you play on, it will be in a new file beside that one.</source>
        <translation>Zeile %1 der Spieldatei war unvollständig. Alle Schritte davor sind da. Wenn du weiterspielst, dann in einer neuen Datei daneben.</translation>
    </message>
    <message>
        <source>Galloper&apos;s files (*%1 *%1-*);;All files (*)</source>
        <translation>Galloper-Dateien (*%1 *%1-*);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n general(s) joined your spare generals.</source>
        <translation>
            <numerusform>%n General ist zu deinen freien Generälen gekommen.</numerusform>
            <numerusform>%n Generäle sind zu deinen freien Generälen gekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Learnt types…</source>
        <translation>&amp;Gelernte Typen…</translation>
    </message>
</context>
<context>
    <name>galloper::Manual</name>
    <message>
        <source>The manual</source>
        <translation>Das Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Das Handbuch gibt es nur auf Englisch.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>galloper::MapCanvas</name>
    <message>
        <source>The map</source>
        <translation>Die Landkarte</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Ganze Landkarte</translation>
    </message>
</context>
<context>
    <name>galloper::MapEditor</name>
    <message>
        <source>Mark at least two capitals, one for each power.</source>
        <translation>Markiere mindestens zwei Hauptstädte, eine für jede Macht.</translation>
    </message>
    <message>
        <source>Mark some resource towns, to be fought for.</source>
        <translation>Markiere einige Rohstoffstädte, um die gekämpft wird.</translation>
    </message>
    <message>
        <source>No road leads to %1.</source>
        <translation>Keine Straße führt nach %1.</translation>
    </message>
    <message>
        <source>A map can have at most %1 areas.</source>
        <translation>Eine Karte kann höchstens %1 Gebiete haben.</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Meine Karte</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>Der Karteneditor</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Click to put a town on the map, and type its name. Drag a town to move it.</source>
        <translation>Klick, um eine Stadt auf die Karte zu setzen, und tipp ihren Namen. Zieh eine Stadt, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Drag from one town to another to join them. Do it again to take the road away.</source>
        <translation>Zieh von einer Stadt zur anderen, um sie zu verbinden. Noch einmal, und die Straße ist wieder weg.</translation>
    </message>
    <message>
        <source>Sea lanes</source>
        <translation>Seewege</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Hauptstädte</translation>
    </message>
    <message>
        <source>Click a town to make it a capital. There is a power for each, up to six.</source>
        <translation>Klick eine Stadt an, um sie zur Hauptstadt zu machen. Zu jeder gehört eine Macht, bis zu sechs.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Rohstoffe</translation>
    </message>
    <message>
        <source>Click a town to give it a star. These are the towns that win the war.</source>
        <translation>Klick eine Stadt an, um ihr einen Stern zu geben. Diese Städte entscheiden den Krieg.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Click a town or a sea to take it away, with its roads.</source>
        <translation>Klick eine Stadt oder See an, um sie samt ihren Straßen zu entfernen.</translation>
    </message>
    <message>
        <source>Load a picture…</source>
        <translation>Bild laden…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The map&apos;s name</source>
        <translation>Name der Karte</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Als Datei zum Teilen speichern…</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Die Landkarte</translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation>Karte verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This place&apos;s name</source>
        <translation>Name dieses Ortes</translation>
    </message>
    <message>
        <source>Who holds it at the start</source>
        <translation>Wer ihn zu Beginn hält</translation>
    </message>
    <message>
        <source>Held by nobody at first</source>
        <translation>Gehört anfangs niemandem</translation>
    </message>
    <message>
        <source>Held at first from %1</source>
        <translation>Gehört anfangs zu %1</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with %n power(s). You name them next.</source>
        <translation>
            <numerusform>Spielbereit, mit %n Macht. Die Namen kommen als Nächstes.</numerusform>
            <numerusform>Spielbereit, mit %n Mächten. Die Namen kommen als Nächstes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Noch zu tun</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw away what you have done to this map?</source>
        <translation>Verwerfen, was du an dieser Karte gemacht hast?</translation>
    </message>
    <message>
        <source>Drag from one port to another, or to a sea that is already there. Then drag the sea to where the water is.</source>
        <translation>Zieh von einem Hafen zum anderen oder zu einem Meer, das schon da ist. Zieh das Meer dann dorthin, wo Wasser ist.</translation>
    </message>
</context>
<context>
    <name>galloper::MapPage</name>
    <message>
        <source>Or press Space</source>
        <translation>Oder drücke die Leertaste</translation>
    </message>
    <message>
        <source>Fight it on the table…</source>
        <translation>Am Tisch ausfechten…</translation>
    </message>
    <message>
        <source>Use the dice after all</source>
        <translation>Doch auswürfeln</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>I roll real &amp;dice</source>
        <translation>Ich werfe echte &amp;Würfel</translation>
    </message>
    <message>
        <source>Let %1 move</source>
        <translation>%1 ziehen lassen</translation>
    </message>
    <message>
        <source>Roll the next step</source>
        <translation>Nächsten Schritt würfeln</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Ergebnis auf die Landkarte übertragen</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Move, add or remove troops, or change the rules</source>
        <translation>Truppen bewegen, hinzufügen oder entfernen, oder die Regeln ändern</translation>
    </message>
    <message>
        <source>Or press E</source>
        <translation>Oder drück E</translation>
    </message>
    <message>
        <source>Add troops…</source>
        <translation>Truppen dazu…</translation>
    </message>
    <message>
        <source>Powers and rules…</source>
        <translation>Mächte und Regeln…</translation>
    </message>
    <message>
        <source>I am the &amp;umpire</source>
        <translation>Ich bin der &amp;Schiedsrichter</translation>
    </message>
    <message>
        <source>Concede for %1</source>
        <translation>Aufgeben für die Seite „%1“</translation>
    </message>
    <message>
        <source>Skip the marches</source>
        <translation>Märsche überspringen</translation>
    </message>
    <message>
        <source>All are in place</source>
        <translation>Alle stehen bereit</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Show the map to %1</source>
        <translation>Karte zeigen: %1</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Würfle für %1</translation>
    </message>
    <message>
        <source>End the go</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>The next army</source>
        <translation>Die nächste Armee</translation>
    </message>
    <message>
        <source>Read the war diary</source>
        <translation>Das Kriegstagebuch lesen</translation>
    </message>
    <message>
        <source>Roll the whole combat</source>
        <translation>Den ganzen Kampf würfeln</translation>
    </message>
    <message numerus="yes">
        <source>Buy a transport, for %n point(s)</source>
        <translation>
            <numerusform>Transporter kaufen, für %n Punkt</numerusform>
            <numerusform>Transporter kaufen, für %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>First put each power&apos;s troops where they start.</source>
        <translation>Stell zuerst die Truppen jeder Macht dorthin, wo sie beginnen.</translation>
    </message>
    <message>
        <source>Space does the next thing, and F1 gives the rules.</source>
        <translation>Die Leertaste tut das Nächste, und F1 zeigt die Regeln.</translation>
    </message>
    <message>
        <source>Where does it march?</source>
        <translation>Wohin marschiert sie?</translation>
    </message>
    <message>
        <source>Share out the hits</source>
        <translation>Die Treffer verteilen</translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation>Die Kampagne</translation>
    </message>
</context>
<context>
    <name>galloper::MapSheet</name>
    <message>
        <source>Let go on another town.</source>
        <translation>Lass über einer anderen Stadt los.</translation>
    </message>
    <message>
        <source>A sea cannot be a capital or a resource.</source>
        <translation>Eine See kann weder Hauptstadt noch Rohstoffstadt sein.</translation>
    </message>
    <message>
        <source>There can be at most %1 powers.</source>
        <translation>Es kann höchstens %1 Mächte geben.</translation>
    </message>
    <message>
        <source>Town %1</source>
        <translation>Stadt %1</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Offene See</translation>
    </message>
</context>
<context>
    <name>galloper::MapView</name>
    <message>
        <source>%1 to win</source>
        <translation>Siegchance %1</translation>
    </message>
    <message>
        <source>Send an empty transport to wait here</source>
        <translation>Einen leeren Transporter hierher schicken</translation>
    </message>
    <message>
        <source>Let those sent here sail home</source>
        <translation>Die hierher geschickten heimsegeln lassen</translation>
    </message>
    <message>
        <source>On its way to %1. It marches by itself as each go ends.</source>
        <translation>Unterwegs nach %1. Sie marschiert am Ende jedes Zuges von selbst.</translation>
    </message>
    <message>
        <source>Put the chosen troops here</source>
        <translation>Die gewählten Truppen hierher stellen</translation>
    </message>
    <message>
        <source>Add troops here…</source>
        <translation>Hier Truppen hinzufügen…</translation>
    </message>
    <message>
        <source>Send the chosen army here, go by go</source>
        <translation>Die gewählte Armee hierher schicken, Zug um Zug</translation>
    </message>
    <message>
        <source>The map is for this player&apos;s eyes alone. Everyone else, look away.</source>
        <translation>Die Karte ist nur für diesen Spieler. Alle anderen: wegschauen.</translation>
    </message>
    <message>
        <source>The rest stay behind.</source>
        <translation>Der Rest bleibt zurück.</translation>
    </message>
</context>
<context>
    <name>galloper::MusterPage</name>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Hausregeln…</translation>
    </message>
    <message>
        <source>With these generals: %1</source>
        <translation>Mit diesen Generälen: %1</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>Ab der nächsten Runde: %1.</translation>
    </message>
</context>
<context>
    <name>galloper::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>galloper::OpenGame</name>
    <message>
        <source>%1 was moved or deleted while it was open. Galloper has written it again.</source>
        <translation>%1 wurde verschoben oder gelöscht, während das Spiel offen war. Galloper hat die Datei neu geschrieben.</translation>
    </message>
    <message>
        <source>%1 is now in this Galloper&apos;s format. The old file is beside it, ending in .bak.</source>
        <translation>%1 hat jetzt das Format dieser Galloper-Version. Die alte Datei liegt mit der Endung .bak daneben.</translation>
    </message>
    <message>
        <source>Another program may have changed %1, so Galloper has left it alone. Your game goes on beside it, in %2.</source>
        <translation>Ein anderes Programm hat %1 womöglich geändert, deshalb bleibt die Datei unberührt. Dein Spiel geht daneben weiter, in %2.</translation>
    </message>
</context>
<context>
    <name>galloper::OpponentRow</name>
    <message>
        <source>As the period suggests</source>
        <translation>Passend zur Epoche</translation>
    </message>
    <message>
        <source>No set role</source>
        <translation>Keine feste Rolle</translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation>Seine Truppen beginnen verdeckt</translation>
    </message>
    <message>
        <source>Its strengths are secret</source>
        <translation>Seine Stärken sind geheim</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation>Befehle des Gegners</translation>
    </message>
    <message>
        <source>The opponent&apos;s role</source>
        <translation>Rolle des Gegners</translation>
    </message>
    <message>
        <source>They are diced around their listed values, and show only as steady, shaken or broken.</source>
        <translation>Sie werden um die Listenwerte herum ausgewürfelt und nur als fest, erschüttert oder gebrochen gezeigt.</translation>
    </message>
    <message>
        <source>Ranges, in whole zones</source>
        <translation>Reichweiten, in ganzen Zonen</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>Bows or shot</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Reichweite: %1</translation>
    </message>
</context>
<context>
    <name>galloper::OrdersEditor</name>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>the weight must be a number from %1 to 100</source>
        <translation>das Gewicht muss eine Zahl von %1 bis 100 sein</translation>
    </message>
    <message>
        <source>it has no order</source>
        <translation>sie hat keinen Befehl</translation>
    </message>
    <message>
        <source>it can never come up, since other lines take all its cases</source>
        <translation>sie kommt nie an die Reihe, da andere Zeilen all ihre Fälle abdecken</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation>Befehle des Gegners</translation>
    </message>
    <message>
        <source>The tables</source>
        <translation>Die Tabellen</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Galloper orders (*%1);;All files (*)</source>
        <translation>Galloper-Befehle (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Als Datei zum Teilen speichern…</translation>
    </message>
    <message>
        <source>Change the plans&apos; odds…</source>
        <translation>Chancen der Pläne ändern…</translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation>%1, eigene Fassung</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Erschüttert</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>Die Einheit</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>Der Befehl</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>The weight of each plan, by the side&apos;s role</source>
        <translation>Das Gewicht jedes Plans, nach der Rolle der Seite</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>In Reserve</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation>„%1“ muss eine Zahl von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>The opponent works out its orders from the battlefield. These tables tell it how troops fight in a period, and which plans to favour. A built-in one that you change is kept as a copy of your own.</source>
        <translation>Der Gegner leitet seine Befehle aus dem Schlachtfeld ab. Diese Tabellen sagen ihm, wie Truppen in einer Epoche kämpfen und welche Pläne er bevorzugt. Änderst du eine eingebaute, wird sie als deine eigene Kopie behalten.</translation>
    </message>
    <message>
        <source>Ranges, fire and melee…</source>
        <translation>Reichweiten, Feuer und Nahkampf…</translation>
    </message>
    <message>
        <source>Orders of your own…</source>
        <translation>Eigene Befehle…</translation>
    </message>
    <message>
        <source>Range in zones</source>
        <translation>Reichweite in Zonen</translation>
    </message>
    <message>
        <source>Fire, %</source>
        <translation>Feuer, %</translation>
    </message>
    <message>
        <source>Melee, %</source>
        <translation>Nahkampf, %</translation>
    </message>
    <message>
        <source>these troops have a line already</source>
        <translation>diese Truppen haben schon eine Zeile</translation>
    </message>
    <message>
        <source>How troops fight, against 100% for ordinary foot</source>
        <translation>Wie Truppen kämpfen, gemessen an 100 % für gewöhnliches Fußvolk</translation>
    </message>
    <message>
        <source>Your own orders: the first lines that fit a unit are diced among</source>
        <translation>Eigene Befehle: Unter den ersten passenden Zeilen wird gewürfelt</translation>
    </message>
</context>
<context>
    <name>galloper::OwnHands</name>
    <message>
        <source>Hand: %1</source>
        <translation>Hand: %1</translation>
    </message>
    <message>
        <source>Let go to hide the hand.</source>
        <translation>Loslassen verbirgt die Hand.</translation>
    </message>
    <message>
        <source>Hold to look at the hand</source>
        <translation>Halten: Hand ansehen</translation>
    </message>
    <message>
        <source>Hold it down to look.</source>
        <translation>Zum Ansehen gedrückt halten.</translation>
    </message>
</context>
<context>
    <name>galloper::PhaseRow</name>
    <message>
        <source>The phases of a turn</source>
        <translation>Die Phasen einer Runde</translation>
    </message>
    <message>
        <source>The whole turn</source>
        <translation>Die ganze Runde</translation>
    </message>
    <message>
        <source>Click to change it, or drag it along the row.</source>
        <translation>Zum Ändern anklicken, oder in der Reihe verschieben.</translation>
    </message>
</context>
<context>
    <name>galloper::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Drop a photo of the miniature here, or click</source>
        <translation>Foto der Miniatur hier ablegen oder klicken</translation>
    </message>
    <message>
        <source>Crop…</source>
        <translation>Zuschneiden…</translation>
    </message>
    <message>
        <source>Click to crop or change it</source>
        <translation>Zum Zuschneiden oder Ändern klicken</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>galloper::PileEditor</name>
    <message>
        <source>Per unit</source>
        <translation>Je Einheit</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Verband</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>The pile</source>
        <translation>Der Stapel</translation>
    </message>
    <message>
        <source>Drag a card into the pile, or click it</source>
        <translation>Karte in den Stapel ziehen oder anklicken</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>Karte schreiben…</translation>
    </message>
    <message>
        <source>Change card %1</source>
        <translation>Karte %1 ändern</translation>
    </message>
    <message>
        <source>Card %1. Click to change it.</source>
        <translation>Karte %1. Zum Ändern klicken.</translation>
    </message>
    <message>
        <source>By grade</source>
        <translation>Je Stufe</translation>
    </message>
    <message>
        <source>One copy fewer of card %1</source>
        <translation>Ein Exemplar weniger von Karte %1</translation>
    </message>
    <message>
        <source>One copy more of card %1</source>
        <translation>Ein Exemplar mehr von Karte %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with this battle&apos;s forces</source>
        <translation>
            <numerusform>%n Karte mit den Truppen dieser Schlacht</numerusform>
            <numerusform>%n Karten mit den Truppen dieser Schlacht</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag cards here</source>
        <translation>Karten hierher ziehen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Click the card to type a number of copies.</source>
        <translation>Klicke auf die Karte, um eine Anzahl einzutippen.</translation>
    </message>
</context>
<context>
    <name>galloper::PlanCanvas</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Bend %1 of %2</source>
        <translation>Biegung %1 von %2</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Im Ganzen</translation>
    </message>
</context>
<context>
    <name>galloper::PlanEditor</name>
    <message>
        <source>The battlefield</source>
        <translation>Das Schlachtfeld</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Tisch auslosen</translation>
    </message>
    <message>
        <source>My pieces…</source>
        <translation>Mein Gelände…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Zones from left to right</source>
        <translation>Zonen von links nach rechts</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Zones from edge to edge</source>
        <translation>Zonen von Kante zu Kante</translation>
    </message>
    <message>
        <source>The moves that foot take to cross a zone, under your rules</source>
        <translation>So viele Bewegungen braucht Fußvolk nach deinen Regeln für eine Zone</translation>
    </message>
    <message>
        <source>Show what the opponent sees</source>
        <translation>Zeigen, was der Gegner sieht</translation>
    </message>
    <message>
        <source>The going in each zone. A red bar is a step that a river bars, and a green arrow is a crossing.</source>
        <translation>Das Gelände jeder Zone. Ein roter Balken ist ein Schritt, den ein Fluss sperrt, ein grüner Pfeil ein Übergang.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Fair objectives</source>
        <translation>Faire Ziele</translation>
    </message>
    <message>
        <source>A picture beneath…</source>
        <translation>Bild unterlegen…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>%1 Put that right before you keep the table.</source>
        <translation>%1 Behebe das, bevor du den Tisch speicherst.</translation>
    </message>
    <message>
        <source>Moves to a zone</source>
        <translation>Züge je Zone</translation>
    </message>
    <message>
        <source>The zones that horse cross in the time that foot cross one</source>
        <translation>Die Zonen, die Reiterei quert, während Fußvolk eine quert</translation>
    </message>
    <message>
        <source>Horse speed</source>
        <translation>Reitertempo</translation>
    </message>
</context>
<context>
    <name>galloper::PlanWords</name>
    <message>
        <source>The pieces that you own</source>
        <translation>Deine Geländestücke</translation>
    </message>
    <message>
        <source>A dealt table uses no more than these. A river needs a bridge or a ford.</source>
        <translation>Ein ausgeloster Tisch nimmt nicht mehr als diese. Ein Fluss braucht eine Brücke oder Furt.</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Tisch auslosen</translation>
    </message>
    <message>
        <source>What is picked</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Earthworks</source>
        <translation>Schanze</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>A stronger position, with a view over woods and towns.</source>
        <translation>Eine stärkere Stellung, mit Sicht über Wälder und Orte.</translation>
    </message>
    <message>
        <source>Cover that blocks sight. Horse and vehicles are slow and weak there.</source>
        <translation>Deckung, die die Sicht nimmt. Reiter und Fahrzeuge sind dort langsam und schwach.</translation>
    </message>
    <message>
        <source>Cover that does not block sight.</source>
        <translation>Deckung, die die Sicht nicht nimmt.</translation>
    </message>
    <message>
        <source>Slow, and closed to guns.</source>
        <translation>Langsam, und für Geschütze gesperrt.</translation>
    </message>
    <message>
        <source>Closed to all but ships.</source>
        <translation>Nur für Schiffe.</translation>
    </message>
    <message>
        <source>Troops cross only by a bridge or ford, but can shoot across.</source>
        <translation>Truppen kommen nur über Brücke oder Furt hinüber, können aber darüber schießen.</translation>
    </message>
    <message>
        <source>Troops are faster along it.</source>
        <translation>Auf ihr sind Truppen schneller.</translation>
    </message>
    <message>
        <source>It opens the nearest straight step across its river.</source>
        <translation>Sie öffnet den nächsten geraden Schritt über ihren Fluss.</translation>
    </message>
    <message>
        <source>ships only</source>
        <translation>nur Schiffe</translation>
    </message>
    <message>
        <source>high ground</source>
        <translation>Anhöhe</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>keine Sicht</translation>
    </message>
    <message>
        <source>slow, no guns</source>
        <translation>langsam, keine Geschütze</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Near set-up</source>
        <translation>Start vorn</translation>
    </message>
    <message>
        <source>Far set-up</source>
        <translation>Start hinten</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>The near side has nowhere to set up.</source>
        <translation>Die vordere Seite kann nirgends aufstellen.</translation>
    </message>
    <message>
        <source>The far side has nowhere to set up.</source>
        <translation>Die hintere Seite kann nirgends aufstellen.</translation>
    </message>
    <message>
        <source>“%1” is in a lake.</source>
        <translation>„%1“ liegt in einem See.</translation>
    </message>
    <message>
        <source>The near side cannot reach “%1”.</source>
        <translation>Die vordere Seite kann „%1“ nicht erreichen.</translation>
    </message>
    <message>
        <source>The far side cannot reach “%1”.</source>
        <translation>Die hintere Seite kann „%1“ nicht erreichen.</translation>
    </message>
    <message>
        <source>This bridge is on no river.</source>
        <translation>Diese Brücke liegt auf keinem Fluss.</translation>
    </message>
    <message>
        <source>This ford is on no river.</source>
        <translation>Diese Furt liegt auf keinem Fluss.</translation>
    </message>
    <message>
        <source>That side sets up here, and not along its edge.</source>
        <translation>Diese Seite stellt hier auf, statt entlang ihrer Kante.</translation>
    </message>
    <message>
        <source>Click on the table, drag out its size, or press Enter.</source>
        <translation>Klick auf den Tisch, zieh die Größe auf oder drück die Eingabetaste.</translation>
    </message>
    <message>
        <source>Draw it in one stroke, or press Enter.</source>
        <translation>Zeichne in einem Zug, oder drück die Eingabetaste.</translation>
    </message>
    <message>
        <source>Click on the table, or press Enter.</source>
        <translation>Klick auf den Tisch, oder drück die Eingabetaste.</translation>
    </message>
    <message>
        <source>Drag it or its handles. The arrow keys move it, and with Shift they stretch it.</source>
        <translation>Zieh das Stück oder seine Griffe. Die Pfeiltasten bewegen es, mit Umschalt dehnen sie es.</translation>
    </message>
    <message>
        <source>Drag it or its bends. Space picks a bend for the arrow keys, and + adds one.</source>
        <translation>Zieh das Stück oder seine Biegungen. Die Leertaste wählt eine für die Pfeiltasten, + fügt eine hinzu.</translation>
    </message>
    <message>
        <source>Drag it, or move it with the arrow keys.</source>
        <translation>Zieh es, oder beweg es mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Page Down picks an objective, and the arrow keys move it.</source>
        <translation>Bild ab wählt ein Ziel, und die Pfeiltasten bewegen es.</translation>
    </message>
    <message>
        <source>Drag a piece onto the table. Click one that is there, or press Page Down, to change or name it.</source>
        <translation>Zieh ein Stück auf den Tisch. Klick eines dort an oder drück Bild ab, um es zu ändern oder zu benennen.</translation>
    </message>
</context>
<context>
    <name>galloper::PowersBox</name>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Computer, strong</source>
        <translation>Computer, stark</translation>
    </message>
    <message>
        <source>Computer, cautious</source>
        <translation>Computer, vorsichtig</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Verbündeter</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>The usual forces…</source>
        <translation>Die üblichen Truppen…</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation>Kämpft allein</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>The usual forces</source>
        <translation>Die üblichen Truppen</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Liste eintippen…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Armeeliste importieren</translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation>Eine Beispielarmee</translation>
    </message>
    <message>
        <source>A power needs some foot or horse, and can have at most %1 of each arm.</source>
        <translation>Eine Macht braucht Fußvolk oder Reiterei und kann höchstens %1 von jeder Gattung haben.</translation>
    </message>
    <message>
        <source>The ships in that list are left out: a campaign&apos;s ships only carry armies.</source>
        <translation>Die Schiffe in dieser Liste bleiben außen vor: Im Feldzug tragen Schiffe nur Armeen.</translation>
    </message>
    <message numerus="yes">
        <source>Its own: %n stand(s)…</source>
        <translation>
            <numerusform>Eigene: %n Base…</numerusform>
            <numerusform>Eigene: %n Basen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Others may join it</source>
        <translation>Offen für Verbündete</translation>
    </message>
    <message>
        <source>A match for %1</source>
        <translation>Ein Gegenstück zu %1</translation>
    </message>
</context>
<context>
    <name>galloper::Readout</name>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n Aktivierung</numerusform>
            <numerusform>%n Aktivierungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Diese Runde</translation>
    </message>
    <message>
        <source>Find a unit (Ctrl+F)</source>
        <translation>Einheit finden (Strg+F)</translation>
    </message>
    <message>
        <source>Find a unit of %1</source>
        <translation>%1: Einheit finden</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Boxes: left, centre or right</source>
        <translation>Kästchen: links, Mitte oder rechts</translation>
    </message>
    <message>
        <source>Ring: within the command radius</source>
        <translation>Ring: im Befehlsradius</translation>
    </message>
    <message>
        <source>Flag: with a general</source>
        <translation>Flagge: mit General</translation>
    </message>
    <message>
        <source>Next die</source>
        <translation>Nächster Würfel</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Die Lage</translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation>Ein Klick zeigt die Lage</translation>
    </message>
</context>
<context>
    <name>galloper::ReportPage</name>
    <message>
        <source>A note for the report</source>
        <translation>Notiz für den Bericht</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>Was ist passiert?</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Notiz speichern</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>Das Foto</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Die Notiz</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildtext</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Vor der Schlacht</translation>
    </message>
    <message>
        <source>Before the first</source>
        <translation>Vor der ersten</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>In Runde</translation>
    </message>
    <message>
        <source>Beside card</source>
        <translation>Bei Karte</translation>
    </message>
    <message>
        <source>Remove it from the battle</source>
        <translation>Aus der Schlacht entfernen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>In deinen Worten</translation>
    </message>
    <message>
        <source>Empty it to remove the sentence.</source>
        <translation>Leere das Feld, um den Satz zu entfernen.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>It is not over after all</source>
        <translation>Doch noch nicht vorbei</translation>
    </message>
    <message>
        <source>In a sentence</source>
        <translation>In einem Satz</translation>
    </message>
    <message>
        <source>Record the result</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) joined the card that is showing.</source>
        <translation>
            <numerusform>%n Foto wurde der offenen Karte zugeordnet.</numerusform>
            <numerusform>%n Fotos wurden der offenen Karte zugeordnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) placed by the time of taking.</source>
        <translation>
            <numerusform>%n Foto nach Aufnahmezeit eingeordnet.</numerusform>
            <numerusform>%n Fotos nach Aufnahmezeit eingeordnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>With backs, for duplex</source>
        <translation>Mit Rückseiten, für Duplex</translation>
    </message>
    <message>
        <source>The pages</source>
        <translation>Die Seiten</translation>
    </message>
    <message>
        <source>The battle report</source>
        <translation>Der Schlachtbericht</translation>
    </message>
    <message>
        <source>A write-up of the deck</source>
        <translation>Beschreibung des Decks</translation>
    </message>
    <message>
        <source>Cards to cut out</source>
        <translation>Karten zum Ausschneiden</translation>
    </message>
    <message>
        <source>Sticks, counters, army cards</source>
        <translation>Stäbchen, Marker, Armeekarten</translation>
    </message>
    <message>
        <source>Roster sheets</source>
        <translation>Truppenlisten</translation>
    </message>
    <message>
        <source>The rules on one page</source>
        <translation>Die Regeln auf einer Seite</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>Poker size, 63 × 88 mm</source>
        <translation>Pokerformat, 63 × 88 mm</translation>
    </message>
    <message>
        <source>Small, 45 × 63 mm</source>
        <translation>Klein, 45 × 63 mm</translation>
    </message>
    <message>
        <source>Chits, 24 × 24 mm</source>
        <translation>Plättchen, 24 × 24 mm</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Restore Galloper&apos;s sentences</source>
        <translation>Gallopers Sätze zurückholen</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>Add photos…</source>
        <translation>Fotos hinzufügen…</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Schlacht beenden…</translation>
    </message>
    <message>
        <source>Step back through it</source>
        <translation>Schritt für Schritt zurück</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>One HTML file…</source>
        <translation>Eine HTML-Datei…</translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation>Markdown…</translation>
    </message>
    <message>
        <source>The step log, as CSV…</source>
        <translation>Protokoll als CSV…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>print at 100%, and flip on the long edge</source>
        <translation>mit 100&#xa0;% drucken und an der langen Kante wenden</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Save them as a PDF, and print that.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen. Speichere sie als PDF und drucke das.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Where shall the folder of pictures go?</source>
        <translation>Wohin soll der Bilderordner?</translation>
    </message>
    <message>
        <source>%1 pictures</source>
        <translation>%1 Bilder</translation>
    </message>
    <message>
        <source>Enter starts a new line, and Ctrl+Enter keeps the note.</source>
        <translation>Eingabe beginnt eine neue Zeile, Strg+Eingabe speichert die Notiz.</translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation>Ergebnis ändern…</translation>
    </message>
    <message>
        <source>With the cards of absent units</source>
        <translation>Mit Karten fehlender Einheiten</translation>
    </message>
    <message>
        <source>Units that have been lost, or have yet to arrive.</source>
        <translation>Einheiten, die verloren oder noch nicht eingetroffen sind.</translation>
    </message>
    <message>
        <source>A one-page summary</source>
        <translation>Kurzfassung auf einer Seite</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Die Erzählung</translation>
    </message>
    <message>
        <source>The story and its appendix</source>
        <translation>Die Erzählung mit Anhang</translation>
    </message>
    <message>
        <source>To change a sentence, note or photo, click it, or reach it with the arrow keys and press Enter.</source>
        <translation>Zum Ändern klickst du Satz, Notiz oder Foto an, oder du gehst mit den Pfeiltasten hin und drückst Enter.</translation>
    </message>
    <message>
        <source>Set the scene…</source>
        <translation>Die Ausgangslage schildern…</translation>
    </message>
    <message>
        <source>One picture, for a forum or a chat…</source>
        <translation>Ein Bild, für Forum oder Chat…</translation>
    </message>
    <message>
        <source>Copy to post…</source>
        <translation>Zum Posten kopieren…</translation>
    </message>
    <message>
        <source>For a forum, as BBCode…</source>
        <translation>Für ein Forum, als BBCode…</translation>
    </message>
    <message>
        <source>The whole series of battles</source>
        <translation>Die ganze Reihe von Schlachten</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is %1.</source>
        <translation>Es wurde nichts gedruckt: Die letzte Seite ist %1.</translation>
    </message>
    <message>
        <source>Copied. Paste it into your post, then upload the numbered pictures from %1.</source>
        <translation>Kopiert. Füge es in deinen Beitrag ein und lade dann die nummerierten Bilder aus %1 hoch.</translation>
    </message>
    <message>
        <source>Copied. Paste it into your post.</source>
        <translation>Kopiert. Füge es in deinen Beitrag ein.</translation>
    </message>
    <message>
        <source>The war diary</source>
        <translation>Das Kriegstagebuch</translation>
    </message>
    <message>
        <source>A map for each player</source>
        <translation>Eine Karte für jeden Spieler</translation>
    </message>
    <message>
        <source>What to print of the campaign</source>
        <translation>Was vom Feldzug gedruckt wird</translation>
    </message>
    <message>
        <source>For a blog, as HTML</source>
        <translation>Für ein Blog, als HTML</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Die Lage</translation>
    </message>
</context>
<context>
    <name>galloper::Reserve</name>
    <message>
        <source>+ New general</source>
        <translation>+ Neuer General</translation>
    </message>
    <message>
        <source>Spare generals: make one, then drag him to a side</source>
        <translation>Freie Generäle: Erstelle einen und ziehe ihn zu einer Seite</translation>
    </message>
    <message>
        <source>Spare generals: drag one to a side or a command. Double-click any general to change him.</source>
        <translation>Freie Generäle: Ziehe einen zu einer Seite oder einem Verband. Ein Doppelklick ändert jeden General.</translation>
    </message>
</context>
<context>
    <name>galloper::RoomDisplay</name>
    <message>
        <source>For the room</source>
        <translation>Für den Raum</translation>
    </message>
</context>
<context>
    <name>galloper::Roster</name>
    <message>
        <source>In turn</source>
        <translation>In Runde</translation>
    </message>
    <message>
        <source>Strength points, of %1 left</source>
        <translation>Stärkepunkte, von noch %1</translation>
    </message>
    <message>
        <source>The whole unit was lost</source>
        <translation>Die ganze Einheit ging verloren</translation>
    </message>
    <message>
        <source>The cards turned since then stand.</source>
        <translation>Die seither aufgedeckten Karten bleiben gültig.</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>An order</source>
        <translation>Ein Befehl</translation>
    </message>
    <message>
        <source>Advance to the bridge</source>
        <translation>Zur Brücke vorrücken</translation>
    </message>
    <message>
        <source>It takes effect when the unit is next activated.</source>
        <translation>Er gilt ab der nächsten Aktivierung der Einheit.</translation>
    </message>
    <message>
        <source>Giving it uses an activation, and ticks the unit off.</source>
        <translation>Er kostet eine Aktivierung und hakt die Einheit ab.</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Befehl geben</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>danach: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Nobody: he carries on</source>
        <translation>Niemand: Er führt weiter</translation>
    </message>
    <message>
        <source>A deputy</source>
        <translation>Ein Stellvertreter</translation>
    </message>
    <message>
        <source>%1, from the reserve</source>
        <translation>%1, aus der Reserve</translation>
    </message>
    <message>
        <source>Nobody: the post stays empty</source>
        <translation>Niemand: Der Posten bleibt leer</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>Ein Verlust</translation>
    </message>
    <message>
        <source>A state of your own</source>
        <translation>Ein eigener Zustand</translation>
    </message>
    <message>
        <source>In square</source>
        <translation>im Karree</translation>
    </message>
    <message>
        <source>It is cleared at the turn&apos;s end</source>
        <translation>Er endet mit der Runde</translation>
    </message>
    <message>
        <source>Mark the unit</source>
        <translation>Einheit markieren</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Geflohen</translation>
    </message>
    <message>
        <source>Well again</source>
        <translation>Wieder wohlauf</translation>
    </message>
    <message>
        <source>What has befallen him?</source>
        <translation>Was ist ihm geschehen?</translation>
    </message>
    <message>
        <source>Who takes over?</source>
        <translation>Wer übernimmt?</translation>
    </message>
    <message>
        <source>The deputy&apos;s name</source>
        <translation>Name des Stellvertreters</translation>
    </message>
    <message>
        <source>Deputy of %1</source>
        <translation>Stellvertreter von %1</translation>
    </message>
    <message>
        <source>leaves %1 without a general</source>
        <translation>%1 bleibt ohne General</translation>
    </message>
    <message>
        <source>Units of %1</source>
        <translation>Einheiten: %1</translation>
    </message>
    <message>
        <source>beyond the radius</source>
        <translation>außerhalb des Radius</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Strength points</source>
        <translation>Stärkepunkte</translation>
    </message>
</context>
<context>
    <name>galloper::RosterModel</name>
    <message>
        <source>strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>Click to bring it on now</source>
        <translation>Klicken, um sie jetzt ins Spiel zu bringen</translation>
    </message>
    <message>
        <source>Click its name to tick it off, a dot for a loss, or its symbol for states and more.</source>
        <translation>Klicke auf den Namen zum Abhaken, auf einen Punkt für einen Verlust oder auf das Symbol für Zustände und mehr.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marker %1</translation>
    </message>
    <message>
        <source>It may hide troops, or nothing. Reveal it when your troops can see it.</source>
        <translation>Er kann Truppen verbergen oder nichts. Deck ihn auf, wenn deine Truppen ihn sehen können.</translation>
    </message>
    <message>
        <source>They will deploy under markers.</source>
        <translation>Sie werden unter Markern aufgestellt.</translation>
    </message>
</context>
<context>
    <name>galloper::RulePicker</name>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
</context>
<context>
    <name>galloper::RuleShelf</name>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
</context>
<context>
    <name>galloper::RulesBox</name>
    <message>
        <source>By rated generals</source>
        <translation>Nach Generalswertung</translation>
    </message>
    <message>
        <source>By groups</source>
        <translation>Nach Gruppen</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Towns to win, of %1</source>
        <translation>Städte zum Sieg, von %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>Nebel des Krieges</translation>
    </message>
    <message>
        <source>A power sees only what is near its troops and towns.</source>
        <translation>Eine Macht sieht nur, was nahe bei ihren Truppen und Städten liegt.</translation>
    </message>
    <message>
        <source>A loser falls back to a friendly town, and not to its capital.</source>
        <translation>Der Verlierer weicht in eine eigene Stadt zurück, nicht in seine Hauptstadt.</translation>
    </message>
    <message>
        <source>Every other number…</source>
        <translation>Alle weiteren Werte…</translation>
    </message>
    <message>
        <source>Infantry stands&apos; figures</source>
        <translation>Figuren der Infanteriebasen</translation>
    </message>
    <message>
        <source>Cavalry stands&apos; figures</source>
        <translation>Figuren der Kavalleriebasen</translation>
    </message>
    <message>
        <source>Generals&apos; ratings</source>
        <translation>Wertungen der Generäle</translation>
    </message>
    <message>
        <source>Empty transports are ready at any coast</source>
        <translation>Leere Transporter stehen an jeder Küste bereit</translation>
    </message>
    <message>
        <source>Every other number</source>
        <translation>Alle übrigen Zahlen</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>%1: give at most %2 numbers, each from 1 to %3.</source>
        <translation>%1: Gib höchstens %2 Zahlen an, jede von 1 bis %3.</translation>
    </message>
</context>
<context>
    <name>galloper::SavedGameModel</name>
    <message>
        <source>A campaign</source>
        <translation>Eine Kampagne</translation>
    </message>
    <message>
        <source>Ended in turn %1</source>
        <translation>Beendet in Runde %1</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Lässt sich nicht öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n linked battle(s)</source>
        <translation>
            <numerusform>%1: %n verbundene Schlacht</numerusform>
            <numerusform>%1: %n verbundene Schlachten</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to hide.</source>
        <translation>Vorbereitet, aber nicht begonnen: %1. Zum Ausblenden klicken.</translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to show.</source>
        <translation>Vorbereitet, aber nicht begonnen: %1. Zum Anzeigen klicken.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>One of %1 copies</source>
        <translation>Eine von %1 Kopien</translation>
    </message>
    <message>
        <source>The copy that has gone furthest</source>
        <translation>Die Kopie, die am weitesten ist</translation>
    </message>
    <message>
        <source>Another copy has gone further</source>
        <translation>Eine andere Kopie ist weiter</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioBar</name>
    <message>
        <source>End the battle…</source>
        <translation>Schlacht beenden…</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Die Lage</translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation>Ein Klick zeigt die Lage</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioEditor</name>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation>&quot;%1&quot; ist keine Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>My scenario</source>
        <translation>Mein Szenario</translation>
    </message>
    <message>
        <source>The near side</source>
        <translation>Die vordere Seite</translation>
    </message>
    <message>
        <source>The far side</source>
        <translation>Die hintere Seite</translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation>Ein Szenario</translation>
    </message>
    <message>
        <source>At the bottom of the picture</source>
        <translation>Unten im Bild</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>An army that is exhausted loses</source>
        <translation>Wer erschöpft ist, verliert</translation>
    </message>
    <message>
        <source>Its title</source>
        <translation>Sein Titel</translation>
    </message>
    <message>
        <source>The briefing, for everyone</source>
        <translation>Die Lage, für alle</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Objectives…</source>
        <translation>Ziele…</translation>
    </message>
    <message>
        <source>Under any rules</source>
        <translation>Mit beliebigen Regeln</translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation>Seine Regeln</translation>
    </message>
    <message>
        <source>Its role</source>
        <translation>Ihre Rolle</translation>
    </message>
    <message>
        <source>The side&apos;s name</source>
        <translation>Der Name der Seite</translation>
    </message>
    <message>
        <source>Its secret briefing</source>
        <translation>Ihr geheimer Auftrag</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Points that win at once</source>
        <translation>Punkte für den Sofortsieg</translation>
    </message>
    <message>
        <source>Reinforcements…</source>
        <translation>Verstärkungen…</translation>
    </message>
    <message>
        <source>Any army…</source>
        <translation>Beliebige Armee…</translation>
    </message>
    <message>
        <source>Any army</source>
        <translation>Beliebige Armee</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Zu Beginn gehalten von</translation>
    </message>
    <message>
        <source>% from the left</source>
        <translation>% von links</translation>
    </message>
    <message>
        <source>% from the top</source>
        <translation>% von oben</translation>
    </message>
    <message>
        <source>Where the player likes</source>
        <translation>Wo der Spieler will</translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation>Zu Beginn einer Runde</translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation>Bei einem Joker</translation>
    </message>
    <message>
        <source>On a chance card</source>
        <translation>Auf eine Ereigniskarte</translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation>Per W6, am Ende jeder Runde</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>They come</source>
        <translation>Sie kommen</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Set-up then proposes a last turn that gives a unit about so many moves under the chosen rules.</source>
        <translation>Beim Einrichten wird dann eine letzte Runde vorgeschlagen, die einer Einheit nach den gewählten Regeln etwa so viele Bewegungen gibt.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation>Schlachtfeld bearbeiten…</translation>
    </message>
    <message>
        <source>At an arrow on the battlefield</source>
        <translation>An einem Pfeil auf dem Schlachtfeld</translation>
    </message>
    <message>
        <source>Commands, with ; between</source>
        <translation>Verbände, mit ; getrennt</translation>
    </message>
    <message>
        <source>Or % of the units</source>
        <translation>Oder % der Einheiten</translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation>Welche Runde, welcher Joker oder Wurf</translation>
    </message>
    <message>
        <source>Where (several are diced for)</source>
        <translation>Wo (unter mehreren wird gewürfelt)</translation>
    </message>
    <message>
        <source>Moves that each unit should get, under any rules</source>
        <translation>Bewegungen je Einheit, unter allen Regeln</translation>
    </message>
    <message>
        <source>Extra turns at most, diced in secret</source>
        <translation>Zusatzrunden höchstens, geheim erwürfelt</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioRow</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Who has which part</source>
        <translation>Wer welche Rolle hat</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überrasch mich</translation>
    </message>
    <message>
        <source>A scenario, your part in it, and an enemy from your saved armies for Galloper to command</source>
        <translation>Ein Szenario, deine Rolle darin und ein Gegner aus deinen gespeicherten Armeen, den Galloper führt</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Eigene…</translation>
    </message>
    <message>
        <source>None: just a battle</source>
        <translation>Keines: nur eine Schlacht</translation>
    </message>
    <message>
        <source>Make a new scenario…</source>
        <translation>Neues Szenario anlegen…</translation>
    </message>
    <message>
        <source>Change this one…</source>
        <translation>Dieses ändern…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Galloper scenarios (*%1);;All files (*)</source>
        <translation>Galloper-Szenarien (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Als Datei zum Teilen speichern…</translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation>%1, eigene Fassung</translation>
    </message>
</context>
<context>
    <name>galloper::ScoreBoard</name>
    <message numerus="yes">
        <source>%n town(s)</source>
        <translation>
            <numerusform>%n Stadt</numerusform>
            <numerusform>%n Städte</numerusform>
        </translation>
    </message>
    <message>
        <source>conceded</source>
        <translation>aufgegeben</translation>
    </message>
    <message>
        <source>in the fog</source>
        <translation>im Nebel</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1 to come</source>
        <translation>%1 folgen</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) free</source>
        <translation>
            <numerusform>%n Schiff frei</numerusform>
            <numerusform>%n Schiffe frei</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::SecretBox</name>
    <message>
        <source>Play %1&apos;s blunder</source>
        <translation>Patzerkarte von %1 ausspielen</translation>
    </message>
    <message>
        <source>On the command that is being activated</source>
        <translation>Auf den Verband, der gerade aktiviert wird</translation>
    </message>
    <message>
        <source>It is within %1&quot; of %2, and so immune</source>
        <translation>Er steht höchstens %1&quot; von %2 entfernt und ist immun</translation>
    </message>
    <message>
        <source>It must</source>
        <translation>Erzwungen wird</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>kein Wurf</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Karte zeigen</translation>
    </message>
    <message>
        <source>%1: a blunder</source>
        <translation>%1: ein Patzer</translation>
    </message>
    <message>
        <source>The card says what it must do: a King attack, a Queen hold, a Jack retreat.</source>
        <translation>Die Karte sagt, was er tun muss: König angreifen, Dame halten, Bube zurückweichen.</translation>
    </message>
    <message>
        <source>There is no need to look until you would like to play it.</source>
        <translation>Du musst sie erst ansehen, wenn du sie spielen möchtest.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Alle anderen bitte wegsehen.</translation>
    </message>
    <message>
        <source>Hold to look at your card</source>
        <translation>Halten: Karte ansehen</translation>
    </message>
</context>
<context>
    <name>galloper::SequelForm</name>
    <message>
        <source>The next battle, with the survivors</source>
        <translation>Die nächste Schlacht, mit den Überlebenden</translation>
    </message>
    <message>
        <source>Lost strength points that come back</source>
        <translation>Verlorene Stärkepunkte, die zurückkehren</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Honour</source>
        <translation>Auszeichnung</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>%1 gewürfelt</translation>
    </message>
    <message>
        <source>Destroyed units come back too</source>
        <translation>Auch vernichtete Einheiten kehren zurück</translation>
    </message>
    <message>
        <source>Change whatever you like. A unit with a strength of 0 is gone. An honour is this battle&apos;s name, which the unit carries from now on.</source>
        <translation>Ändere, was du willst. Eine Einheit mit Stärke 0 fällt weg. Eine Auszeichnung ist der Name dieser Schlacht, den die Einheit fortan trägt.</translation>
    </message>
    <message>
        <source>Ended with</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Beginnt mit</translation>
    </message>
    <message>
        <source>%1 (%2) is back at his post after all</source>
        <translation>%1 (%2) ist doch wieder dabei</translation>
    </message>
    <message>
        <source>Set up the next battle</source>
        <translation>Nächste Schlacht einrichten</translation>
    </message>
</context>
<context>
    <name>galloper::SettingsPanel</name>
    <message>
        <source>Ferocity table…</source>
        <translation>Intensitätstabelle…</translation>
    </message>
    <message>
        <source>A countdown by event sticks</source>
        <translation>Countdown mit Ereignisstäbchen</translation>
    </message>
    <message>
        <source>Edit the events…</source>
        <translation>Ereignisse bearbeiten…</translation>
    </message>
    <message>
        <source>A chance deck</source>
        <translation>Ereignisdeck</translation>
    </message>
    <message>
        <source>Its events</source>
        <translation>Seine Ereignisse</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Deine eigenen</translation>
    </message>
    <message>
        <source>Blank cards</source>
        <translation>Leerkarten</translation>
    </message>
    <message>
        <source>A card is drawn</source>
        <translation>Gezogen wird</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Jede Runde</translation>
    </message>
    <message>
        <source>On the Queen of Spades</source>
        <translation>Bei der Pik-Dame</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Reshuffle it after every draw</source>
        <translation>Nach jedem Ziehen neu mischen</translation>
    </message>
    <message>
        <source>Blunders, from a secret card</source>
        <translation>Patzer per Geheimkarte</translation>
    </message>
    <message>
        <source>Solo: Galloper holds and plays the cards</source>
        <translation>Solo: Galloper hält und spielt die Karten</translation>
    </message>
    <message>
        <source>Live cards</source>
        <translation>Wirksame Karten</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>Court cards</source>
        <translation>Bildkarten</translation>
    </message>
    <message>
        <source>Cards that a side may hold</source>
        <translation>Karten, die eine Seite halten darf</translation>
    </message>
    <message>
        <source>Reshuffle the pack every turn</source>
        <translation>Karten jede Runde neu mischen</translation>
    </message>
    <message>
        <source>Immune within, in inches</source>
        <translation>Immun im Umkreis von (Zoll)</translation>
    </message>
    <message>
        <source>A forced attack needs</source>
        <translation>Erzwungener Angriff braucht</translation>
    </message>
    <message>
        <source>A forced retreat needs</source>
        <translation>Erzwungener Rückzug braucht</translation>
    </message>
    <message>
        <source>Grades of general</source>
        <translation>Stufen der Generäle</translation>
    </message>
    <message>
        <source>Turn the top card</source>
        <translation>Oberste Karte aufdecken</translation>
    </message>
    <message>
        <source>Roll, draw a few, and play one</source>
        <translation>Würfeln, einige ziehen, eine spielen</translation>
    </message>
    <message>
        <source>Deal a hand, then roll for the rest</source>
        <translation>Hand geben, um den Rest würfeln</translation>
    </message>
    <message>
        <source>Pay for actions from a hidden hand</source>
        <translation>Aktionen aus verdeckter Hand zahlen</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>One, shared</source>
        <translation>Ein gemeinsamer</translation>
    </message>
    <message>
        <source>One for each side</source>
        <translation>Einer je Seite</translation>
    </message>
    <message>
        <source>One for each general</source>
        <translation>Einer je General</translation>
    </message>
    <message>
        <source>Until a joker, or the last card</source>
        <translation>Bis zum Joker oder zur letzten Karte</translation>
    </message>
    <message>
        <source>One go for each side</source>
        <translation>Einen Zug je Seite</translation>
    </message>
    <message>
        <source>Sides take it in turns to draw</source>
        <translation>Die Seiten ziehen abwechselnd</translation>
    </message>
    <message>
        <source>Roll off for the first go</source>
        <translation>Um den ersten Zug würfeln</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Seiten des Würfels</translation>
    </message>
    <message>
        <source>Its commander&apos;s</source>
        <translation>Wie Befehlshaber</translation>
    </message>
    <message>
        <source>%1&apos;s command level</source>
        <translation>Führungswert von %1</translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation>Ausgeteilte Karten in Prozent</translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation>Handkarten zu Beginn</translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation>Handkarten höchstens</translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation>Nach Ereignis gezogene Karten</translation>
    </message>
    <message>
        <source>A joker reshuffles only its own pile</source>
        <translation>Ein Joker mischt nur seinen Stapel neu</translation>
    </message>
    <message>
        <source>Jokers or stop cards needed to end the turn</source>
        <translation>Joker oder Stoppkarten bis zum Rundenende</translation>
    </message>
    <message>
        <source>Taming runs</source>
        <translation>Serien zähmen</translation>
    </message>
    <message>
        <source>Cap a run at so many cards</source>
        <translation>Serien auf so viele Karten begrenzen</translation>
    </message>
    <message>
        <source>Diminish each card of a run, to a floor</source>
        <translation>Serienkarten abschwächen, bis zum Minimum</translation>
    </message>
    <message>
        <source>Mark at</source>
        <translation>Markieren ab</translation>
    </message>
    <message>
        <source>announce at</source>
        <translation>ansagen ab</translation>
    </message>
    <message>
        <source>Runs are measured in</source>
        <translation>Serien zählen in</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>The command roll</source>
        <translation>Der Befehlswurf</translation>
    </message>
    <message>
        <source>Each card needs a roll against the general&apos;s target</source>
        <translation>Jede Karte braucht einen Wurf auf den Zielwert des Generals</translation>
    </message>
    <message>
        <source>The unit&apos;s own general rolls</source>
        <translation>Der eigene General der Einheit würfelt</translation>
    </message>
    <message>
        <source>A unit may act again, at a harder target</source>
        <translation>Einheiten dürfen erneut handeln, mit höherem Zielwert</translation>
    </message>
    <message>
        <source>Activations a turn at most</source>
        <translation>Max. Aktivierungen pro Runde</translation>
    </message>
    <message>
        <source>Added to the target each time</source>
        <translation>Zielwert steigt jeweils um</translation>
    </message>
    <message>
        <source>A card is wasted once every unit has acted</source>
        <translation>Karten verfallen, wenn alle gehandelt haben</translation>
    </message>
    <message>
        <source>Tactic cards: King, Queen and Jack</source>
        <translation>Taktikkarten: König, Dame und Bube</translation>
    </message>
    <message>
        <source>Tokens a side, each pulling an undrawn card</source>
        <translation>Chips je Seite, jeder holt eine ungezogene Karte</translation>
    </message>
    <message>
        <source>A unit with a general needs no card or roll</source>
        <translation>Einheiten beim General: ohne Karte und Wurf</translation>
    </message>
    <message>
        <source>Only units beyond the command radius roll</source>
        <translation>Wurf nur außerhalb des Befehlsradius</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Dauerbefehle</translation>
    </message>
    <message>
        <source>Delayed orders</source>
        <translation>Verzögerte Befehle</translation>
    </message>
    <message>
        <source>Sides at most</source>
        <translation>Seiten höchstens</translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once</source>
        <translation>Karten verlorener Einheiten sofort entfernen</translation>
    </message>
    <message>
        <source>Flag a unit that is idle for so many turns</source>
        <translation>Untätige nach so vielen Runden markieren</translation>
    </message>
    <message>
        <source>A side is exhausted on losing</source>
        <translation>Seite erschöpft bei Verlust von</translation>
    </message>
    <message>
        <source>Of its strength</source>
        <translation>Ihrer Stärke</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>For the gallery</source>
        <translation>Für die Galerie</translation>
    </message>
    <message>
        <source>Designer</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>How it plays; left empty, Galloper says</source>
        <translation>Wie es sich spielt; wenn leer, schreibt es Galloper</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Wie es sich spielt</translation>
    </message>
    <message>
        <source>Stars
from</source>
        <translation>Sterne
von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Added
to cards</source>
        <translation>Karten-
bonus</translation>
    </message>
    <message>
        <source>Low
copies</source>
        <translation>Anzahl
niedrig</translation>
    </message>
    <message>
        <source>High
copies</source>
        <translation>Anzahl
hoch</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The designer&apos;s scales</source>
        <translation>Skalen des Autors</translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation>Nach diesen Regeln sind alle Generäle gleich.</translation>
    </message>
    <message>
        <source>+ Add a grade</source>
        <translation>+ Neue Stufe</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>+ Add an action</source>
        <translation>+ Neue Aktion</translation>
    </message>
    <message>
        <source>New action</source>
        <translation>Neue Aktion</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Each joker</source>
        <translation>Je Joker</translation>
    </message>
    <message>
        <source>A die a turn</source>
        <translation>Wurf pro Runde</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Counter %1</source>
        <translation>Zähler %1</translation>
    </message>
    <message>
        <source>Bonus cards are shared out among the generals&apos; piles</source>
        <translation>Bonuskarten auf die Stapel der Generäle verteilen</translation>
    </message>
    <message>
        <source>It has a last turn</source>
        <translation>Sie hat eine letzte Runde</translation>
    </message>
    <message>
        <source>States that a unit can be in</source>
        <translation>Zustände einer Einheit</translation>
    </message>
    <message>
        <source>It moves</source>
        <translation>Er zählt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>D</source>
        <comment>as in D6</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>It is cleared</source>
        <translation>Er endet</translation>
    </message>
    <message>
        <source>Cleared by hand</source>
        <translation>Endet von Hand</translation>
    </message>
    <message>
        <source>Cleared at the turn&apos;s end</source>
        <translation>Endet mit der Runde</translation>
    </message>
    <message>
        <source>+ Add a state, such as disordered</source>
        <translation>+ Zustand hinzufügen, etwa ungeordnet</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>Each command has its own pile and hand</source>
        <translation>Jeder Verband hat eigenen Stapel und eigene Hand</translation>
    </message>
    <message>
        <source>A roll so far under the level draws a third card</source>
        <translation>So weit unter dem Wert gibt es eine dritte Karte</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Karten auf der Hand</translation>
    </message>
    <message>
        <source>A card is dealt to</source>
        <translation>Eine Karte erhält</translation>
    </message>
    <message>
        <source>Each unit</source>
        <translation>Jede Einheit</translation>
    </message>
    <message>
        <source>Each command</source>
        <translation>Jeder Verband</translation>
    </message>
    <message>
        <source>Jokers in the pack</source>
        <translation>Joker im Spiel</translation>
    </message>
    <message>
        <source>Aces are high</source>
        <translation>Asse sind hoch</translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later</source>
        <translation>Wer dran ist, darf abwarten und später unterbrechen</translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and picks who acts</source>
        <translation>Die Karten sind geheim, die Seite wählt, wer handelt</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Geworfene Würfel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Der Würfel</translation>
    </message>
    <message>
        <source>Activates</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation>Erhöht einen Zähler</translation>
    </message>
    <message>
        <source>Keeps the go</source>
        <translation>Behält den Zug</translation>
    </message>
    <message>
        <source>Does nothing</source>
        <translation>Tut nichts</translation>
    </message>
    <message>
        <source>+ Add a line</source>
        <translation>+ Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation>Durcheinander</translation>
    </message>
    <message>
        <source>What a unit may try</source>
        <translation>Was eine Einheit versuchen darf</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>+ Add something to try</source>
        <translation>+ Versuch hinzufügen</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translation>Aktion %1</translation>
    </message>
    <message>
        <source>Space tries</source>
        <translation>Die Leertaste versucht</translation>
    </message>
    <message>
        <source>Results, by how much the roll beats its target</source>
        <translation>Ergebnisse, nach dem Abstand des Wurfs zum Zielwert</translation>
    </message>
    <message>
        <source>+ Add a result</source>
        <translation>+ Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>This total is a blunder</source>
        <translation>Diese Summe ist ein Patzer</translation>
    </message>
    <message>
        <source>Sides of the blunder die</source>
        <translation>Seiten des Patzerwürfels</translation>
    </message>
    <message>
        <source>+ Add a blunder</source>
        <translation>+ Patzer hinzufügen</translation>
    </message>
    <message>
        <source>Average dice: 2, 3, 3, 4, 4, 5</source>
        <translation>Durchschnittswürfel: 2, 3, 3, 4, 4, 5</translation>
    </message>
    <message>
        <source>Each command rolls for itself</source>
        <translation>Jeder Verband würfelt für sich</translation>
    </message>
    <message>
        <source>The general adds a bonus by his grade</source>
        <translation>Der General addiert einen Bonus nach Stufe</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>Mehrkosten</translation>
    </message>
    <message>
        <source>Dice may be added together, up to</source>
        <translation>Würfel dürfen addiert werden, bis</translation>
    </message>
    <message>
        <source>A go that was kept has fewer dice, by</source>
        <translation>Ein behaltener Zug hat so viele Würfel weniger</translation>
    </message>
    <message>
        <source>Each commander rolls a die by his grade</source>
        <translation>Jeder Befehlshaber wirft den Würfel seiner Stufe</translation>
    </message>
    <message>
        <source>Turning a card costs</source>
        <translation>Eine Karte aufzudecken kostet</translation>
    </message>
    <message>
        <source>Each unit that acts on it costs</source>
        <translation>Jede Einheit, die danach handelt, kostet</translation>
    </message>
    <message>
        <source>Points come in rounds of at most</source>
        <translation>Punkte gibt es in Abschnitten zu höchstens</translation>
    </message>
    <message>
        <source>The loser has the same points afterwards</source>
        <translation>Der Verlierer hat danach dieselben Punkte</translation>
    </message>
    <message>
        <source>The test is</source>
        <translation>Der Test ist</translation>
    </message>
    <message>
        <source>The total of the dice</source>
        <translation>Die Summe der Würfel</translation>
    </message>
    <message>
        <source>Each die on its own</source>
        <translation>Jeder Würfel für sich</translation>
    </message>
    <message>
        <source>A card from the side&apos;s pile</source>
        <translation>Eine Karte vom Stapel der Seite</translation>
    </message>
    <message>
        <source>It must be</source>
        <translation>Nötig ist</translation>
    </message>
    <message>
        <source>at or over</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at or under</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Der Zielwert</translation>
    </message>
    <message>
        <source>its general&apos;s rating</source>
        <translation>der Wert ihres Generals</translation>
    </message>
    <message>
        <source>the unit&apos;s target</source>
        <translation>der Zielwert der Einheit</translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation>Misslungene Würfel für einen Fehlschlag</translation>
    </message>
    <message>
        <source>A failure stops</source>
        <translation>Ein Fehlschlag stoppt</translation>
    </message>
    <message>
        <source>Only that unit</source>
        <translation>Nur diese Einheit</translation>
    </message>
    <message>
        <source>Its command</source>
        <translation>Ihren Verband</translation>
    </message>
    <message>
        <source>The whole side</source>
        <translation>Die ganze Seite</translation>
    </message>
    <message>
        <source>The commander&apos;s failure ends the side&apos;s go</source>
        <translation>Scheitert der Befehlshaber, endet der Zug der Seite</translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation>So oft darf eine Einheit je Zug handeln</translation>
    </message>
    <message>
        <source>Each time is harder by</source>
        <translation>Jedes Mal schwerer um</translation>
    </message>
    <message>
        <source>Harder by</source>
        <translation>Schwerer um</translation>
    </message>
    <message>
        <source>Each go is for</source>
        <translation>Jeder Zug gilt für</translation>
    </message>
    <message>
        <source>A whole side</source>
        <translation>Eine ganze Seite</translation>
    </message>
    <message>
        <source>One command</source>
        <translation>Einen Verband</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Eine Einheit</translation>
    </message>
    <message>
        <source>All sides at once</source>
        <translation>Alle Seiten zugleich</translation>
    </message>
    <message>
        <source>It counts as activating the units</source>
        <translation>Das zählt als Aktivierung der Einheiten</translation>
    </message>
    <message>
        <source>Take it in turns: a side, command or unit</source>
        <translation>Abwechselnd: Seite, Verband oder Einheit</translation>
    </message>
    <message>
        <source>Keep a hand: play one card, draw another</source>
        <translation>Handkarten: eine spielen, eine nachziehen</translation>
    </message>
    <message>
        <source>Deal everyone a card, and call them in order</source>
        <translation>Allen eine Karte geben und der Reihe nach aufrufen</translation>
    </message>
    <message>
        <source>Roll for points, and spend them</source>
        <translation>Punkte auswürfeln und ausgeben</translation>
    </message>
    <message>
        <source>Roll a handful, and read each die</source>
        <translation>Eine Handvoll werfen und jeden Würfel lesen</translation>
    </message>
    <message>
        <source>Both roll: the winner spends the difference</source>
        <translation>Beide würfeln: Der Gewinner gibt die Differenz aus</translation>
    </message>
    <message>
        <source>Test unit after unit, until one fails</source>
        <translation>Einheit für Einheit testen, bis eine scheitert</translation>
    </message>
    <message>
        <source>How units are activated</source>
        <translation>Wie Einheiten aktiviert werden</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Sides of
his die</source>
        <translation>Seiten des
Würfels</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>It can be spent on</source>
        <translation>Ausgeben für</translation>
    </message>
    <message>
        <source>Which gives</source>
        <translation>Das bringt</translation>
    </message>
    <message>
        <source>What its name says</source>
        <translation>Was der Name sagt</translation>
    </message>
    <message>
        <source>One more activation</source>
        <translation>Eine Aktivierung mehr</translation>
    </message>
    <message>
        <source>An undrawn card, now</source>
        <translation>Sofort eine ungezogene Karte</translation>
    </message>
    <message>
        <source>A drawn card again</source>
        <translation>Eine gezogene Karte erneut</translation>
    </message>
    <message>
        <source>A unit, after the end card</source>
        <translation>Eine Einheit nach der Endkarte</translation>
    </message>
    <message>
        <source>+ Add something to spend it on</source>
        <translation>+ Etwas zum Ausgeben hinzufügen</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Each step makes a unit&apos;s tests harder by</source>
        <translation>Jeder Schritt erschwert Tests der Einheit um</translation>
    </message>
    <message>
        <source>A test that is passed takes a step off</source>
        <translation>Ein bestandener Test nimmt einen Schritt weg</translation>
    </message>
    <message>
        <source>At its limit it makes a kept token called</source>
        <translation>An der Grenze gibt es einen Marker namens</translation>
    </message>
    <message>
        <source>So many of its cards in a row draw a chance card</source>
        <translation>So viele seiner Karten in Folge ziehen ein Ereignis</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <translation>Wem er gehört</translation>
    </message>
    <message>
        <source>One for the battle</source>
        <translation>Einer für die Schlacht</translation>
    </message>
    <message>
        <source>One for each command</source>
        <translation>Einer je Verband</translation>
    </message>
    <message>
        <source>One for each unit</source>
        <translation>Einer je Einheit</translation>
    </message>
    <message>
        <source>By a card or a roll</source>
        <translation>Durch Karte oder Wurf</translation>
    </message>
    <message>
        <source>It starts again</source>
        <translation>Er beginnt neu</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Each go</source>
        <translation>Jeden Zug</translation>
    </message>
    <message>
        <source>Each phase</source>
        <translation>Jede Phase</translation>
    </message>
    <message>
        <source>+ Add a counter, such as nightfall, pins or flags</source>
        <translation>+ Zähler hinzufügen, etwa Dämmerung, Pins oder Flaggen</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>Diese Phase</translation>
    </message>
    <message>
        <source>The phase&apos;s name</source>
        <translation>Name der Phase</translation>
    </message>
    <message>
        <source>A reminder, shown as it is played</source>
        <translation>Eine Erinnerung, die beim Spielen erscheint</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>The sides share each phase</source>
        <translation>Die Seiten teilen jede Phase</translation>
    </message>
    <message>
        <source>One side plays them all, then the next</source>
        <translation>Eine Seite spielt alle, dann die nächste</translation>
    </message>
    <message>
        <source>Units may act again</source>
        <translation>Einheiten dürfen wieder handeln</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>In jeder Phase</translation>
    </message>
    <message>
        <source>In the next turn</source>
        <translation>In der nächsten Runde</translation>
    </message>
    <message>
        <source>Each turn is started by</source>
        <translation>Jede Runde beginnt</translation>
    </message>
    <message>
        <source>The same side</source>
        <translation>Dieselbe Seite</translation>
    </message>
    <message>
        <source>The sides by turns</source>
        <translation>Die Seiten abwechselnd</translation>
    </message>
    <message>
        <source>Whoever finished first</source>
        <translation>Wer zuerst fertig war</translation>
    </message>
    <message>
        <source>The winner of a roll</source>
        <translation>Der Gewinner eines Wurfs</translation>
    </message>
    <message>
        <source>A commander&apos;s grade</source>
        <translation>Die Stufe des Befehlshabers</translation>
    </message>
    <message>
        <source>Makes no difference</source>
        <translation>Ändert nichts</translation>
    </message>
    <message>
        <source>Gives him his own die</source>
        <translation>Gibt ihm einen eigenen Würfel</translation>
    </message>
    <message>
        <source>Gives him a bonus</source>
        <translation>Gibt ihm einen Bonus</translation>
    </message>
    <message>
        <source>The winner chooses who goes first</source>
        <translation>Der Gewinner wählt, wer beginnt</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Warn of long runs or waits</source>
        <translation>Vor langen Serien oder Wartezeiten warnen</translation>
    </message>
    <message>
        <source>goes waited</source>
        <translation>gewartete Züge</translation>
    </message>
    <message>
        <source>activations in 3 goes</source>
        <translation>Aktivierungen in 3 Zügen</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Orders and pins</source>
        <translation>Befehle und Pins</translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts</source>
        <translation>Eine gehemmte Einheit muss vor dem Handeln testen</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Jeder Typ</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Was es bedeutet</translation>
    </message>
    <message>
        <source>May be
kept</source>
        <translation>Darf
bleiben</translation>
    </message>
    <message>
        <source>Out of
turn</source>
        <translation>Außer
der Reihe</translation>
    </message>
    <message>
        <source>+ Add an order to choose when a card comes up</source>
        <translation>+ Befehl hinzufügen, der bei einer Karte gewählt wird</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Befehl %1</translation>
    </message>
    <message>
        <source>+ Add a modifier, such as distance</source>
        <translation>+ Modifikator hinzufügen, etwa Entfernung</translation>
    </message>
    <message>
        <source>Modifier %1</source>
        <translation>Modifikator %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Units of type</source>
        <translation>Einheiten vom Typ</translation>
    </message>
    <message>
        <source>Name, quality or tag</source>
        <translation>Name, Güte oder Merkmal</translation>
    </message>
    <message>
        <source>any</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>+ Add targets for some units; the first row that fits counts</source>
        <translation>+ Zielwerte für manche Einheiten; die erste passende Zeile gilt</translation>
    </message>
    <message>
        <source>It lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Or until every unit has acted once</source>
        <translation>Oder bis jede Einheit einmal gehandelt hat</translation>
    </message>
    <message>
        <source>From here down, the settings hold in every phase.</source>
        <translation>Ab hier gelten die Einstellungen in jeder Phase.</translation>
    </message>
    <message>
        <source>A unit acts only once, until it is fresh again</source>
        <translation>Eine Einheit handelt nur einmal, bis sie wieder frisch ist</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>It is played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>Each side&apos;s board</source>
        <translation>Tableau jeder Seite</translation>
    </message>
    <message>
        <source>The pile is dice in a bag</source>
        <translation>Würfel im Beutel statt Stapel</translation>
    </message>
    <message>
        <source>Several units may act as one group</source>
        <translation>Einheiten dürfen als Gruppe handeln</translation>
    </message>
    <message>
        <source>A group may be of any size</source>
        <translation>Gruppen dürfen beliebig groß sein</translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation>Einheiten je Gruppe höchstens</translation>
    </message>
    <message>
        <source>The initiative: its holder says who acts next</source>
        <translation>Initiative: Wer sie hat, sagt, wer handelt</translation>
    </message>
    <message>
        <source>Numbers that differ by side</source>
        <translation>Werte, die je Seite abweichen</translation>
    </message>
    <message>
        <source>Such a die is called</source>
        <translation>So ein Würfel heißt</translation>
    </message>
    <message>
        <source>+ Add a name for some faces</source>
        <translation>+ Namen für Augenzahlen hinzufügen</translation>
    </message>
    <message>
        <source>Units have none</source>
        <translation>Einheiten haben keinen</translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation>Würfel im Pool</translation>
    </message>
    <message>
        <source>But no more than one for each unit</source>
        <translation>Aber höchstens einer je Einheit</translation>
    </message>
    <message>
        <source>A die must show</source>
        <translation>Ein Würfel braucht</translation>
    </message>
    <message>
        <source>The target or more</source>
        <translation>Zielwert oder mehr</translation>
    </message>
    <message>
        <source>The target or less</source>
        <translation>Zielwert oder weniger</translation>
    </message>
    <message>
        <source>A unit&apos;s own target is called</source>
        <translation>Eigener Zielwert heißt</translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act later</source>
        <translation>Einheit darf mit ihrem Würfel warten</translation>
    </message>
    <message>
        <source>Roll a pool, and place its dice</source>
        <translation>Pool werfen und Würfel legen</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Ein Tableau</translation>
    </message>
    <message>
        <source>Dice in a bag</source>
        <translation>Würfel im Beutel</translation>
    </message>
    <message>
        <source>Each unit acts once</source>
        <translation>Jede Einheit handelt einmal</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>A roll for the first go</source>
        <translation>Wurf um den ersten Zug</translation>
    </message>
    <message>
        <source>The sides start by turns</source>
        <translation>Seiten beginnen abwechselnd</translation>
    </message>
    <message>
        <source>The first to finish starts</source>
        <translation>Wer zuerst fertig ist, beginnt</translation>
    </message>
    <message>
        <source>A roll each turn</source>
        <translation>Jede Runde ein Wurf</translation>
    </message>
    <message>
        <source>One side plays every phase</source>
        <translation>Eine Seite spielt alle Phasen</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>Die Initiative</translation>
    </message>
    <message>
        <source>Runs capped at %1</source>
        <translation>Serien auf %1 begrenzt</translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation>Serien nehmen ab</translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation>Erneut handeln</translation>
    </message>
    <message>
        <source>Units with a general</source>
        <translation>Einheiten mit General</translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation>Befehlsradius</translation>
    </message>
    <message>
        <source>A choice of orders</source>
        <translation>Befehle zur Wahl</translation>
    </message>
    <message>
        <source>A morale test</source>
        <translation>Ein Moraltest</translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation>Taktikkarten</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>A countdown</source>
        <translation>Ein Countdown</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Lost units leave the pile</source>
        <translation>Verlorene verlassen den Stapel</translation>
    </message>
    <message>
        <source>Idle units are flagged</source>
        <translation>Untätige werden markiert</translation>
    </message>
    <message>
        <source>Exhaustion at %1/%2</source>
        <translation>Erschöpfung bei %1/%2</translation>
    </message>
    <message>
        <source>Turn %1 is the last</source>
        <translation>Runde %1 ist die letzte</translation>
    </message>
    <message>
        <source>%1 sides at most</source>
        <translation>Höchstens %1 Seiten</translation>
    </message>
    <message>
        <source>%1 has its own numbers</source>
        <translation>%1 hat eigene Werte</translation>
    </message>
    <message>
        <source>Who goes next</source>
        <translation>Wer an der Reihe ist</translation>
    </message>
    <message>
        <source>Generals and orders</source>
        <translation>Generäle und Befehle</translation>
    </message>
    <message>
        <source>Luck and friction</source>
        <translation>Glück und Friktion</translation>
    </message>
    <message>
        <source>Losses and counters</source>
        <translation>Verluste und Zähler</translation>
    </message>
    <message>
        <source>The battle and its sides</source>
        <translation>Die Schlacht und ihre Seiten</translation>
    </message>
    <message>
        <source>Nothing is switched on</source>
        <translation>Nichts ist eingeschaltet</translation>
    </message>
    <message>
        <source>Has its own</source>
        <translation>Eigener Wert für</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>+ Add a number for one side</source>
        <translation>+ Wert für eine Seite hinzufügen</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Dice
bought</source>
        <translation>Extra-
würfel</translation>
    </message>
    <message>
        <source>+ Add an ability to place dice on</source>
        <translation>+ Fähigkeit für Würfel hinzufügen</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>Fähigkeit %1</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>Once, if clicked</source>
        <translation>Einmal, per Klick</translation>
    </message>
    <message>
        <source>For each click</source>
        <translation>Je Klick</translation>
    </message>
    <message>
        <source>For each loss</source>
        <translation>Je Verlust</translation>
    </message>
    <message>
        <source>Each side has one go a turn: no dice keep the go or end the turn</source>
        <translation>Ein Zug je Seite und Runde: Kein Würfel hält den Zug oder beendet die Runde</translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to go again</source>
        <translation>Nötige Zug-Würfel, um am Zug zu bleiben</translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to end the turn</source>
        <translation>Nötige Zug-Würfel, um die Runde zu beenden</translation>
    </message>
    <message>
        <source>Opponent
sets it if</source>
        <translation>Gegner
setzt ihn bei</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>the opponent sets a modifier</comment>
        <translation>Nie</translation>
    </message>
    <message>
        <source>General far</source>
        <translation>General fern</translation>
    </message>
    <message>
        <source>General near</source>
        <translation>General nah</translation>
    </message>
    <message>
        <source>Enemy near</source>
        <translation>Feind nah</translation>
    </message>
    <message>
        <source>Opponent&apos;s
moves</source>
        <translation>Bewegungen
des Gegners</translation>
    </message>
</context>
<context>
    <name>galloper::SetupPage</name>
    <message>
        <source>As the lists suggest</source>
        <translation>Passend zu den Listen</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antike, Mittelalter</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Musketenzeit</translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation>Kolonialzeit</translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation>20. Jahrhundert</translation>
    </message>
    <message>
        <source>1. How are turns taken?</source>
        <translation>1. Wie wird gezogen?</translation>
    </message>
    <message>
        <source>+ Add a side</source>
        <translation>+ Seite hinzufügen</translation>
    </message>
    <message>
        <source>− Remove a side</source>
        <translation>− Seite entfernen</translation>
    </message>
    <message>
        <source>2. Who is fighting?</source>
        <translation>2. Wer kämpft?</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>House rules, if you like</source>
        <translation>Hausregeln, nach Belieben</translation>
    </message>
    <message>
        <source>The battle&apos;s name</source>
        <translation>Name der Schlacht</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Schlacht beginnen</translation>
    </message>
    <message>
        <source>‹ Your battles</source>
        <translation>‹ Deine Schlachten</translation>
    </message>
    <message>
        <source>Battle of %1</source>
        <translation>Schlacht vom %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Find rules by the name of a game</source>
        <translation>Regeln nach dem Namen eines Spiels suchen</translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation>Regeln suchen</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pike und Muskete</translation>
    </message>
    <message>
        <source>It picks the units&apos; symbols, the chance deck, and how the opponent fights.</source>
        <translation>Sie bestimmt die Symbole der Einheiten, das Ereignisdeck und die Kampfweise des Gegners.</translation>
    </message>
    <message>
        <source>%1 against %2, battle %3</source>
        <translation>%1 gegen %2, Schlacht %3</translation>
    </message>
    <message>
        <source>The battlefield needs mending. Edit it, to see where.</source>
        <translation>Das Schlachtfeld hat einen Fehler. Bearbeite es, um zu sehen, wo.</translation>
    </message>
</context>
<context>
    <name>galloper::SideBox</name>
    <message>
        <source>%1+ on a D%2</source>
        <translation>%1+ auf W%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Führung %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>activations a turn</source>
        <translation>Aktivierungen pro Runde</translation>
    </message>
    <message>
        <source>Paste or drop an army list here, or click</source>
        <translation>Armeeliste hier einfügen, ablegen oder klicken</translation>
    </message>
    <message>
        <source>+ Add a command</source>
        <translation>+ Neuer Verband</translation>
    </message>
    <message>
        <source>%1&apos;s army</source>
        <translation>Armee von %1</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>Zum Umbenennen klicken</translation>
    </message>
    <message>
        <source>Name the army</source>
        <translation>Armee benennen</translation>
    </message>
    <message>
        <source>Army…</source>
        <translation>Armee…</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>Cards in the deck, from the next shuffle</source>
        <translation>Karten im Deck, ab dem nächsten Mischen</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Karten im Deck</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Verband %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s)</source>
        <translation>
            <numerusform>%1 von %n Einheit</numerusform>
            <numerusform>%1 von %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1 of %2</source>
        <translation>Stärke %1 von %2</translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation>Farben…</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Name des Spielers</translation>
    </message>
    <message>
        <source>Who plays it, for the table and the report</source>
        <translation>Wer sie spielt, für Tisch und Bericht</translation>
    </message>
    <message>
        <source>%1&apos;s player</source>
        <translation>%1: Spieler</translation>
    </message>
    <message>
        <source>Troops that you have not seen yet are left out.</source>
        <translation>Truppen, die du noch nicht gesehen hast, fehlen hier.</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>Trotzdem zeigen</translation>
    </message>
</context>
<context>
    <name>galloper::SideSetup</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation>Farben…</translation>
    </message>
    <message>
        <source>%1: type a name</source>
        <translation>%1: Namen eingeben</translation>
    </message>
    <message>
        <source>%1&apos;s units</source>
        <translation>Einheiten %1</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Saved, or a file…</source>
        <translation>Gespeichert oder Datei…</translation>
    </message>
    <message>
        <source>Or just a number of units</source>
        <translation>Oder nur die Anzahl der Einheiten</translation>
    </message>
    <message>
        <source>Correct it…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Armeeliste importieren</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Liste eintippen…</translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation>Eine Beispielarmee</translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation>Kämpft allein</translation>
    </message>
    <message>
        <source>%1&apos;s ally</source>
        <translation>Verbündeter von %1</translation>
    </message>
    <message>
        <source>Allied with %1</source>
        <translation>Verbündeter: %1</translation>
    </message>
    <message>
        <source>Galloper commands this side</source>
        <translation>Galloper führt diese Seite</translation>
    </message>
    <message>
        <source>In reserve: %1</source>
        <translation>In Reserve: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more type(s) assumed</source>
        <translation>
            <numerusform>%n weiterer Typ vermutet</numerusform>
            <numerusform>%n weitere Typen vermutet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::Stage</name>
    <message>
        <source>The deck</source>
        <translation>Das Deck</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Worth nothing</source>
        <translation>Wertlos</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation>braucht %1+</translation>
    </message>
    <message>
        <source>Chance: %1</source>
        <translation>Ereignis: %1</translation>
    </message>
</context>
<context>
    <name>galloper::StickTable</name>
    <message numerus="yes">
        <source>%1&apos;s sticks: %n point(s)</source>
        <translation>
            <numerusform>Stäbchen von %1: %n Punkt</numerusform>
            <numerusform>Stäbchen von %1: %n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::StudiesView</name>
    <message>
        <source>Cancel (%1%)</source>
        <translation>Abbrechen (%1&#xa0;%)</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation>Nach diesen Regeln sind alle Generäle gleich.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Long runs</source>
        <translation>Lange Serien</translation>
    </message>
    <message>
        <source>These rules have no numbered cards whose values and copies could be changed.</source>
        <translation>Diese Regeln haben keine Zahlenkarten, deren Werte und Anzahl sich ändern ließen.</translation>
    </message>
    <message>
        <source>The decks of about this size that come nearest, with the fewest long runs.</source>
        <translation>Die Decks etwa dieser Größe, die am nächsten kommen, mit den wenigsten langen Serien.</translation>
    </message>
    <message>
        <source>%1 to 1, with a run of %2 cards or more in %3 of turns</source>
        <translation>%1 zu 1, mit einer Serie von %2 oder mehr Karten in %3 der Runden</translation>
    </message>
    <message>
        <source>Open in the workshop</source>
        <translation>In der Werkstatt öffnen</translation>
    </message>
    <message>
        <source>Use in this battle</source>
        <translation>In dieser Schlacht nutzen</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>Twenty turns, dealt apart from your battle.</source>
        <translation>Zwanzig Runden, unabhängig von deiner Schlacht gegeben.</translation>
    </message>
    <message>
        <source>Activations, %1</source>
        <translation>Aktivierungen, %1</translation>
    </message>
    <message>
        <source>Activations a turn, %1, exactly.</source>
        <translation>Aktivierungen pro Runde, %1, exakt.</translation>
    </message>
    <message>
        <source>Activations a turn, %1, estimated.</source>
        <translation>Aktivierungen pro Runde, %1, geschätzt.</translation>
    </message>
    <message>
        <source>Activations a turn: %1 %2, %3 %4</source>
        <translation>Aktivierungen pro Runde: %1 %2, %3 %4</translation>
    </message>
</context>
<context>
    <name>galloper::StudyPage</name>
    <message>
        <source>Campaigns under each rule</source>
        <translation>Kampagnen je Regel</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>Die Ergebnisse</translation>
    </message>
    <message>
        <source>Which cure works?</source>
        <translation>Welche Abhilfe wirkt?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play them</source>
        <translation>Durchspielen</translation>
    </message>
    <message>
        <source>%1% played</source>
        <translation>%1&#xa0;% gespielt</translation>
    </message>
    <message>
        <source>Each line is one standard error either way</source>
        <translation>Jede Linie zeigt einen Standardfehler in beide Richtungen</translation>
    </message>
    <message>
        <source>A beaten islander must cross the sea again, and the designer offered three cures. Here the computer plays both sides, on this campaign&apos;s map and with its numbers.</source>
        <translation>Wer von der Insel kommt und geschlagen wird, muss erneut übers Meer, und der Autor bot drei Abhilfen an. Hier spielt der Computer beide Seiten, auf der Karte und mit den Zahlen dieses Feldzugs.</translation>
    </message>
    <message>
        <source>The share of wins for %1</source>
        <translation>Anteil der Siege für die Seite „%1“</translation>
    </message>
</context>
<context>
    <name>galloper::TableForm</name>
    <message>
        <source>+ Add a row</source>
        <translation>+ Neue Zeile</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Tabelle einfügen</translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation>Aus Tabellendatei…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>galloper::TablePage</name>
    <message>
        <source>&amp;Next card</source>
        <translation>&amp;Nächste Karte</translation>
    </message>
    <message>
        <source>Roll &amp;dice…</source>
        <translation>&amp;Würfeln…</translation>
    </message>
    <message>
        <source>&amp;Find a unit</source>
        <translation>Einheit &amp;finden</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>Paste a photo</source>
        <translation>Foto einfügen</translation>
    </message>
    <message>
        <source>Note for next &amp;time…</source>
        <translation>Notiz fürs nächste &amp;Mal…</translation>
    </message>
    <message>
        <source>I turn real &amp;cards</source>
        <translation>Ich ziehe echte &amp;Karten</translation>
    </message>
    <message>
        <source>I roll real d&amp;ice</source>
        <translation>&amp;Ich werfe echte Würfel</translation>
    </message>
    <message>
        <source>&amp;Keep turning until somebody may act</source>
        <translation>Aufdecken, bis &amp;jemand handeln darf</translation>
    </message>
    <message>
        <source>Show &amp;hands at once (solo play)</source>
        <translation>&amp;Handkarten sofort zeigen (Solospiel)</translation>
    </message>
    <message>
        <source>&amp;End the turn</source>
        <translation>&amp;Runde beenden</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Schlacht beenden…</translation>
    </message>
    <message>
        <source>Gather and &amp;reshuffle</source>
        <translation>Ein&amp;sammeln und neu mischen</translation>
    </message>
    <message>
        <source>Shuffle the &amp;undrawn cards</source>
        <translation>&amp;Ungezogene Karten mischen</translation>
    </message>
    <message>
        <source>Di&amp;scard a card</source>
        <translation>Karte &amp;abwerfen</translation>
    </message>
    <message>
        <source>S&amp;pend a token</source>
        <translation>&amp;Chip einsetzen</translation>
    </message>
    <message>
        <source>Dra&amp;w a chance card</source>
        <translation>Ereigniskarte &amp;ziehen</translation>
    </message>
    <message>
        <source>&amp;Match a real chance card</source>
        <translation>Echte Ereigniskarte ein&amp;geben</translation>
    </message>
    <message>
        <source>The card that is showing</source>
        <translation>Die offene Karte</translation>
    </message>
    <message>
        <source>The top card of the pile</source>
        <translation>Die oberste Karte des Stapels</translation>
    </message>
    <message>
        <source>No token can be spent now</source>
        <translation>Gerade ist kein Chip einsetzbar</translation>
    </message>
    <message>
        <source>Commanders and &amp;rosters</source>
        <translation>Befehlshaber und &amp;Truppenlisten</translation>
    </message>
    <message>
        <source>&amp;Odds of the next card</source>
        <translation>&amp;Chancen der nächsten Karte</translation>
    </message>
    <message>
        <source>A &amp;display for the room</source>
        <translation>&amp;Anzeige für den Raum</translation>
    </message>
    <message>
        <source>Looking back: card %1 of %2. Page Up and Page Down step through them.</source>
        <translation>Rückblick: Karte %1 von %2. Blättere mit Bild auf und Bild ab.</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message numerus="yes">
        <source>(%n more)</source>
        <translation>
            <numerusform>(%n weitere)</numerusform>
            <numerusform>(%n weitere)</numerusform>
        </translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Deine Notiz: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>A note for next time</source>
        <translation>Notiz fürs nächste Mal</translation>
    </message>
    <message>
        <source>Shown whenever this battle is opened. Empty it to remove it.</source>
        <translation>Erscheint bei jedem Öffnen dieser Schlacht. Leere das Feld, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Black still has two units to move</source>
        <translation>Schwarz muss noch zwei Einheiten bewegen</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Notiz speichern</translation>
    </message>
    <message>
        <source>The &amp;cards</source>
        <translation>Die &amp;Karten</translation>
    </message>
    <message>
        <source>&amp;Real cards and dice</source>
        <translation>&amp;Echte Karten und Würfel</translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation>Wurf eingeben deckt die nächste Karte auf</translation>
    </message>
    <message>
        <source>N&amp;otes, photos and dice</source>
        <translation>N&amp;otizen, Fotos und Würfel</translation>
    </message>
    <message>
        <source>Ho&amp;use rules…</source>
        <translation>Ha&amp;usregeln…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Or drop one here, or paste one</source>
        <translation>Oder zieh eines hierher oder füge es ein</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>End the &amp;phase</source>
        <translation>&amp;Phase beenden</translation>
    </message>
    <message>
        <source>End the phase</source>
        <translation>Phase beenden</translation>
    </message>
    <message>
        <source>The opponent…</source>
        <translation>Der Gegner…</translation>
    </message>
    <message>
        <source>Ask the dice…</source>
        <translation>Die Würfel fragen…</translation>
    </message>
    <message>
        <source>The briefing…</source>
        <translation>Die Lage…</translation>
    </message>
    <message>
        <source>Playing alone? Galloper can command the enemy.</source>
        <translation>Du spielst allein? Galloper kann den Gegner führen.</translation>
    </message>
    <message>
        <source>Try a solo battle</source>
        <translation>Solo-Schlacht probieren</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Galloper still rolls for reinforcements</source>
        <translation>Für Verstärkungen würfelt weiter Galloper</translation>
    </message>
    <message>
        <source>Show a &amp;battlefield</source>
        <translation>&amp;Schlachtfeld zeigen</translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation>Schlachtfeld bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Move troops by keys</source>
        <translation>Truppen &amp;mit Tasten bewegen</translation>
    </message>
</context>
<context>
    <name>galloper::TopBar</name>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Prüfstand</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>Name des Spiels</translation>
    </message>
    <message>
        <source>Click to rename the game</source>
        <translation>Klicken, um das Spiel umzubenennen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Ungespeichert</translation>
    </message>
</context>
<context>
    <name>galloper::Trial</name>
    <message>
        <source>Trial deal</source>
        <translation>Probeweise austeilen</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%1 in %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s) for %1</source>
        <translation>
            <numerusform>%1: %n Aktivierung</numerusform>
            <numerusform>%1: %n Aktivierungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns under these rules are so long that one is likely never to end. Make the end of a turn easier to reach.</source>
        <translation>Runden sind mit diesen Regeln so lang, dass wohl eine nie endet. Mach das Rundenende leichter erreichbar.</translation>
    </message>
    <message>
        <source>Activations a turn: %1.</source>
        <translation>Aktivierungen pro Runde: %1.</translation>
    </message>
    <message>
        <source>the start of a long turn</source>
        <translation>dem Anfang einer langen Runde</translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>In %1: %2.</translation>
    </message>
</context>
<context>
    <name>galloper::UnitList</name>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove from the muster</source>
        <translation>Aus der Aufstellung entfernen</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>Verschieben nach: %1</translation>
    </message>
</context>
<context>
    <name>galloper::UnitModel</name>
    <message>
        <source>Drag to move it, or double-click to change it</source>
        <translation>Zum Verschieben ziehen, zum Ändern doppelklicken</translation>
    </message>
</context>
<context>
    <name>galloper::UnitSlip</name>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Another state…</source>
        <translation>Anderer Zustand…</translation>
    </message>
    <message>
        <source>Give an order…</source>
        <translation>Befehl geben…</translation>
    </message>
    <message>
        <source>A bigger loss, or one in an earlier turn…</source>
        <translation>Größerer Verlust, oder in einer früheren Runde…</translation>
    </message>
    <message>
        <source>Change the unit…</source>
        <translation>Einheit ändern…</translation>
    </message>
    <message>
        <source>Section of the table</source>
        <translation>Abschnitt</translation>
    </message>
</context>
<context>
    <name>galloper::Viewer</name>
    <message>
        <source>You are looking back. Go back to the present to play on.</source>
        <translation>Du bist im Rückblick. Kehre zum Weiterspielen in die Gegenwart zurück.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>Wiederhergestellt: %1</translation>
    </message>
</context>
<context>
    <name>galloper::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>Ein Spiel läuft</translation>
    </message>
</context>
<context>
    <name>galloper::WorkshopPage</name>
    <message>
        <source>Galloper rule sets (*%1 *.json);;All files (*)</source>
        <translation>Galloper-Regelwerke (*%1 *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a rule set</source>
        <translation>Regelwerk importieren</translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation>%1, Hausregeln</translation>
    </message>
    <message>
        <source>Based on: %1</source>
        <translation>Grundlage: %1</translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation>Im Klartext</translation>
    </message>
    <message>
        <source>The rule set&apos;s name</source>
        <translation>Name des Regelwerks</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Use in this battle…</source>
        <translation>In dieser Schlacht nutzen…</translation>
    </message>
    <message>
        <source>‹ Gallery</source>
        <translation>‹ Galerie</translation>
    </message>
    <message>
        <source>Keep this version…</source>
        <translation>Fassung speichern…</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend, marked in yellow</source>
        <translation>
            <numerusform>%n Problem, gelb markiert</numerusform>
            <numerusform>%n Probleme, gelb markiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Fassung speichern</translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation>Ihr Name in deiner Bibliothek</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 was imported, but needs mending. %2</source>
        <translation>%1 wurde importiert, muss aber korrigiert werden. %2</translation>
    </message>
    <message>
        <source>Export the rule set</source>
        <translation>Regelwerk exportieren</translation>
    </message>
    <message>
        <source>Delete this rule set?</source>
        <translation>Dieses Regelwerk löschen?</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>+ Add a phase</source>
        <translation>+ Phase hinzufügen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept among your own rules.</source>
        <translation>„%1“ liegt jetzt bei deinen eigenen Regeln.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin. Battles that use it keep their own copy.</source>
        <translation>„%1“ kommt in den Papierkorb deines Computers. Schlachten, die es nutzen, behalten ihre eigene Kopie.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>The bag</source>
        <translation>Der Beutel</translation>
    </message>
    <message>
        <source>After Bob Cordery&apos;s pack</source>
        <translation>Nach Bob Corderys Aktivierungsdeck</translation>
    </message>
    <message>
        <source>A card for every unit and no roll, like drawing order dice from a bag. Every unit acts once a turn, in an order that nobody knows.</source>
        <translation>Eine Karte je Einheit und kein Wurf, wie Befehlswürfel aus dem Beutel. Jede Einheit handelt einmal pro Runde, doch niemand kennt die Reihenfolge.</translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation>Kolonialzeit</translation>
    </message>
    <message>
        <source>Command blunder</source>
        <translation>Befehlspatzer</translation>
    </message>
    <message>
        <source>The enemy gives one of your units its next order.</source>
        <translation>Der Feind gibt einer deiner Einheiten ihren nächsten Befehl.</translation>
    </message>
    <message>
        <source>Dust storm</source>
        <translation>Sandsturm</translation>
    </message>
    <message>
        <source>All ranges are halved.</source>
        <translation>Alle Reichweiten sind halbiert.</translation>
    </message>
    <message>
        <source>Noonday heat</source>
        <translation>Mittagshitze</translation>
    </message>
    <message>
        <source>Units on foot move at half speed.</source>
        <translation>Einheiten zu Fuß bewegen sich halb so weit.</translation>
    </message>
    <message>
        <source>The river is up</source>
        <translation>Hochwasser</translation>
    </message>
    <message>
        <source>Fords cannot be crossed.</source>
        <translation>Furten sind unpassierbar.</translation>
    </message>
    <message>
        <source>Dust on the horizon</source>
        <translation>Staub am Horizont</translation>
    </message>
    <message>
        <source>A waiting unit comes on now.</source>
        <translation>Eine wartende Einheit trifft jetzt ein.</translation>
    </message>
    <message>
        <source>A local guide</source>
        <translation>Ortskundiger Führer</translation>
    </message>
    <message>
        <source>One unit crosses rough ground at full speed.</source>
        <translation>Eine Einheit durchquert schwieriges Gelände ohne Abzug.</translation>
    </message>
    <message>
        <source>Stand fast</source>
        <translation>Standhalten</translation>
    </message>
    <message>
        <source>One unit ignores a retreat.</source>
        <translation>Eine Einheit ignoriert einen Rückzug.</translation>
    </message>
    <message>
        <source>Jammed</source>
        <translation>Ladehemmung</translation>
    </message>
    <message>
        <source>One gun or machine gun may not fire.</source>
        <translation>Ein Geschütz oder Maschinengewehr darf nicht feuern.</translation>
    </message>
    <message>
        <source>The baggage stampedes</source>
        <translation>Panik im Tross</translation>
    </message>
    <message>
        <source>Your pack animals bolt one move in a random direction.</source>
        <translation>Deine Packtiere gehen durch: eine Bewegung in zufälliger Richtung.</translation>
    </message>
    <message>
        <source>Dry wells</source>
        <translation>Trockene Brunnen</translation>
    </message>
    <message>
        <source>All your morale tests are one worse.</source>
        <translation>Alle deine Moraltests sind um eins erschwert.</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Musketenzeit</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Wolkenbruch</translation>
    </message>
    <message>
        <source>All musketry is at half effect.</source>
        <translation>Alles Musketenfeuer hat halbe Wirkung.</translation>
    </message>
    <message>
        <source>Drifting smoke</source>
        <translation>Pulverdampf</translation>
    </message>
    <message>
        <source>Nobody can see further than one infantry move.</source>
        <translation>Niemand sieht weiter als eine Infanteriebewegung.</translation>
    </message>
    <message>
        <source>Heavy going</source>
        <translation>Schwerer Boden</translation>
    </message>
    <message>
        <source>Guns and wagons move at half speed.</source>
        <translation>Geschütze und Wagen bewegen sich halb so weit.</translation>
    </message>
    <message>
        <source>To the sound of the guns</source>
        <translation>Dem Kanonendonner nach</translation>
    </message>
    <message>
        <source>Fresh limbers</source>
        <translation>Frische Protzen</translation>
    </message>
    <message>
        <source>One battery may fire twice in one go.</source>
        <translation>Eine Batterie darf in einem Zug zweimal feuern.</translation>
    </message>
    <message>
        <source>The drums strike up</source>
        <translation>Trommelwirbel</translation>
    </message>
    <message>
        <source>Re-roll one morale test.</source>
        <translation>Wiederhole einen Moraltest.</translation>
    </message>
    <message>
        <source>Courier unhorsed</source>
        <translation>Kurier gestürzt</translation>
    </message>
    <message>
        <source>The command furthest from its commander may not advance.</source>
        <translation>Der am weitesten vom Befehlshaber entfernte Verband darf nicht vorrücken.</translation>
    </message>
    <message>
        <source>Headstrong squadrons</source>
        <translation>Ungestüme Schwadronen</translation>
    </message>
    <message>
        <source>Your cavalry nearest the enemy must move towards him.</source>
        <translation>Deine Kavallerie, die dem Feind am nächsten steht, muss auf ihn zureiten.</translation>
    </message>
    <message>
        <source>Cartridges run low</source>
        <translation>Patronen werden knapp</translation>
    </message>
    <message>
        <source>One infantry unit that has fired does so at half effect from now on.</source>
        <translation>Eine Infanterieeinheit, die schon geschossen hat, feuert fortan mit halber Wirkung.</translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation>20. Jahrhundert</translation>
    </message>
    <message>
        <source>Low cloud</source>
        <translation>Tiefe Wolken</translation>
    </message>
    <message>
        <source>No aircraft may fly.</source>
        <translation>Kein Flugzeug darf fliegen.</translation>
    </message>
    <message>
        <source>Ground mist</source>
        <translation>Bodennebel</translation>
    </message>
    <message>
        <source>Nobody can see further than short range.</source>
        <translation>Niemand sieht weiter als auf kurze Reichweite.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Vehicles off the road move at half speed.</source>
        <translation>Fahrzeuge bewegen sich abseits der Straße halb so weit.</translation>
    </message>
    <message>
        <source>The reserve is released</source>
        <translation>Reserve freigegeben</translation>
    </message>
    <message>
        <source>Guns on call</source>
        <translation>Feuer auf Abruf</translation>
    </message>
    <message>
        <source>Fire one extra barrage from off the table.</source>
        <translation>Führe einen zusätzlichen Feuerschlag von außerhalb des Tisches aus.</translation>
    </message>
    <message>
        <source>Air support</source>
        <translation>Luftunterstützung</translation>
    </message>
    <message>
        <source>Make one air strike.</source>
        <translation>Führe einen Luftangriff aus.</translation>
    </message>
    <message>
        <source>Line cut</source>
        <translation>Leitung gekappt</translation>
    </message>
    <message>
        <source>You may not call for artillery.</source>
        <translation>Du darfst keine Artillerie anfordern.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Panne</translation>
    </message>
    <message>
        <source>One of your vehicles may not move.</source>
        <translation>Eines deiner Fahrzeuge darf sich nicht bewegen.</translation>
    </message>
    <message>
        <source>Short rounds</source>
        <translation>Zu kurz geschossen</translation>
    </message>
    <message>
        <source>Your unit nearest the enemy takes one artillery attack.</source>
        <translation>Deine Einheit, die dem Feind am nächsten steht, erleidet einen Artillerieangriff.</translation>
    </message>
    <message>
        <source>The command draw</source>
        <translation>Befehle ziehen</translation>
    </message>
    <message>
        <source>John of The Ferrymen</source>
        <translation>John von The Ferrymen</translation>
    </message>
    <message>
        <source>Roll against your command level, draw one, two or three section cards, and play one. A good commander has more to choose from. Made for solo play.</source>
        <translation>Würfle gegen deinen Führungswert, zieh eine, zwei oder drei Abschnittskarten und spiel eine aus. Ein guter Befehlshaber hat mehr Auswahl. Fürs Solospiel gemacht.</translation>
    </message>
    <message>
        <source>Left 1</source>
        <translation>Links 1</translation>
    </message>
    <message>
        <source>Order units on the left.</source>
        <translation>Befehlige Einheiten links.</translation>
    </message>
    <message>
        <source>Left 2</source>
        <translation>Links 2</translation>
    </message>
    <message>
        <source>Left 3</source>
        <translation>Links 3</translation>
    </message>
    <message>
        <source>Centre 1</source>
        <translation>Mitte 1</translation>
    </message>
    <message>
        <source>Order units in the centre.</source>
        <translation>Befehlige Einheiten in der Mitte.</translation>
    </message>
    <message>
        <source>Centre 2</source>
        <translation>Mitte 2</translation>
    </message>
    <message>
        <source>Centre 3</source>
        <translation>Mitte 3</translation>
    </message>
    <message>
        <source>Right 1</source>
        <translation>Rechts 1</translation>
    </message>
    <message>
        <source>Order units on the right.</source>
        <translation>Befehlige Einheiten rechts.</translation>
    </message>
    <message>
        <source>Right 2</source>
        <translation>Rechts 2</translation>
    </message>
    <message>
        <source>Right 3</source>
        <translation>Rechts 3</translation>
    </message>
    <message>
        <source>Exceptional</source>
        <translation>Überragend</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>A sample ferocity table</source>
        <translation>Beispiel einer Intensitätstabelle</translation>
    </message>
    <message>
        <source>Meeting engagement</source>
        <translation>Begegnungsgefecht</translation>
    </message>
    <message>
        <source>Reconnaissance in force</source>
        <translation>Gewaltsame Aufklärung</translation>
    </message>
    <message>
        <source>Limited attack</source>
        <translation>Begrenzter Angriff</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Starker Angriff</translation>
    </message>
    <message>
        <source>Major offensive</source>
        <translation>Großoffensive</translation>
    </message>
    <message>
        <source>All-out assault</source>
        <translation>Generalangriff</translation>
    </message>
    <message>
        <source>A full pack</source>
        <translation>Ein ganzes Kartenspiel</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>Fifty-two ordinary cards, each activating one unit of its colour. A small army finishes early and must watch the rest go by.</source>
        <translation>52 normale Karten, jede aktiviert eine Einheit ihrer Farbe. Eine kleine Armee ist früh fertig und muss beim Rest zusehen.</translation>
    </message>
    <message>
        <source>A deck for each general</source>
        <translation>Ein Deck je General</translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card of its commander&apos;s own small deck. A good general has more 3s, and a poor one more 1s.</source>
        <translation>Die Seiten decken abwechselnd eine Karte aus dem kleinen Deck ihres Befehlshabers auf. Ein guter General hat mehr Dreien, ein schwacher mehr Einsen.</translation>
    </message>
    <message>
        <source>Very good</source>
        <translation>Sehr gut</translation>
    </message>
    <message>
        <source>Very poor</source>
        <translation>Sehr schwach</translation>
    </message>
    <message>
        <source>A hand of cards</source>
        <translation>Karten auf der Hand</translation>
    </message>
    <message>
        <source>In the manner of Maurice, from Anibal Invictus</source>
        <translation>Nach Art von Maurice, von Anibal Invictus</translation>
    </message>
    <message>
        <source>Pay for each action from a hidden hand, or play a card for its event. Bold actions cost more and draw less, so every attack runs out of breath.</source>
        <translation>Bezahle jede Aktion aus einer verdeckten Hand oder spiel eine Karte als Ereignis. Kühne Aktionen kosten mehr und bringen weniger Karten, also geht jedem Angriff die Luft aus.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Neue Kraft</translation>
    </message>
    <message>
        <source>One of your units shakes off its disorder.</source>
        <translation>Eine deiner Einheiten überwindet ihre Unordnung.</translation>
    </message>
    <message>
        <source>Smoke drifts</source>
        <translation>Rauchschwaden</translation>
    </message>
    <message>
        <source>One enemy unit cannot shoot on its next go.</source>
        <translation>Eine feindliche Einheit kann in ihrem nächsten Zug nicht schießen.</translation>
    </message>
    <message>
        <source>A hidden ford</source>
        <translation>Verborgene Furt</translation>
    </message>
    <message>
        <source>One of your units ignores rough ground this go.</source>
        <translation>Eine deiner Einheiten ignoriert in diesem Zug schwieriges Gelände.</translation>
    </message>
    <message>
        <source>Lost courier</source>
        <translation>Verirrter Kurier</translation>
    </message>
    <message>
        <source>The enemy shows you one card from his hand.</source>
        <translation>Der Feind zeigt dir eine seiner Handkarten.</translation>
    </message>
    <message>
        <source>Steady, there!</source>
        <translation>Ruhig Blut!</translation>
    </message>
    <message>
        <source>Re-roll one of your morale tests.</source>
        <translation>Wiederhole einen deiner Moraltests.</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Gewaltmarsch</translation>
    </message>
    <message>
        <source>One of your units moves half as far again.</source>
        <translation>Eine deiner Einheiten bewegt sich anderthalbmal so weit.</translation>
    </message>
    <message>
        <source>Fresh cartridges</source>
        <translation>Frische Patronen</translation>
    </message>
    <message>
        <source>One of your units fires at once.</source>
        <translation>Eine deiner Einheiten feuert sofort.</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Falscher Alarm</translation>
    </message>
    <message>
        <source>One enemy unit must turn to face its flank.</source>
        <translation>Eine feindliche Einheit muss sich zur Flanke drehen.</translation>
    </message>
    <message>
        <source>Follow me!</source>
        <translation>Mir nach!</translation>
    </message>
    <message>
        <source>One of your units charges at once, with +1 in the melee.</source>
        <translation>Eine deiner Einheiten greift sofort an, mit +1 im Nahkampf.</translation>
    </message>
    <message>
        <source>Massed guns</source>
        <translation>Große Batterie</translation>
    </message>
    <message>
        <source>All your artillery fires at once.</source>
        <translation>Deine gesamte Artillerie feuert sofort.</translation>
    </message>
    <message>
        <source>Rally to the colours</source>
        <translation>Zur Fahne!</translation>
    </message>
    <message>
        <source>One of your units regains a strength point.</source>
        <translation>Eine deiner Einheiten erhält einen Stärkepunkt zurück.</translation>
    </message>
    <message>
        <source>Cold feet</source>
        <translation>Kalte Füße</translation>
    </message>
    <message>
        <source>One enemy unit falls back half a move.</source>
        <translation>Eine feindliche Einheit weicht eine halbe Bewegung zurück.</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Keine Karten</translation>
    </message>
    <message>
        <source>The sides simply take goes in order. For games that want only the roster, the dice and the record.</source>
        <translation>Die Seiten sind einfach reihum am Zug. Für Spiele, die nur Truppenliste, Würfel und Protokoll brauchen.</translation>
    </message>
    <message>
        <source>Numbered cards, by army size</source>
        <translation>Zahlenkarten, nach Armeegröße</translation>
    </message>
    <message>
        <source>Kaptain Kobold, 2019, after Bob Cordery</source>
        <translation>Kaptain Kobold, 2019, nach Bob Cordery</translation>
    </message>
    <message>
        <source>Each card moves about half of its side&apos;s army, so the deck suits a skirmish or a great battle, and armies of unequal size.</source>
        <translation>Jede Karte bewegt etwa die halbe Armee ihrer Seite. So passt das Deck zum Scharmützel wie zur großen Schlacht und zu ungleich großen Armeen.</translation>
    </message>
    <message>
        <source>Numbered cards, by general</source>
        <translation>Zahlenkarten, nach General</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014</source>
        <translation>Bob Cordery, 2014</translation>
    </message>
    <message>
        <source>Numbered cards in which a better commander holds higher numbers. Both sides act equally often, but the abler does more with each card.</source>
        <translation>Zahlenkarten, bei denen ein besserer Befehlshaber höhere Zahlen hat. Beide Seiten handeln gleich oft, doch die fähigere macht mehr aus jeder Karte.</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Ausgezeichnet</translation>
    </message>
    <message>
        <source>Numbered cards, thinned</source>
        <translation>Zahlenkarten, ausgedünnt</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014; thinned by Bluebear Jeff</source>
        <translation>Bob Cordery, 2014; ausgedünnt von Bluebear Jeff</translation>
    </message>
    <message>
        <source>A good commander takes low cards out of the pile, and a poor one loses high cards. Everyone keeps the same numbers.</source>
        <translation>Ein guter Befehlshaber nimmt niedrige Karten aus dem Stapel, ein schwacher verliert hohe. Die Zahlen bleiben für alle gleich.</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Großartig</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Mäßig</translation>
    </message>
    <message>
        <source>Twin piles</source>
        <translation>Zwei Stapel</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014, after John of The Ferrymen</source>
        <translation>Bob Cordery, 2014, nach John von The Ferrymen</translation>
    </message>
    <message>
        <source>Each side has its own pile and the sides alternate, so there are no runs. Only the size of each go and the length of the turn are left to chance.</source>
        <translation>Jede Seite hat ihren eigenen Stapel, und man wechselt sich ab, also gibt es keine Serien. Nur die Größe jedes Zugs und die Länge der Runde bleiben dem Zufall überlassen.</translation>
    </message>
    <message>
        <source>Numbered cards, 2 to 6</source>
        <translation>Zahlenkarten, 2 bis 6</translation>
    </message>
    <message>
        <source>The first form of the numbered deck. A wider spread of numbers and two jokers make for wilder swings of fortune.</source>
        <translation>Die Urform des Zahlendecks. Breiter gestreute Zahlen und zwei Joker lassen das Kriegsglück wilder schwanken.</translation>
    </message>
    <message>
        <source>Numbered cards</source>
        <translation>Zahlenkarten</translation>
    </message>
    <message>
        <source>Turn a card: its colour says who acts, and its number how many units. Nobody knows when the joker will end the turn. The simplest place to start.</source>
        <translation>Deck eine Karte auf: Ihre Farbe sagt, wer handelt, ihre Zahl, mit wie vielen Einheiten. Niemand weiß, wann der Joker die Runde beendet. Der einfachste Einstieg.</translation>
    </message>
    <message>
        <source>The activation pack</source>
        <translation>Das Aktivierungsdeck</translation>
    </message>
    <message>
        <source>Bob Cordery, 2010</source>
        <translation>Bob Cordery, 2010</translation>
    </message>
    <message>
        <source>Every unit puts a card in the pack. On each card its side rolls a die to activate one unit, and a good commander needs less than a poor one.</source>
        <translation>Für jede Einheit kommt eine Karte ins Deck. Bei jeder Karte würfelt ihre Seite, um eine Einheit zu aktivieren, und ein guter Befehlshaber braucht weniger als ein schwacher.</translation>
    </message>
    <message>
        <source>Four grades</source>
        <translation>Vier Stufen</translation>
    </message>
    <message>
        <source>Five grades</source>
        <translation>Fünf Stufen</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>Ordentlich</translation>
    </message>
    <message>
        <source>Three grades</source>
        <translation>Drei Stufen</translation>
    </message>
    <message>
        <source>Cards to build with</source>
        <translation>Karten zum Bauen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>Infantry of this side add 1 to their next melee.</source>
        <translation>Infanterie dieser Seite erhält +1 im nächsten Nahkampf.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Cavalry of this side add half a move to their next charge.</source>
        <translation>Kavallerie dieser Seite kommt beim nächsten Sturmangriff eine halbe Bewegung weiter.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>Artillery of this side add 1 to their next shot.</source>
        <translation>Artillerie dieser Seite erhält +1 beim nächsten Schuss.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>This side&apos;s units may move.</source>
        <translation>Die Einheiten dieser Seite dürfen sich bewegen.</translation>
    </message>
    <message>
        <source>This side&apos;s units may shoot.</source>
        <translation>Die Einheiten dieser Seite dürfen schießen.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Fight every combat that is in contact.</source>
        <translation>Fechte alle Nahkämpfe mit Feindkontakt aus.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>This side&apos;s shaken units may try to rally.</source>
        <translation>Erschütterte Einheiten dieser Seite dürfen versuchen, sich zu sammeln.</translation>
    </message>
    <message>
        <source>A card for each unit</source>
        <translation>Eine Karte je Einheit</translation>
    </message>
    <message>
        <source>Each unit acts when its own card comes up. A stop card ends the turn early, so about half the units miss out, and you never know which.</source>
        <translation>Jede Einheit handelt, wenn ihre Karte kommt. Eine Stoppkarte beendet die Runde vorzeitig, also geht etwa die Hälfte leer aus, und du weißt nie, welche.</translation>
    </message>
    <message>
        <source>Double move</source>
        <translation>Doppelte Bewegung</translation>
    </message>
    <message>
        <source>One unit of this side may move twice as far on its next activation.</source>
        <translation>Eine Einheit dieser Seite darf sich bei ihrer nächsten Aktivierung doppelt so weit bewegen.</translation>
    </message>
    <message>
        <source>Extra volley</source>
        <translation>Extrasalve</translation>
    </message>
    <message>
        <source>One unit of this side fires at once.</source>
        <translation>Eine Einheit dieser Seite feuert sofort.</translation>
    </message>
    <message>
        <source>A hand of units</source>
        <translation>Einheiten auf der Hand</translation>
    </message>
    <message>
        <source>Jim Wright, 2010</source>
        <translation>Jim Wright, 2010</translation>
    </message>
    <message>
        <source>Each side is dealt half its units and plays them in the order it likes. The rest come one at a time, for as long as the commander&apos;s luck holds.</source>
        <translation>Jede Seite erhält die Hälfte ihrer Einheiten auf die Hand und spielt sie in beliebiger Reihenfolge. Der Rest kommt einzeln, solange das Glück des Befehlshabers hält.</translation>
    </message>
    <message>
        <source>Missed the tide: one unit arrives late</source>
        <translation>Flut verpasst: Eine Einheit kommt verspätet</translation>
    </message>
    <message>
        <source>Seasick: one unit may not move in turn 1</source>
        <translation>Seekrank: Eine Einheit darf in Runde 1 nicht ziehen</translation>
    </message>
    <message>
        <source>Rum issue: re-roll one morale test</source>
        <translation>Rumration: Wiederhole einen Moraltest</translation>
    </message>
    <message>
        <source>Ship guns landed: one more barrage</source>
        <translation>Schiffsgeschütze an Land: ein Sperrfeuer mehr</translation>
    </message>
    <message>
        <source>Smugglers: one unit ignores rough ground</source>
        <translation>Schmuggler: Eine Einheit ignoriert schwieriges Gelände</translation>
    </message>
    <message>
        <source>Signal lamps: repeat one order</source>
        <translation>Signallampen: Wiederhole einen Befehl</translation>
    </message>
    <message>
        <source>Boat party: one unit enters on a flank</source>
        <translation>Bootstrupp: Eine Einheit kommt über eine Flanke</translation>
    </message>
    <message>
        <source>Sea fog: deploy one unit hidden</source>
        <translation>Seenebel: Stelle eine Einheit verdeckt auf</translation>
    </message>
    <message>
        <source>Old hands: raise one unit a class</source>
        <translation>Alte Hasen: Eine Einheit steigt eine Klasse auf</translation>
    </message>
    <message>
        <source>Feint up the coast: delay an enemy reserve</source>
        <translation>Finte an der Küste: Halte eine feindliche Reserve auf</translation>
    </message>
    <message>
        <source>Dawn landing: take the first move</source>
        <translation>Landung im Morgengrauen: Du ziehst zuerst</translation>
    </message>
    <message>
        <source>Naval gunfire</source>
        <translation>Schiffsartillerie</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Neuwurf</translation>
    </message>
    <message>
        <source>Camp fever: one unit starts a point down</source>
        <translation>Lagerfieber: Eine Einheit beginnt mit einem Punkt weniger</translation>
    </message>
    <message>
        <source>Wrong road: one unit starts in reserve</source>
        <translation>Falsche Straße: Eine Einheit beginnt in Reserve</translation>
    </message>
    <message>
        <source>Shell dump: one more barrage</source>
        <translation>Munitionslager: ein Sperrfeuer mehr</translation>
    </message>
    <message>
        <source>Pay day: re-roll one morale test</source>
        <translation>Zahltag: Wiederhole einen Moraltest</translation>
    </message>
    <message>
        <source>Fresh survey: one unit may move again</source>
        <translation>Neue Karten: Eine Einheit darf erneut ziehen</translation>
    </message>
    <message>
        <source>Volunteers: raise one unit a class</source>
        <translation>Freiwillige: Eine Einheit steigt eine Klasse auf</translation>
    </message>
    <message>
        <source>Early start: one unit deploys a move forward</source>
        <translation>Früher Aufbruch: Eine Einheit steht einen Zug weiter vorn</translation>
    </message>
    <message>
        <source>Pioneers: clear one obstacle</source>
        <translation>Pioniere: Räume ein Hindernis</translation>
    </message>
    <message>
        <source>Balloon aloft: the enemy deploys first</source>
        <translation>Ballon am Himmel: Der Feind stellt zuerst auf</translation>
    </message>
    <message>
        <source>Sharp staff: re-roll one fight</source>
        <translation>Fähiger Stab: Würfle einen Kampf neu</translation>
    </message>
    <message>
        <source>Stolen march: the enemy loses one asset</source>
        <translation>Marsch gewonnen: Der Feind verliert eine Unterstützung</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Sperrfeuer</translation>
    </message>
    <message>
        <source>Bogged guns: they may not move in turn 1</source>
        <translation>Geschütze im Schlamm: Sie dürfen in Runde 1 nicht ziehen</translation>
    </message>
    <message>
        <source>Damp stores: no long-range fire in turn 1</source>
        <translation>Feuchtes Pulver: kein Fernfeuer in Runde 1</translation>
    </message>
    <message>
        <source>Marksmen: the enemy loses one officer</source>
        <translation>Scharfschützen: Der Feind verliert einen Offizier</translation>
    </message>
    <message>
        <source>A poacher: ignore one wood</source>
        <translation>Ein Wilderer: Ignoriere einen Wald</translation>
    </message>
    <message>
        <source>Abatis: place one obstacle</source>
        <translation>Verhau: Platziere ein Hindernis</translation>
    </message>
    <message>
        <source>Deep shelters: re-roll one depletion</source>
        <translation>Tiefe Unterstände: Würfle einmal Ausfälle neu</translation>
    </message>
    <message>
        <source>Long service: raise one unit a class</source>
        <translation>Lange Dienstzeit: Eine Einheit steigt eine Klasse auf</translation>
    </message>
    <message>
        <source>Range marks: re-roll one barrage</source>
        <translation>Entfernungsmarken: Würfle ein Sperrfeuer neu</translation>
    </message>
    <message>
        <source>A deserter talks: see the enemy reserves</source>
        <translation>Ein Überläufer redet: Sieh die feindlichen Reserven</translation>
    </message>
    <message>
        <source>Reserves close up: one unit arrives early</source>
        <translation>Reserven schließen auf: Eine Einheit kommt früher</translation>
    </message>
    <message>
        <source>Captured orders: move one objective</source>
        <translation>Erbeutete Befehle: Versetze ein Ziel</translation>
    </message>
    <message>
        <source>Hasty works</source>
        <translation>Feldschanzen</translation>
    </message>
    <message>
        <source>Chiefs quarrel: one unit starts in reserve</source>
        <translation>Häuptlinge streiten: Eine Einheit beginnt in Reserve</translation>
    </message>
    <message>
        <source>Poor grazing: one horse unit starts a point down</source>
        <translation>Karge Weide: Eine Reitereinheit beginnt mit einem Punkt weniger</translation>
    </message>
    <message>
        <source>Remounts: one horse unit may move again</source>
        <translation>Remonten: Eine Reitereinheit darf erneut ziehen</translation>
    </message>
    <message>
        <source>A feast: re-roll one morale test</source>
        <translation>Ein Festmahl: Wiederhole einen Moraltest</translation>
    </message>
    <message>
        <source>Outriders: see one hidden unit</source>
        <translation>Vorreiter: Sieh eine verdeckte Einheit</translation>
    </message>
    <message>
        <source>Burnt bridge: place one obstacle</source>
        <translation>Verbrannte Brücke: Platziere ein Hindernis</translation>
    </message>
    <message>
        <source>Blood feud: re-roll one charge</source>
        <translation>Blutfehde: Würfle einen Angriff neu</translation>
    </message>
    <message>
        <source>Night ride: one unit deploys a move forward</source>
        <translation>Nachtritt: Eine Einheit steht einen Zug weiter vorn</translation>
    </message>
    <message>
        <source>Convoy taken: the enemy loses one asset</source>
        <translation>Konvoi erbeutet: Der Feind verliert eine Unterstützung</translation>
    </message>
    <message>
        <source>False camp: redeploy two units</source>
        <translation>Scheinlager: Stelle zwei Einheiten neu auf</translation>
    </message>
    <message>
        <source>The clans rise: add one horse unit</source>
        <translation>Die Clans erheben sich: eine Reitereinheit mehr</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Überfall</translation>
    </message>
    <message>
        <source>Missed the tide</source>
        <translation>Flut verpasst</translation>
    </message>
    <message>
        <source>one unit arrives late</source>
        <translation>Eine Einheit kommt verspätet</translation>
    </message>
    <message>
        <source>Seasick</source>
        <translation>Seekrank</translation>
    </message>
    <message>
        <source>one unit may not move in turn 1</source>
        <translation>Eine Einheit darf in Runde 1 nicht ziehen</translation>
    </message>
    <message>
        <source>Rum issue</source>
        <translation>Rumration</translation>
    </message>
    <message>
        <source>re-roll one morale test</source>
        <translation>Wiederhole einen Moraltest</translation>
    </message>
    <message>
        <source>Ship guns landed</source>
        <translation>Schiffsgeschütze an Land</translation>
    </message>
    <message>
        <source>one more barrage</source>
        <translation>ein Sperrfeuer mehr</translation>
    </message>
    <message>
        <source>Smugglers</source>
        <translation>Schmuggler</translation>
    </message>
    <message>
        <source>one unit ignores rough ground</source>
        <translation>Eine Einheit ignoriert schwieriges Gelände</translation>
    </message>
    <message>
        <source>Signal lamps</source>
        <translation>Signallampen</translation>
    </message>
    <message>
        <source>repeat one order</source>
        <translation>Wiederhole einen Befehl</translation>
    </message>
    <message>
        <source>Boat party</source>
        <translation>Bootstrupp</translation>
    </message>
    <message>
        <source>one unit enters on a flank</source>
        <translation>Eine Einheit kommt über eine Flanke</translation>
    </message>
    <message>
        <source>Sea fog</source>
        <translation>Seenebel</translation>
    </message>
    <message>
        <source>deploy one unit hidden</source>
        <translation>Stelle eine Einheit verdeckt auf</translation>
    </message>
    <message>
        <source>Old hands</source>
        <translation>Alte Hasen</translation>
    </message>
    <message>
        <source>raise one unit a class</source>
        <translation>Eine Einheit steigt eine Klasse auf</translation>
    </message>
    <message>
        <source>Feint up the coast</source>
        <translation>Finte an der Küste</translation>
    </message>
    <message>
        <source>delay an enemy reserve</source>
        <translation>Halte eine feindliche Reserve auf</translation>
    </message>
    <message>
        <source>Dawn landing</source>
        <translation>Landung im Morgengrauen</translation>
    </message>
    <message>
        <source>take the first move</source>
        <translation>Du ziehst zuerst</translation>
    </message>
    <message>
        <source>Camp fever</source>
        <translation>Lagerfieber</translation>
    </message>
    <message>
        <source>one unit starts a point down</source>
        <translation>Eine Einheit beginnt mit einem Punkt weniger</translation>
    </message>
    <message>
        <source>Wrong road</source>
        <translation>Falsche Straße</translation>
    </message>
    <message>
        <source>one unit starts in reserve</source>
        <translation>Eine Einheit beginnt in Reserve</translation>
    </message>
    <message>
        <source>Shell dump</source>
        <translation>Munitionslager</translation>
    </message>
    <message>
        <source>Pay day</source>
        <translation>Zahltag</translation>
    </message>
    <message>
        <source>Fresh survey</source>
        <translation>Neue Karten</translation>
    </message>
    <message>
        <source>one unit may move again</source>
        <translation>Eine Einheit darf erneut ziehen</translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation>Freiwillige</translation>
    </message>
    <message>
        <source>Early start</source>
        <translation>Früher Aufbruch</translation>
    </message>
    <message>
        <source>one unit deploys a move forward</source>
        <translation>Eine Einheit steht einen Zug weiter vorn</translation>
    </message>
    <message>
        <source>Pioneers</source>
        <translation>Pioniere</translation>
    </message>
    <message>
        <source>clear one obstacle</source>
        <translation>Räume ein Hindernis</translation>
    </message>
    <message>
        <source>Balloon aloft</source>
        <translation>Ballon am Himmel</translation>
    </message>
    <message>
        <source>the enemy deploys first</source>
        <translation>Der Feind stellt zuerst auf</translation>
    </message>
    <message>
        <source>Sharp staff</source>
        <translation>Fähiger Stab</translation>
    </message>
    <message>
        <source>re-roll one fight</source>
        <translation>Würfle einen Kampf neu</translation>
    </message>
    <message>
        <source>Stolen march</source>
        <translation>Marsch gewonnen</translation>
    </message>
    <message>
        <source>the enemy loses one asset</source>
        <translation>Der Feind verliert eine Unterstützung</translation>
    </message>
    <message>
        <source>Bogged guns</source>
        <translation>Geschütze im Schlamm</translation>
    </message>
    <message>
        <source>they may not move in turn 1</source>
        <translation>Sie dürfen in Runde 1 nicht ziehen</translation>
    </message>
    <message>
        <source>Damp stores</source>
        <translation>Feuchtes Pulver</translation>
    </message>
    <message>
        <source>no long-range fire in turn 1</source>
        <translation>kein Fernfeuer in Runde 1</translation>
    </message>
    <message>
        <source>Marksmen</source>
        <translation>Scharfschützen</translation>
    </message>
    <message>
        <source>the enemy loses one officer</source>
        <translation>Der Feind verliert einen Offizier</translation>
    </message>
    <message>
        <source>A poacher</source>
        <translation>Ein Wilderer</translation>
    </message>
    <message>
        <source>ignore one wood</source>
        <translation>Ignoriere einen Wald</translation>
    </message>
    <message>
        <source>Abatis</source>
        <translation>Verhau</translation>
    </message>
    <message>
        <source>place one obstacle</source>
        <translation>Platziere ein Hindernis</translation>
    </message>
    <message>
        <source>Deep shelters</source>
        <translation>Tiefe Unterstände</translation>
    </message>
    <message>
        <source>re-roll one depletion</source>
        <translation>Würfle einmal Ausfälle neu</translation>
    </message>
    <message>
        <source>Long service</source>
        <translation>Lange Dienstzeit</translation>
    </message>
    <message>
        <source>Range marks</source>
        <translation>Entfernungsmarken</translation>
    </message>
    <message>
        <source>re-roll one barrage</source>
        <translation>Würfle ein Sperrfeuer neu</translation>
    </message>
    <message>
        <source>A deserter talks</source>
        <translation>Ein Überläufer redet</translation>
    </message>
    <message>
        <source>see the enemy reserves</source>
        <translation>Sieh die feindlichen Reserven</translation>
    </message>
    <message>
        <source>Reserves close up</source>
        <translation>Reserven schließen auf</translation>
    </message>
    <message>
        <source>one unit arrives early</source>
        <translation>Eine Einheit kommt früher</translation>
    </message>
    <message>
        <source>Captured orders</source>
        <translation>Erbeutete Befehle</translation>
    </message>
    <message>
        <source>move one objective</source>
        <translation>Versetze ein Ziel</translation>
    </message>
    <message>
        <source>Chiefs quarrel</source>
        <translation>Häuptlinge streiten</translation>
    </message>
    <message>
        <source>Poor grazing</source>
        <translation>Karge Weide</translation>
    </message>
    <message>
        <source>one horse unit starts a point down</source>
        <translation>Eine Reitereinheit beginnt mit einem Punkt weniger</translation>
    </message>
    <message>
        <source>Remounts</source>
        <translation>Remonten</translation>
    </message>
    <message>
        <source>one horse unit may move again</source>
        <translation>Eine Reitereinheit darf erneut ziehen</translation>
    </message>
    <message>
        <source>A feast</source>
        <translation>Ein Festmahl</translation>
    </message>
    <message>
        <source>Outriders</source>
        <translation>Vorreiter</translation>
    </message>
    <message>
        <source>see one hidden unit</source>
        <translation>Sieh eine verdeckte Einheit</translation>
    </message>
    <message>
        <source>Burnt bridge</source>
        <translation>Verbrannte Brücke</translation>
    </message>
    <message>
        <source>Blood feud</source>
        <translation>Blutfehde</translation>
    </message>
    <message>
        <source>re-roll one charge</source>
        <translation>Würfle einen Angriff neu</translation>
    </message>
    <message>
        <source>Night ride</source>
        <translation>Nachtritt</translation>
    </message>
    <message>
        <source>Convoy taken</source>
        <translation>Konvoi erbeutet</translation>
    </message>
    <message>
        <source>False camp</source>
        <translation>Scheinlager</translation>
    </message>
    <message>
        <source>redeploy two units</source>
        <translation>Stelle zwei Einheiten neu auf</translation>
    </message>
    <message>
        <source>The clans rise</source>
        <translation>Die Clans erheben sich</translation>
    </message>
    <message>
        <source>add one horse unit</source>
        <translation>eine Reitereinheit mehr</translation>
    </message>
    <message>
        <source>disordered</source>
        <translation>ungeordnet</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>erschüttert</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>niedergehalten</translation>
    </message>
    <message>
        <source>out of ammunition</source>
        <translation>ohne Munition</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antike, Mittelalter</translation>
    </message>
    <message>
        <source>Wet bowstrings</source>
        <translation>Nasse Bogensehnen</translation>
    </message>
    <message>
        <source>All shooting is one worse.</source>
        <translation>Jeder Beschuss ist um eins schlechter.</translation>
    </message>
    <message>
        <source>Ill omens</source>
        <translation>Böse Vorzeichen</translation>
    </message>
    <message>
        <source>Banners on the ridge</source>
        <translation>Banner auf dem Kamm</translation>
    </message>
    <message>
        <source>A champion steps out</source>
        <translation>Ein Vorkämpfer tritt vor</translation>
    </message>
    <message>
        <source>One unit rolls one melee again.</source>
        <translation>Eine Einheit wiederholt einen Nahkampfwurf.</translation>
    </message>
    <message>
        <source>Empty quivers</source>
        <translation>Leere Köcher</translation>
    </message>
    <message>
        <source>One of your units may not shoot.</source>
        <translation>Eine deiner Einheiten darf nicht schießen.</translation>
    </message>
    <message>
        <source>Hot blood</source>
        <translation>Heißes Blut</translation>
    </message>
    <message>
        <source>Your unit nearest the enemy advances a full move.</source>
        <translation>Deine dem Feind nächste Einheit rückt einen vollen Zug vor.</translation>
    </message>
    <message>
        <source>One unit each</source>
        <translation>Je eine Einheit</translation>
    </message>
    <message>
        <source>In the manner of One Page Rules</source>
        <translation>Nach Art von One Page Rules</translation>
    </message>
    <message>
        <source>Command dice</source>
        <translation>Kommandowürfel</translation>
    </message>
    <message>
        <source>In the manner of Chain of Command</source>
        <translation>Nach Art von Chain of Command</translation>
    </message>
    <message>
        <source>Five dice say which teams, sections and leaders may act. Fives are saved up for a token, and sixes keep the go or end the turn.</source>
        <translation>Fünf Würfel sagen, welche Trupps, Gruppen und Anführer handeln dürfen. Fünfen werden für einen Marker gespart, Sechsen behalten den Zug oder beenden die Runde.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Trupp</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Junior leader</source>
        <translation>Unterführer</translation>
    </message>
    <message>
        <source>Senior leader</source>
        <translation>Zugführer</translation>
    </message>
    <message>
        <source>Saved up</source>
        <translation>Gespart</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>Command token</source>
        <translation>Kommandomarker</translation>
    </message>
    <message>
        <source>Orders on two dice</source>
        <translation>Befehle mit zwei Würfeln</translation>
    </message>
    <message>
        <source>In the manner of Black Powder and Warmaster</source>
        <translation>Nach Art von Black Powder und Warmaster</translation>
    </message>
    <message>
        <source>Each general rolls for his units one by one. The lower the roll, the more moves. One failure ends his orders, and a 12 is a blunder.</source>
        <translation>Jeder General würfelt für seine Einheiten, eine nach der anderen. Je niedriger der Wurf, desto mehr Bewegungen. Ein Fehlschlag beendet seine Befehle, und eine 12 ist ein Patzer.</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Befehl geben</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Eine Bewegung</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Zwei Bewegungen</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>Drei Bewegungen</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>Zurückweichen</translation>
    </message>
    <message>
        <source>The unit retires one move, still facing the enemy.</source>
        <translation>Die Einheit weicht eine Bewegung zurück, mit Front zum Feind.</translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation>Durcheinander</translation>
    </message>
    <message>
        <source>The unit stands, and may not shoot this turn.</source>
        <translation>Die Einheit bleibt stehen und darf diese Runde nicht schießen.</translation>
    </message>
    <message>
        <source>Veer left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>The unit wheels to its left and makes half a move.</source>
        <translation>Die Einheit schwenkt nach links und macht eine halbe Bewegung.</translation>
    </message>
    <message>
        <source>Veer right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>The unit wheels to its right and makes half a move.</source>
        <translation>Die Einheit schwenkt nach rechts und macht eine halbe Bewegung.</translation>
    </message>
    <message>
        <source>Push on</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>The unit goes straight ahead for one move.</source>
        <translation>Die Einheit geht eine Bewegung geradeaus.</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>Hals über Kopf</translation>
    </message>
    <message>
        <source>The unit makes two moves at the nearest enemy.</source>
        <translation>Die Einheit macht zwei Bewegungen auf den nächsten Feind zu.</translation>
    </message>
    <message>
        <source>Far from its general</source>
        <translation>Fern vom General</translation>
    </message>
    <message>
        <source>Close to the enemy</source>
        <translation>Nah am Feind</translation>
    </message>
    <message>
        <source>A card dealt to each unit</source>
        <translation>Jede Einheit erhält eine Karte</translation>
    </message>
    <message>
        <source>In the manner of Savage Worlds and Fistful of Lead</source>
        <translation>Nach Art von Savage Worlds und Fistful of Lead</translation>
    </message>
    <message>
        <source>Every unit is dealt an ordinary card, and they act from the ace down. Everyone can see the order of play. A joker acts when it likes.</source>
        <translation>Jede Einheit erhält eine gewöhnliche Karte, und gehandelt wird vom Ass abwärts. Alle sehen die Reihenfolge. Ein Joker handelt, wann er will.</translation>
    </message>
    <message>
        <source>Impetus and a sequence deck</source>
        <translation>Schwung und ein Ablaufdeck</translation>
    </message>
    <message>
        <source>In the manner of Piquet and Field of Battle</source>
        <translation>Nach Art von Piquet und Field of Battle</translation>
    </message>
    <message>
        <source>Both sides roll, and the winner spends the difference on turning his own cards and acting on them. A poor commander has more idle cards.</source>
        <translation>Beide Seiten würfeln, und der Gewinner gibt die Differenz aus, um eigene Karten aufzudecken und danach zu handeln. Ein schwacher Befehlshaber hat mehr Leerkarten.</translation>
    </message>
    <message>
        <source>Foot advance</source>
        <translation>Fußvolk vor</translation>
    </message>
    <message>
        <source>Infantry may move.</source>
        <translation>Infanterie darf sich bewegen.</translation>
    </message>
    <message>
        <source>Horse advance</source>
        <translation>Reiterei vor</translation>
    </message>
    <message>
        <source>Cavalry may move.</source>
        <translation>Kavallerie darf sich bewegen.</translation>
    </message>
    <message>
        <source>Guns limber up</source>
        <translation>Aufprotzen</translation>
    </message>
    <message>
        <source>Artillery may move.</source>
        <translation>Artillerie darf sich bewegen.</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Infantry may shoot.</source>
        <translation>Infanterie darf schießen.</translation>
    </message>
    <message>
        <source>Bombardment</source>
        <translation>Beschießung</translation>
    </message>
    <message>
        <source>Artillery may shoot.</source>
        <translation>Artillerie darf schießen.</translation>
    </message>
    <message>
        <source>Close with them</source>
        <translation>Ran an den Feind</translation>
    </message>
    <message>
        <source>Any unit in contact may fight.</source>
        <translation>Jede Einheit in Kontakt darf kämpfen.</translation>
    </message>
    <message>
        <source>Change front</source>
        <translation>Frontwechsel</translation>
    </message>
    <message>
        <source>Any unit may turn, change formation or make half a move.</source>
        <translation>Jede Einheit darf wenden, die Formation wechseln oder eine halbe Bewegung machen.</translation>
    </message>
    <message>
        <source>Steady the ranks</source>
        <translation>Reihen schließen</translation>
    </message>
    <message>
        <source>Any unit may try to rally.</source>
        <translation>Jede Einheit darf versuchen, sich zu sammeln.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts geschieht.</translation>
    </message>
    <message>
        <source>Leaders and flags</source>
        <translation>Anführer und Flaggen</translation>
    </message>
    <message>
        <source>In the manner of Sharp Practice</source>
        <translation>Nach Art von Sharp Practice</translation>
    </message>
    <message>
        <source>Each general has a card, worth his stars. Flags are kept, to add an activation, to interrupt, or to move stragglers once the end card has come.</source>
        <translation>Jeder General hat eine Karte im Wert seiner Sterne. Flaggen werden aufgehoben: für eine weitere Aktivierung, zum Unterbrechen oder für Nachzügler nach der Endkarte.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>End card</source>
        <translation>Endkarte</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flaggen</translation>
    </message>
    <message>
        <source>One more unit</source>
        <translation>Eine Einheit mehr</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Unterbrechen</translation>
    </message>
    <message>
        <source>Act again</source>
        <translation>Erneut handeln</translation>
    </message>
    <message>
        <source>Unspent flags</source>
        <translation>Übrige Flaggen</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>Damp powder</source>
        <translation>Feuchtes Pulver</translation>
    </message>
    <message>
        <source>The last unit of this side to act shoots at half effect.</source>
        <translation>Die Einheit dieser Seite, die zuletzt gehandelt hat, schießt mit halber Wirkung.</translation>
    </message>
    <message>
        <source>A twisted ankle</source>
        <translation>Ein verstauchter Knöchel</translation>
    </message>
    <message>
        <source>One of this side&apos;s generals may not move.</source>
        <translation>Ein General dieser Seite darf sich nicht bewegen.</translation>
    </message>
    <message>
        <source>A sunken lane</source>
        <translation>Ein Hohlweg</translation>
    </message>
    <message>
        <source>One unit of this side finds cover where it stands.</source>
        <translation>Eine Einheit dieser Seite findet Deckung, wo sie steht.</translation>
    </message>
    <message>
        <source>A rousing cheer</source>
        <translation>Ein lautes Hurra</translation>
    </message>
    <message>
        <source>Stray livestock</source>
        <translation>Streunendes Vieh</translation>
    </message>
    <message>
        <source>The unit of this side nearest to a building loses its next move.</source>
        <translation>Die Einheit dieser Seite, die einem Gebäude am nächsten ist, verliert ihre nächste Bewegung.</translation>
    </message>
    <message>
        <source>Order dice</source>
        <translation>Befehlswürfel</translation>
    </message>
    <message>
        <source>In the manner of Bolt Action</source>
        <translation>Nach Art von Bolt Action</translation>
    </message>
    <message>
        <source>A die in the bag for every unit. When yours comes out, pick a unit and one of six orders. A pinned unit must pass a test first.</source>
        <translation>Ein Würfel im Beutel für jede Einheit. Kommt deiner, wählst du eine Einheit und einen von sechs Befehlen. Eine Einheit mit Pins muss erst einen Test bestehen.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>It stays where it is, and shoots.</source>
        <translation>Sie bleibt stehen und schießt.</translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation>Bewegen und schießen</translation>
    </message>
    <message>
        <source>It makes one move, and may shoot.</source>
        <translation>Sie macht eine Bewegung und darf schießen.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Spurten</translation>
    </message>
    <message>
        <source>It makes two moves, or assaults.</source>
        <translation>Sie macht zwei Bewegungen oder stürmt.</translation>
    </message>
    <message>
        <source>Lie in wait</source>
        <translation>Lauern</translation>
    </message>
    <message>
        <source>It may shoot at an enemy that moves.</source>
        <translation>Sie darf auf einen Feind schießen, der sich bewegt.</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Neu ordnen</translation>
    </message>
    <message>
        <source>It tries to shake off its pins.</source>
        <translation>Sie versucht, ihre Pins loszuwerden.</translation>
    </message>
    <message>
        <source>Take cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>It is harder to hit.</source>
        <translation>Sie ist schwerer zu treffen.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Pins</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Move, shoot, melee, morale</source>
        <translation>Bewegen, Schießen, Nahkampf, Moral</translation>
    </message>
    <message>
        <source>Traditional, as in most rule books</source>
        <translation>Überliefert, wie in den meisten Regelwerken</translation>
    </message>
    <message>
        <source>Both sides roll for the first go. Each then plays four phases with all its units, and Galloper keeps the place.</source>
        <translation>Beide Seiten würfeln um den ersten Zug. Dann spielt jede vier Phasen mit allen Einheiten, und Galloper merkt sich, wo ihr seid.</translation>
    </message>
    <message>
        <source>Charges first, then all other moves.</source>
        <translation>Zuerst Angriffe, dann alle anderen Bewegungen.</translation>
    </message>
    <message>
        <source>Each unit with a target may shoot.</source>
        <translation>Jede Einheit mit einem Ziel darf schießen.</translation>
    </message>
    <message>
        <source>Test each unit that has had losses.</source>
        <translation>Teste jede Einheit, die Verluste hatte.</translation>
    </message>
    <message>
        <source>Command pips</source>
        <translation>Befehlspunkte</translation>
    </message>
    <message>
        <source>In the manner of DBA</source>
        <translation>Nach Art von DBA</translation>
    </message>
    <message>
        <source>Roll a die for your points. Each moves a unit or a group, and costs double far from the general. A run of ones can lose a battle.</source>
        <translation>Würfle deine Punkte aus. Jeder bewegt eine Einheit oder Gruppe und kostet fern vom General doppelt. Eine Serie von Einsen kann eine Schlacht kosten.</translation>
    </message>
    <message>
        <source>Beat your last card</source>
        <translation>Übertriff deine letzte Karte</translation>
    </message>
    <message>
        <source>In the manner of To the Strongest!</source>
        <translation>Nach Art von To the Strongest!</translation>
    </message>
    <message>
        <source>A unit acts on any card but an ace, and again whenever it beats its last card. A failure ends its command&apos;s go.</source>
        <translation>Eine Einheit handelt mit jeder Karte außer dem Ass, und erneut, wenn sie ihre letzte Karte übertrifft. Ein Fehlschlag beendet den Zug ihres Verbands.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Deck eine Karte auf</translation>
    </message>
    <message>
        <source>One, two or three dice</source>
        <translation>Ein, zwei oder drei Würfel</translation>
    </message>
    <message>
        <source>In the manner of Song of Blades and Heroes</source>
        <translation>Nach Art von Song of Blades and Heroes</translation>
    </message>
    <message>
        <source>Choose how many dice a unit risks. Each that passes is an action, but two failures end your go.</source>
        <translation>Wähle, wie viele Würfel eine Einheit riskiert. Jeder Erfolg ist eine Aktion, doch zwei Fehlschläge beenden deinen Zug.</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Zwei Würfel</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Drei Würfel</translation>
    </message>
    <message>
        <source>Near a leader</source>
        <translation>Nah bei einem Anführer</translation>
    </message>
    <message>
        <source>Act until you fail</source>
        <translation>Handeln bis zum Fehlschlag</translation>
    </message>
    <message>
        <source>In the manner of Lion Rampant</source>
        <translation>Nach Art von Lion Rampant</translation>
    </message>
    <message>
        <source>Pick a unit and roll two dice to move, shoot or attack. Go on as long as you pass. The first failure hands the go to the enemy.</source>
        <translation>Wähle eine Einheit und wirf zwei Würfel zum Bewegen, Schießen oder Angreifen. Mach weiter, solange du bestehst. Der erste Fehlschlag gibt den Zug an den Feind.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>A convoy</source>
        <translation>Ein Geleitzug</translation>
    </message>
    <message>
        <source>The escort</source>
        <translation>Die Bedeckung</translation>
    </message>
    <message>
        <source>The raiders</source>
        <translation>Die Streifschar</translation>
    </message>
    <message>
        <source>A meeting engagement</source>
        <translation>Ein Begegnungsgefecht</translation>
    </message>
    <message>
        <source>The southern army</source>
        <translation>Die Südarmee</translation>
    </message>
    <message>
        <source>Your scouts think that the farm is the easier prize. Take it early, and make them come to you.</source>
        <translation>Deine Späher halten den Hof für die leichtere Beute. Nimm ihn früh und lass sie kommen.</translation>
    </message>
    <message>
        <source>The northern army</source>
        <translation>Die Nordarmee</translation>
    </message>
    <message>
        <source>Whoever has the hill sees the whole field. Do not let them have both it and the crossroads.</source>
        <translation>Wer den Hügel hat, überblickt das ganze Feld. Lass ihnen nicht den Hügel und die Kreuzung zugleich.</translation>
    </message>
    <message>
        <source>A rearguard</source>
        <translation>Eine Nachhut</translation>
    </message>
    <message>
        <source>The pursuers</source>
        <translation>Die Verfolger</translation>
    </message>
    <message>
        <source>Every turn counts. Go round whatever you need not fight: the pass is what matters.</source>
        <translation>Jede Runde zählt. Umgeh, was du nicht bekämpfen musst: Auf den Pass kommt es an.</translation>
    </message>
    <message>
        <source>The rearguard</source>
        <translation>Die Nachhut</translation>
    </message>
    <message>
        <source>Make them deploy, then slip away to the next position. Only the pass must be held to the end.</source>
        <translation>Zwing sie zum Aufmarsch und weich dann in die nächste Stellung aus. Nur der Pass muss bis zum Ende gehalten werden.</translation>
    </message>
    <message>
        <source>A late relief</source>
        <translation>Ein später Entsatz</translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation>Die Besatzung</translation>
    </message>
    <message>
        <source>The besiegers</source>
        <translation>Die Belagerer</translation>
    </message>
    <message>
        <source>Strike before the relief comes, and keep an eye on both flanks.</source>
        <translation>Schlag zu, bevor der Entsatz kommt, und behalte beide Flanken im Auge.</translation>
    </message>
    <message>
        <source>A ridge to hold</source>
        <translation>Kampf um den Höhenzug</translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation>Die Angreifer</translation>
    </message>
    <message>
        <source>The crest and either knoll will be enough. There is no need to attack everywhere.</source>
        <translation>Der Kamm und eine der Kuppen genügen. Du musst nicht überall angreifen.</translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation>Die Verteidiger</translation>
    </message>
    <message>
        <source>No help is coming. Keep something in hand, to win back whatever you lose.</source>
        <translation>Es kommt keine Hilfe. Halte etwas zurück, um Verlorenes wiederzugewinnen.</translation>
    </message>
    <message>
        <source>A river crossing</source>
        <translation>Ein Flussübergang</translation>
    </message>
    <message>
        <source>A quarter of your force is still marching to the sound of the fighting. Hold the village until it comes.</source>
        <translation>Ein Viertel deiner Truppen marschiert noch dem Gefechtslärm entgegen. Halte das Dorf, bis es kommt.</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Hof</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Weiler</translation>
    </message>
    <message>
        <source>Mountain pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Mühle</translation>
    </message>
    <message>
        <source>West knoll</source>
        <translation>Westkuppe</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Kamm</translation>
    </message>
    <message>
        <source>East knoll</source>
        <translation>Ostkuppe</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>unerfahren</translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted. Whoever finished first starts the next turn. Switch on the initiative to play in the manner of Pulp Alley.</source>
        <translation>Die Seiten aktivieren abwechselnd eine Einheit, bis alle gehandelt haben. Wer zuerst fertig war, beginnt die nächste Runde. Schalte die Initiative ein, um nach Art von Pulp Alley zu spielen.</translation>
    </message>
    <message>
        <source>Each 12 inches from its general</source>
        <translation>Je 12 Zoll vom General</translation>
    </message>
    <message>
        <source>Each strength point lost</source>
        <translation>Je verlorener Stärkepunkt</translation>
    </message>
    <message>
        <source>Dice on a board</source>
        <translation>Würfel auf dem Tableau</translation>
    </message>
    <message>
        <source>In the manner of Saga</source>
        <translation>Nach Art von Saga</translation>
    </message>
    <message>
        <source>Roll a die for each unit, and spend them on activations or lay them on your board. Dice left there can be used later, some in the enemy&apos;s go.</source>
        <translation>Wirf einen Würfel je Einheit und gib sie für Aktivierungen aus oder leg sie auf dein Tableau. Würfel dort sind später nutzbar, manche im gegnerischen Zug.</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Häufig</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Ungewöhnlich</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Two more dice</source>
        <translation>Zwei Würfel mehr</translation>
    </message>
    <message>
        <source>Roll two more dice at once.</source>
        <translation>Wirf sofort zwei weitere Würfel.</translation>
    </message>
    <message>
        <source>Hard blows</source>
        <translation>Harte Schläge</translation>
    </message>
    <message>
        <source>One unit adds two dice to its attack.</source>
        <translation>Eine Einheit erhält zwei Würfel mehr für ihren Angriff.</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Standhalten</translation>
    </message>
    <message>
        <source>One unit ignores the first hit of a melee or a volley.</source>
        <translation>Eine Einheit ignoriert den ersten Treffer eines Nahkampfs oder einer Salve.</translation>
    </message>
    <message>
        <source>Give ground</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>One unit falls back a short move before it is charged.</source>
        <translation>Eine Einheit weicht ein kurzes Stück zurück, bevor sie angestürmt wird.</translation>
    </message>
    <message>
        <source>In the manner of Rocket&apos;s Red Glare, from Kaptain Kobold</source>
        <translation>Nach Art von Rocket&apos;s Red Glare, von Kaptain Kobold</translation>
    </message>
    <message>
        <source>Quick and slow</source>
        <translation>Schnell und langsam</translation>
    </message>
    <message>
        <source>In the manner of Five Parsecs from Home</source>
        <translation>Nach Art von Five Parsecs from Home</translation>
    </message>
    <message>
        <source>The first side rolls a die for each unit, and shares them out. Those that roll low act before the enemy, and the rest after him.</source>
        <translation>Die erste Seite wirft einen Würfel je Einheit und verteilt sie. Einheiten mit niedrigem Wurf handeln vor dem Gegner, die übrigen nach ihm.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Units with a low enough die act now, or wait for their moment.</source>
        <translation>Einheiten, deren Würfel niedrig genug ist, handeln jetzt oder warten auf ihren Moment.</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>All its units act.</source>
        <translation>Alle seine Einheiten handeln.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>The units that have not acted do so.</source>
        <translation>Die Einheiten, die noch nicht gehandelt haben, tun es jetzt.</translation>
    </message>
    <message>
        <source>Left, centre and right</source>
        <translation>Links, Mitte und rechts</translation>
    </message>
    <message>
        <source>In the manner of Battle Cry, Memoir &apos;44 and Commands &amp; Colors</source>
        <translation>Nach Art von Battle Cry, Memoir &apos;44 und Commands &amp; Colors</translation>
    </message>
    <message>
        <source>Each side keeps a secret hand of section cards. Play one to order units on the left, in the centre or on the right, and draw another.</source>
        <translation>Jede Seite hat eine geheime Hand aus Abschnittskarten. Spiel eine aus, um Einheiten links, in der Mitte oder rechts zu befehligen, und zieh eine neue.</translation>
    </message>
    <message>
        <source>All the left</source>
        <translation>Alle links</translation>
    </message>
    <message>
        <source>Order every unit on the left.</source>
        <translation>Befehlige alle Einheiten links.</translation>
    </message>
    <message>
        <source>All the centre</source>
        <translation>Alle in der Mitte</translation>
    </message>
    <message>
        <source>Order every unit in the centre.</source>
        <translation>Befehlige alle Einheiten in der Mitte.</translation>
    </message>
    <message>
        <source>All the right</source>
        <translation>Alle rechts</translation>
    </message>
    <message>
        <source>Order every unit on the right.</source>
        <translation>Befehlige alle Einheiten rechts.</translation>
    </message>
    <message>
        <source>Both flanks</source>
        <translation>Beide Flanken</translation>
    </message>
    <message>
        <source>Order two units on the left, and two on the right.</source>
        <translation>Befehlige zwei Einheiten links und zwei rechts.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Die ganze Linie</translation>
    </message>
    <message>
        <source>Order one unit in each section.</source>
        <translation>Befehlige eine Einheit in jedem Abschnitt.</translation>
    </message>
    <message>
        <source>In the manner of TooFatLardies, from Anibal Invictus</source>
        <translation>Nach Art von TooFatLardies, von Anibal Invictus</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pike und Muskete</translation>
    </message>
    <message>
        <source>An ambush</source>
        <translation>Ein Hinterhalt</translation>
    </message>
    <message>
        <source>A column is strung out along a road when the woods beside it come alive. The way ahead is blocked, and the baggage is at the rear.</source>
        <translation>Eine Kolonne zieht lang gestreckt eine Straße entlang, als der Wald daneben lebendig wird. Vorn ist der Weg versperrt, und der Tross ist hinten.</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>Die Kolonne</translation>
    </message>
    <message>
        <source>Close up, and get on to the lone hill. With that and the baggage, you need not force the gap.</source>
        <translation>Schließ auf und besetze den einsamen Hügel. Mit ihm und dem Tross musst du die Enge nicht erzwingen.</translation>
    </message>
    <message>
        <source>The ambushers</source>
        <translation>Die Lauernden</translation>
    </message>
    <message>
        <source>A party has worked round behind them. Pin the head of the column, and fall on its tail.</source>
        <translation>Ein Trupp hat sie umgangen. Binde die Spitze der Kolonne und fall über ihr Ende her.</translation>
    </message>
    <message>
        <source>Baggage</source>
        <translation>Tross</translation>
    </message>
    <message>
        <source>Lone Hill</source>
        <translation>Einsamer Hügel</translation>
    </message>
    <message>
        <source>The Gap</source>
        <translation>Enge</translation>
    </message>
    <message>
        <source>High Road</source>
        <translation>Heerstraße</translation>
    </message>
    <message>
        <source>Black Wood</source>
        <translation>Schwarzholz</translation>
    </message>
    <message>
        <source>Raven Crag</source>
        <translation>Rabenstein</translation>
    </message>
    <message>
        <source>The Moss</source>
        <translation>Moor</translation>
    </message>
    <message>
        <source>Fox Covert</source>
        <translation>Fuchsholz</translation>
    </message>
    <message>
        <source>Long Acre</source>
        <translation>Langer Acker</translation>
    </message>
    <message>
        <source>A breakout</source>
        <translation>Ein Ausbruch</translation>
    </message>
    <message>
        <source>An army is trapped in a corner, with a thin cordon between it and home. It must cut its way out before the ring closes.</source>
        <translation>Eine Armee sitzt in der Falle, ein dünner Kordon trennt sie von der Heimat. Sie muss sich durchschlagen, bevor sich der Ring schließt.</translation>
    </message>
    <message>
        <source>The trapped army</source>
        <translation>Die Eingeschlossenen</translation>
    </message>
    <message>
        <source>They cannot be strong at every way out. Take any two of the three places, and you are through.</source>
        <translation>Sie können nicht an jedem Ausweg stark sein. Nimm zwei der drei Orte, und du bist durch.</translation>
    </message>
    <message>
        <source>The cordon</source>
        <translation>Der Kordon</translation>
    </message>
    <message>
        <source>The pursuit is close behind them. Give ground if you must, but never lose two places at once.</source>
        <translation>Die Verfolger sind dicht hinter ihnen. Weich, wenn du musst, aber verlier nie zwei Orte zugleich.</translation>
    </message>
    <message>
        <source>Beacon Hill</source>
        <translation>Wartberg</translation>
    </message>
    <message>
        <source>North road</source>
        <translation>Nordstraße</translation>
    </message>
    <message>
        <source>The Alder</source>
        <translation>Erlbach</translation>
    </message>
    <message>
        <source>Stony Ford</source>
        <translation>Steinfurt</translation>
    </message>
    <message>
        <source>Upton</source>
        <translation>Oberndorf</translation>
    </message>
    <message>
        <source>Barley Field</source>
        <translation>Gerstenfeld</translation>
    </message>
    <message>
        <source>A convoy has halted, for raiders are across its road. The wagons stay where they are until the way is clear. The escort must open the road, and guard them while it does.</source>
        <translation>Ein Wagenzug hat gehalten, denn eine Streifschar sperrt die Straße. Die Wagen bleiben stehen, bis der Weg frei ist. Die Bedeckung muss die Straße öffnen und sie dabei schützen.</translation>
    </message>
    <message>
        <source>Keep the wagons, and take the defile or the toll house. Leave a guard: more raiders are about.</source>
        <translation>Halte die Wagen und nimm den Hohlweg oder das Zollhaus. Lass eine Wache zurück: Es streifen noch mehr umher.</translation>
    </message>
    <message>
        <source>You need not win a battle. Keep the road shut until dark, or slip through the woods to the wagons.</source>
        <translation>Du musst keine Schlacht gewinnen. Sperr die Straße bis zur Dunkelheit oder schleich durch die Wälder zu den Wagen.</translation>
    </message>
    <message>
        <source>Defile</source>
        <translation>Hohlweg</translation>
    </message>
    <message>
        <source>Toll house</source>
        <translation>Zollhaus</translation>
    </message>
    <message>
        <source>Crow Wood</source>
        <translation>Krähenwald</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation>Galgenberg</translation>
    </message>
    <message>
        <source>A flank march</source>
        <translation>Ein Flankenmarsch</translation>
    </message>
    <message>
        <source>An army has dug in before its camp, with a marsh across part of its front. Fewer of the enemy are in sight than its scouts had counted.</source>
        <translation>Eine Armee hat sich vor ihrem Lager verschanzt, ein Sumpf deckt einen Teil der Front. Es sind weniger Feinde zu sehen, als ihre Späher gezählt haben.</translation>
    </message>
    <message>
        <source>A third of your force is marching round your right. Keep their eyes on the redoubt until it falls on the camp.</source>
        <translation>Ein Drittel deiner Truppen marschiert rechts herum. Lenk ihre Blicke auf die Schanze, bis es über das Lager herfällt.</translation>
    </message>
    <message>
        <source>The rest of them must be somewhere. Keep a reserve, and do not leave the camp empty.</source>
        <translation>Die übrigen müssen irgendwo sein. Behalte eine Reserve und lass das Lager nicht leer.</translation>
    </message>
    <message>
        <source>Redoubt</source>
        <translation>Schanze</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Pine Wood</source>
        <translation>Kiefernwald</translation>
    </message>
    <message>
        <source>A hill between two armies</source>
        <translation>Ein Hügel zwischen zwei Armeen</translation>
    </message>
    <message>
        <source>Two armies have camped on either side of a great hill, and neither can see what the other is doing. The summit will win the day, unless a camp is lost for it.</source>
        <translation>Zwei Armeen lagern beiderseits eines großen Hügels, und keine sieht, was die andere tut. Der Gipfel bringt den Sieg, wenn dafür kein Lager verloren geht.</translation>
    </message>
    <message>
        <source>If they reach the top first, do not batter at it. Go round, for their camp.</source>
        <translation>Sind sie zuerst oben, renn nicht dagegen an. Geh außen herum, auf ihr Lager.</translation>
    </message>
    <message>
        <source>Get on to the hill before they do, but leave enough to hold the camp.</source>
        <translation>Sei vor ihnen auf dem Hügel, aber lass genug zurück, um das Lager zu halten.</translation>
    </message>
    <message>
        <source>South camp</source>
        <translation>Südlager</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>North camp</source>
        <translation>Nordlager</translation>
    </message>
    <message>
        <source>Great Down</source>
        <translation>Hoher Berg</translation>
    </message>
    <message>
        <source>Water Meadow</source>
        <translation>Nasse Wiese</translation>
    </message>
    <message>
        <source>Netherby</source>
        <translation>Niederau</translation>
    </message>
    <message>
        <source>Two armies on the march run into each other at a crossroads. Any two of the farm, the crossroads and the hill will win the day.</source>
        <translation>Zwei Armeen stoßen auf dem Marsch an einer Kreuzung aufeinander. Wer von Hof, Kreuzung und Hügel zwei hält, gewinnt.</translation>
    </message>
    <message>
        <source>A raid</source>
        <translation>Ein Raubzug</translation>
    </message>
    <message>
        <source>Raiders have come ashore at dawn, after grain and cattle. The alarm is out, and the country is rising against them.</source>
        <translation>Eine Streifschar ist im Morgengrauen gelandet, auf Korn und Vieh aus. Der Alarm ist gegeben, und das Land erhebt sich gegen sie.</translation>
    </message>
    <message>
        <source>Be quick: they grow stronger by the hour. Seize both the granary and the herds, and do not lose the boats.</source>
        <translation>Sei schnell: Sie werden stündlich stärker. Nimm Speicher und Herden und verlier die Boote nicht.</translation>
    </message>
    <message>
        <source>The militia</source>
        <translation>Die Miliz</translation>
    </message>
    <message>
        <source>Half your force is still gathering. Save one prize, and then make for their boats.</source>
        <translation>Die Hälfte deiner Truppen sammelt sich noch. Rette eine Beute und geh dann auf ihre Boote los.</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Boote</translation>
    </message>
    <message>
        <source>Granary</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Gutshaus</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>Herden</translation>
    </message>
    <message>
        <source>The Sound</source>
        <translation>Sund</translation>
    </message>
    <message>
        <source>Salt Marsh</source>
        <translation>Salzwiese</translation>
    </message>
    <message>
        <source>A beaten army is getting away through the pass, and a few must buy it time. A stream with a bridge and two fords lies across the way.</source>
        <translation>Eine geschlagene Armee entkommt durch den Pass, und wenige müssen ihr Zeit verschaffen. Ein Bach mit einer Brücke und zwei Furten quert den Weg.</translation>
    </message>
    <message>
        <source>Cold Beck</source>
        <translation>Kaltenbach</translation>
    </message>
    <message>
        <source>Sheep Ford</source>
        <translation>Schaffurt</translation>
    </message>
    <message>
        <source>Grey Fell</source>
        <translation>Grauberg</translation>
    </message>
    <message>
        <source>A garrison is cut off round a walled farm, and nobody knows when help will come. The besiegers mean to be inside before it does.</source>
        <translation>Eine Besatzung ist um einen ummauerten Hof abgeschnitten, und niemand weiß, wann Hilfe kommt. Die Belagerer wollen vorher drinnen sein.</translation>
    </message>
    <message>
        <source>Nearly half your force is with the relief. Hold the farm, and win back the orchard or the mill when it comes.</source>
        <translation>Fast die Hälfte deiner Truppen ist beim Entsatz. Halte den Hof und hol Obstgarten oder Mühle zurück, wenn er kommt.</translation>
    </message>
    <message>
        <source>Mill Hill</source>
        <translation>Mühlberg</translation>
    </message>
    <message>
        <source>An army stands on a long ridge, across the only good road. It has too few troops to be strong everywhere.</source>
        <translation>Eine Armee steht auf einem langen Höhenzug quer zur einzigen guten Straße. Sie hat zu wenige Truppen, um überall stark zu sein.</translation>
    </message>
    <message>
        <source>Long Ridge</source>
        <translation>Langer Rücken</translation>
    </message>
    <message>
        <source>Hanger Wood</source>
        <translation>Hangwald</translation>
    </message>
    <message>
        <source>The river can be crossed only at the bridge and the ford. The defenders hold the bank beyond each, and the village behind them.</source>
        <translation>Der Fluss lässt sich nur an Brücke und Furt überqueren. Die Verteidiger halten dort das jenseitige Ufer und das Dorf dahinter.</translation>
    </message>
    <message>
        <source>Threaten both crossings, and force one. More of the enemy are on their way.</source>
        <translation>Bedrohe beide Übergänge und erzwinge einen. Weitere Feinde sind im Anmarsch.</translation>
    </message>
    <message>
        <source>Willow Copse</source>
        <translation>Weidenbusch</translation>
    </message>
    <message>
        <source>A village to storm</source>
        <translation>Sturm auf ein Dorf</translation>
    </message>
    <message>
        <source>A village blocks the line of march, and its garrison has had a night to make it ready. It must be taken house by house.</source>
        <translation>Ein Dorf sperrt den Marschweg, und seine Besatzung hatte eine Nacht, um es herzurichten. Es muss Haus für Haus genommen werden.</translation>
    </message>
    <message>
        <source>The stormers</source>
        <translation>Die Sturmtruppen</translation>
    </message>
    <message>
        <source>Work up through the orchard and the fields, and shoot before you go in. Take one strongpoint at a time.</source>
        <translation>Arbeite dich durch Obstgarten und Felder vor und schieß, bevor du stürmst. Nimm einen Stützpunkt nach dem anderen.</translation>
    </message>
    <message>
        <source>Help is on the road behind you. Make them pay for the first houses, and hold the rest until it comes.</source>
        <translation>Hilfe ist auf der Straße hinter dir. Lass sie für die ersten Häuser bezahlen und halte den Rest, bis sie kommt.</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kirche</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
</context>
</TS>
