<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few arguments. The call is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the built-in rule sets, or print one as a rules file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal some turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run cards that were turned on a real table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See &apos;%2 --help&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. These need no display, and each has --help:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a subcommand nor a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the battle. A file that is already there is kept as FILE.bak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save needs a file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed takes a whole number of 0 or more, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in id or a rules file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many turns to deal. 0 saves a battle that is ready to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--turns is missing: say how many turns to deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of cards such as &quot;Red 4, B3, 5H, Joker&quot;, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of cards cannot say what happened under these rules, in which cards are not simply turned. Enter real cards in the window instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o names the battle itself, which would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: line %2 was cut short. Everything before it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 gives %2 values for %3 sides. Give one for each side, or one for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 means nothing to the rule set %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file, and no built-in rule set. The built-in sets are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many sides, from 2 to 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbered cards&apos; values, such as 2-6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies of each value, such as 4 or 4,6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jokers or stop cards in each pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap runs at this many cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diminish runs, to a floor of 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s scale: four, five or three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides of the command die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units on each side, such as 10,8. A list goes red, black, blue, green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each commander&apos;s grade, such as good,poor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sides: the rule set %1 is for at most %2 sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scale: &apos;%1&apos; is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--grades: &apos;%1&apos; is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in id or a rules file, to print as a rules file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a rule set to adjust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show how an army list is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typed list, a spreadsheet or an army builder&apos;s file; - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sheet &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so column %1 was used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a value for Red and one for Black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--postures takes two of attack, neutral and defend, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s sticks: a CSV file, a spreadsheet or a saved army.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black&apos;s sticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red&apos;s and Black&apos;s, such as attack,defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two dice as they fell, such as 6,4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ferocity table in place of the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the exact odds in place of one countdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--postures is missing: give one for each side, such as attack,defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw event sticks for who attacks, or give the odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the chance deck: each-turn or on-trigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add blunders, played by Galloper: aces or court-cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not one of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads; every core by default. The result is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one turn&apos;s odds, exact where they can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate one turn&apos;s odds by playing many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose either --json or --csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many turns to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a4 or letter. By default, the country&apos;s usual size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .pdf file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>poker (the default), small or chit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow each page with its backs, for duplex printing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these rules have no cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a deck as a PDF, to print and cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not gun, cav N or inf N, with N from 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs an army of at least one stand and at most %2 parts, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its stands and batteries, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, for the defender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What figures and hits are multiplied by in the score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many campaigns to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a loser goes: capital or resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha starts with an army on the mainland.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most transports that Alpha gains, or unlimited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generals or groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits or strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map file of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play that many under the original rule, under each cure, and under all three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--games is missing: say how many campaigns to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n campaign(s)</source>
        <translation>
            <numerusform>%n campaign</numerusform>
            <numerusform>%n campaigns</numerusform>
        </translation>
    </message>
    <message>
        <source>Print the summary of a battle or campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the exact odds of a campaign&apos;s combat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the computer play campaigns against itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved battle or campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this list holds %1 armies. Give each side a file of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose either --units or --armies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides&apos; names, such as British,Zulus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side&apos;s saved army or army list, in place of --units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--names needs a name for each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no cards in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--series and .png are for a battle, and this is a campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the report to a .pdf, .html, .md or .bbcode file, one picture of it to a .png file, or the step log to a .csv file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>summary (one page), story, or full (the default: the story and its appendix).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report on the whole series, from the battles in the same folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--series needs -o, with a file whose name ends in .pdf, .html, .md or .bbcode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf, .html, .md, .bbcode, .png or .csv, not &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sail (the default), where empty ones must sail back, or pool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the settings of the even game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--players takes strong, cautious or random for each of the %1 powers, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer for each power in order: strong (the default), cautious or random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each power sees only what is near its troops and towns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the built-in scenarios, or print one as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file, and not one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in scenario&apos;s id, or a file. Red has the near side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--orders needs --opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--opponent: &apos;%1&apos; is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in id or a scenario file, to print as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A battle, or any other file of Galloper&apos;s. With none, the last game opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding of any list or table that is not Unicode, such as windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not Unicode text. Name its encoding with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic), or save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this has a zero byte, so it is damaged, or is UTF-16 with no byte-order mark. For that, add --encoding utf-16le or utf-16be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides that Galloper commands, such as black. With --json, each order has its verb, zones and target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tables: ancient, pike-and-shot, musket, colonial, modern, or a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColoursForm</name>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khaki</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Olive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emblem %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a picture of it here, or click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game is open in another Galloper window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has it open. Close it there, or choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows keeps this name for a device. Choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not saved, since Galloper could not open it again (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its .lock file says that this game is open, but not where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its .lock file says that this game is open on the computer &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Editors</name>
    <message>
        <source>the copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event has no title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the sticks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the assets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take those of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample ferocity table: type or paste your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ferocity table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance deck&apos;s events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side, by a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assets: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EncodingForm</name>
    <message>
        <source>Western</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTF-8, with a damaged letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your lines would read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of these reads right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not Unicode, so its accents and other letters can be read in several ways. Pick the row in which they are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If none is right, open it in the program that made it, and save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>this computer cannot read text in %1. Save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not Unicode text. Open the file in an editor, and save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>expected a time such as 2026-01-31T19:30:00Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Galloper battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the forces or the piles refer to something that is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this step cannot follow the ones before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key that Galloper knows. The keys here are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing. Its value is one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list in [ ], and found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected keys in { }, and found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected true or false, and found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, and found %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected digits in quotation marks, and found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text in quotation marks, and found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected keys in { }, and found a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: it does not say &quot;format&quot;: &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number, such as 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Galloper; this one reads up to format %2. Update Galloper to open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a rules file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of any of the scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a saved army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a library of generals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a campaign, not a battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the troops refer to something that is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is neither a battle nor a campaign. Update Galloper to open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>area %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>area %1, &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map can have at most %1 areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier area has the same name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;at&quot; must be two numbers, x and y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;outline&quot; must be x and y for each of three or more corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sea cannot be a resource area, a capital or a home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its neighbour &quot;%1&quot; is not on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is listed as its own neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot; as a neighbour, but &quot;%1&quot; does not list it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier area is already the capital of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no area says &quot;capital&quot;: &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no area says &quot;resource&quot;: true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many for one pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with &quot;phases&quot;, each phase has a method of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a turn needs at least one phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This battle&apos;s file has no room for that. Its limit is %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;sheet&quot; must be two numbers, the width and height that the picture fills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no power can reach it from its capital</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no list in it may be longer than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can never come up, since the rows above it take all its cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none has any weight for the role &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a file of orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario cannot end. Give it a last turn, points that win, or let exhaustion lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all the objectives together are not worth so many points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the side already holds so many points at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they would come after the last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a D6 cannot roll that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with these, nobody would start on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there can be at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done, since the game could not be opened again (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a unit stands in only one section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card for a whole section has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs from 2 to %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point is two numbers, across and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a zone, such as &quot;C2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the near side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the far side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bridge or a ford must lie on a river that runs between two zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the side has nowhere to set up, since a lake covers all its zones</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next card, roll or usual choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll any dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for the report, or for next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real card: red, black, blue, green, joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real roll that passed, or failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a unit; again, on the next side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take or restore a strength point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, or put it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders, and all else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the button that has the focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages, as the View menu lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A display for the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The obvious next thing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the next army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>March it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in, out, and to the whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. Free software under the MIT licence. Each rule set names its designer. German, French and Spanish are machine translations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the dice a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the go, or roll a whole combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a screen reader say it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a card, or the choice with that key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold it to see your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move troops on the battlefield, with the arrows and Return</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 held something else, which is kept beside it as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be moved to the bin, and has been left where it is: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>the archive unpacks to more than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the archive cannot be unpacked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of %1 units a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another sheet of the workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>this archive is not a spreadsheet, and holds %n file(s) where one list was expected</source>
        <translation>
            <numerusform>this archive is not a spreadsheet, and holds %n file where one list was expected</numerusform>
            <numerusform>this archive is not a spreadsheet, and holds %n files where one list was expected</numerusform>
        </translation>
    </message>
    <message>
        <source>no units were found. &quot;%1&quot; was skipped: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no units were found, only generals or headings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no units were found: the list is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no units were found: there are no rows under the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a total, not a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count of none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unit is kept, but &quot;%1&quot; is not a whole number from %2 to %3, so that cell is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a setting or an upgrade, not a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no units were found: this is not a roster from BattleScribe or New Recruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nesting deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of %1 rows, or %2 units a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark opens a cell and is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of %1 XML elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a heading with no units under it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too long to be a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sentence, not a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this document has no sheets. Copy its text, and paste that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an old or password-protected Office file. Save it as .xlsx or CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is neither plain text nor a spreadsheet. Copy its text, and paste that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this archive is not an .xlsx or .ods spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cumulative must be yes, no or empty, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stick &quot;%1&quot; has no points. Write 0 if it is worth none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no sticks were found. The columns are Dice Score, Outcome, Attack Points and Cumulative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the asset has no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row ends below %1, where it begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is a gap before this row: none covers a difference of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row overlaps another: both cover a difference of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ferocity table has no rows. Its columns are From, To, Name and Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hidden sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column that is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so this one was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no Outcome column, for what each stick says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the builder&apos;s signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figure</numerusform>
            <numerusform>%n figures</numerusform>
        </translation>
    </message>
    <message>
        <source>a hidden column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hidden row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell that shows an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula has no saved value. Open the file in a spreadsheet, and save it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of %1 units in a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its number was taken for a count of units, and may be of figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for one unit, and its number may be a count of units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for one unit, and may name several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for a heading, and may be a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for a unit, and may be a heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for gear of the unit above, and may be a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its number may be a count, a strength or part of the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its commands are kept, but an army has only one level of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a note with no unit above it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for a unit, but is unlike the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you left it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list counts %1 units here, and %2 were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list gives a strength of %1 here, and %2 was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list gives %1 points here, and %2 were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives a range, and the larger number was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it offers a choice, and the first was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a list of learnt types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for a unit, but does not read like one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its strength is far from the others&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has numbers that were not understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this general has a rank or a post, but no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for a general, but does not read like a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it may name units, but none was read from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this list is in sentences, so some of it may be misread. The easiest cure is to put each unit on a line of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was taken for one more army, and may be a command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>No longer in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n secret card(s)</source>
        <translation>
            <numerusform>%n secret card</numerusform>
            <numerusform>%n secret cards</numerusform>
        </translation>
    </message>
    <message>
        <source>A blunder against %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, down to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click an action, or first the cards to spend. Space: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pay %1, draw %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1. Everyone else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click a card to play it. Space plays the raised one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an undrawn card to pull it with a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the turn (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or click the dice to pick them up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dice cannot be played together. Click one to put it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When this has been played,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: the roll for the first go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: the roll for points</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit, or Space for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a click or Space ends the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a click or Space ends the phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space ends the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space draws a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or press Space, to roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click dice to pick them up, or Space to play them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space, or click another unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or press Space, to deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or press Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are turning real cards: enter the one that came up. To let Galloper deal, see the Play menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are rolling real dice: enter what came up. To let Galloper roll, see the Play menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type it, as KS or 10H, and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R or B and its number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R or B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U for Blue, G for Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U for Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J for a joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or press %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the card that came up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click the card that you were dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click the card that you turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or press its number, P for a pass or F for a fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or press its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: within %2&quot; of the side&apos;s commander?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: it is immune (Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the chance card that came up, or press Space for Galloper&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2…  Esc starts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…  Press Enter, or another digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dummy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker %1 is seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the command radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength %1 of %2. Points lost:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a strength point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now click the action that they pay for. Space: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cards pay for no action. Pick more, or put them down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show my hand (or hold H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go of H, move the pointer away or press Esc to hide the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) in the bag</source>
        <translation>
            <numerusform>%n die in the bag</numerusform>
            <numerusform>%n dice in the bag</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the group&apos;s units, and then press Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a unit, or Space to activate all that can be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever is next holds H, or clicks &quot;Show my hand&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before this – %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the die that came out of the bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>an order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>an order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot</source>
        <comment>an order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge</source>
        <comment>an order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall back</source>
        <comment>an order</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another order…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It caused the loss to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) to place</source>
        <translation>
            <numerusform>%n die to place</numerusform>
            <numerusform>%n dice to place</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left.</source>
        <comment>strength</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does this match your table? Drag whatever stands elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a marker when it is seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>engaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stay where they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It couldn&apos;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the order back, and gives another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Its strength is a secret. Points lost:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its units that have no order stand. Any that may still fire take the nearest target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter any last losses. Space then ends the battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not strike or shoot now. It fights back when it is attacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays put, and does not charge. If it may fire, it takes the nearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set out the enemy as shown, side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it to where it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space, and the enemy deploys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No enemy did it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong enemy? Click the swords by the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who did it? Click the swords by its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag each of your commands, by its name, to where it stands on your table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a unit to its new zone, or a whole command by its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move is a full move towards the middle of that zone, stopping an inch short of any enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shot at its target? It fires on the nearest, or else moves into range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes as far as it can towards the middle of the zone, beside any friends. If it may also fire, it takes the nearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your rules do not let it break off, it fights on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It closes up on the objective, and does not charge. If it may fire, it takes the nearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attacker goes as far as it can, round any friends. If another enemy is in the way or in contact, it fights that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An advance is a full move at the nearest enemy there. If it reaches him, it attacks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TypeChoice</name>
    <message>
        <source>For all &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot;: %2, for %n unit(s).</source>
        <translation>
            <numerusform>&quot;%1&quot;: %2, for %n unit.</numerusform>
            <numerusform>&quot;%1&quot;: %2, for %n units.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later lists will be read the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be remembered. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PDF could not be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 less %2, card %3 of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card %1 of the run, and the cap is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no unit is left to act on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave up his command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed the roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed the roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolled %1, needed %2 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolled %1, needed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within the command radius, so no roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted from the real table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pulled with a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overruled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players gathered and reshuffled the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The undrawn cards were shuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules were changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activation</numerusform>
            <numerusform>%n activations</numerusform>
        </translation>
    </message>
    <message>
        <source>across the reshuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the highest starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any tokens, before the turn ends?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal the hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the turn goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more will end it</source>
        <translation>
            <numerusform>%n more will end it</numerusform>
            <numerusform>%n more will end it</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: reshuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pile is reshuffled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a joker, so its deck is reshuffled</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 ticked off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won the roll-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the first card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended by the players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new rules are in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn %1 is next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unit %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&quot;</source>
        <comment>inches</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>side and number of a card</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1d%2</source>
        <comment>dice, as in 3d6</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card %1 in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle is waiting for something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile is empty: these rules give these forces no card. Add units, or change the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a side in this battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a card in this pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot come again before a shuffle: the pile has %n, and none is left.</source>
        <translation>
            <numerusform>%1 cannot come again before a shuffle: the pile has %n, and none is left.</numerusform>
            <numerusform>%1 cannot come again before a shuffle: the pile has %n, and none is left.</numerusform>
        </translation>
    </message>
    <message>
        <source>This die shows 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That unit cannot try for this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That costs %1. Pick cards that add up to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card has no event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That side has no token left, or the card has already been drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the card that is showing first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper rolls 1 to %1 dice, of 2 to %2 sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That change refers to something that is not on the muster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side may have at most %1 units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have no orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These forces cannot play under those rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile is empty, so there is nothing to turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no cards, so it would never act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no cards under a commander of grade %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn would never end: a card reshuffles the pile before it can run out, and none ends the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile is empty but for jokers and the like, so nobody would ever act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to no side, so it has no units to activate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to one side, but here a card belongs to whoever draws it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, which cannot work for a card that is held in a hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a text card with no title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a value below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives copies for &quot;%2&quot;, which is not one of the grades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>No grade covers a general of %n star.</numerusform>
            <numerusform>No grade covers a general of %n stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than one grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>More than one grade covers a general of %n star.</numerusform>
            <numerusform>More than one grade covers a general of %n stars.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grade %1 has no target for the roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grade %1 needs more than a D%2 can roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card is turned under these rules, so there is none to roll for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naming the unit before the roll needs cards that activate one unit each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides alternate, so there are no runs to tame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quiet mark would come after the banner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop card number %1 ends the turn, but there are only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token pulls one of a side&apos;s own cards from the pile, and these rules turn none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first card says who starts, so there is nothing to roll off for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every action costs something, so a side with an empty hand would be stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand would start with more cards than it may hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules are for at most %1 sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like Red 4, R4, 4H or Joker, or by their titles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, card %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives a roll, but these rules have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each unit</source>
        <translation>
            <numerusform>%n card naming each unit</numerusform>
            <numerusform>%n cards naming each unit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each command</source>
        <translation>
            <numerusform>%n card naming each command</numerusform>
            <numerusform>%n cards naming each command</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plain card(s)</source>
        <translation>
            <numerusform>%n plain card</numerusform>
            <numerusform>%n plain cards</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one shared pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has a pile of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 also has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile also holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pile also holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides alternate. A side rolls a D%1 against its command level: over it, the side draws one card, and at or under it, two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It plays one, and discards all that it drew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s level is %2, whoever commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generals turn a card each, in rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the cards one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A numbered card lets its side activate up to that many different units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain card lets its side activate one unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit&apos;s card activates that unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command&apos;s card activates all its units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides roll off for the first go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tactic card gives the bonus written on it, and neither lengthens nor breaks a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card whose side has no unit left to act is worth nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit acts only once a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may act again on a later card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may act up to %1 times a turn, needing %2 more each time. A target above the die cannot be tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 of each low card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 of each high card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends the turn once %2 have been turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn is one go for each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile that runs out is reshuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn ends when no side can go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn ends with the last card, and the cards are shuffled again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker is worth %1, and then reshuffles its own pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker reshuffles its own pile, and its side draws again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After %n card(s) of a run, the rest of it is worth nothing.</source>
        <translation>
            <numerusform>After %n card of a run, the rest of it is worth nothing.</numerusform>
            <numerusform>After %n cards of a run, the rest of it is worth nothing.</numerusform>
        </translation>
    </message>
    <message>
        <source>An order may be written at any time, and takes effect when the unit is next activated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that is not activated carries on with its last order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that is with a general acts on his word, with no card or roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest run (cards)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest run (activations)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>side and its activations</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Taken back after being seen: %n card(s).</source>
        <translation>
            <numerusform>Taken back after being seen: %n card.</numerusform>
            <numerusform>Taken back after being seen: %n cards.</numerusform>
        </translation>
    </message>
    <message>
        <source>The players ended the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This turn is still being played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s pattern</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a picture that Galloper can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(In turn %1, entered later.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle has not reached that turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A unit that has not acted for %n turn(s) is flagged as idle.</source>
        <translation>
            <numerusform>A unit that has not acted for %n turn is flagged as idle.</numerusform>
            <numerusform>A unit that has not acted for %n turns is flagged as idle.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side that has lost %1/%2 of its strength is exhausted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen, on a card</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (cumulative)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolled off, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n dice a unit for depletion</source>
        <translation>
            <numerusform>%1: roll %n die a unit for depletion</numerusform>
            <numerusform>%1: roll %n dice a unit for depletion</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>posture</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+1 for attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing for neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−1 for defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>all %n stick(s)</source>
        <translation>
            <numerusform>all %n stick</numerusform>
            <numerusform>all %n sticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n stick</numerusform>
            <numerusform>%n sticks</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: choose a posture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, look away. The sticks will decide who attacks, and attacking draws more of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for sticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die and the posture say how many each side draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie: roll off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher die attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: draw your sticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>real sticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2, twice)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>blunder</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its foot and horse advance at least half a move and charge if they can. Its guns fire if they bear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It falls back a whole move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays where it is, general and all, but may shoot, turn and re-form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its %2 cards are events, so one draw in %3 brings something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance card was blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer in force: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blunder: %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the chance deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the battle, each side picks a posture in secret and draws event sticks. The higher total attacks, and its margin says how fiercely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chance card is drawn as each turn begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Queen of Spades is in the pile, and calls for a chance card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chance card is drawn whenever the players choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is reshuffled after every draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawn card stays out until the deck is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An Ace makes an enemy command blunder as it is activated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A King makes an enemy command attack as it is activated, a Queen hold, and a Jack retreat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper holds the cards, and plays them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command within %1&quot; of its commander cannot blunder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No top card is turned under these rules, so the trigger would never come up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance deck has no cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ferocity table, row %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the share of turns with at least so many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the share of turns with exactly so many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 cards or more comes in %2 of turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 activations a turn on average, and none in %3 of turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still being worked out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn has %1 cards on average. Eight turns in ten have from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The biggest run averages %1 activations, and is %2 or more in %3 of turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too large to solve: an estimate from %1 simulated turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate from %1 simulated turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every side acts in every turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Estimated.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one turn in %1 has a run this long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of turns have a run this long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hardly any turn has a run this long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 cards or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 activations or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A given %1 unit never acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side draws a live blunder card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (lost)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have no cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar is 50 mm at true size · page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deck has more than the limit of %1 cards to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder for the pictures cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ferocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it behaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn&apos;s cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and photos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hearts or diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spades or clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × the Queen of Spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2, of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From %n ordinary pack(s), pull:</source>
        <translation>
            <numerusform>From %n ordinary pack, pull:</numerusform>
            <numerusform>From %n ordinary packs, pull:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No ordinary pack has the other %n card(s): print and cut them.</source>
        <translation>
            <numerusform>No ordinary pack has the other %n card: print and cut them.</numerusform>
            <numerusform>No ordinary pack has the other %n cards: print and cut them.</numerusform>
        </translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n stand</numerusform>
            <numerusform>%n stands</numerusform>
        </translation>
    </message>
    <message>
        <source>Resource towns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who held the resources, turn by turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Drawn after %n turn(s)</source>
        <translation>
            <numerusform>Drawn after %n turn</numerusform>
            <numerusform>Drawn after %n turns</numerusform>
        </translation>
    </message>
    <message>
        <source>on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beaten back from %2 to %3: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sailed from %2 to %3: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boarded at %2 for %3: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landed at %3 from %2: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %2 to %3: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capital</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gen. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figure</numerusform>
            <numerusform>%n figures</numerusform>
        </translation>
    </message>
    <message>
        <source>hits: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside a capital, an area holds at most %1, %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n general(s)</source>
        <translation>
            <numerusform>%n general</numerusform>
            <numerusform>%n generals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battery(s)</source>
        <translation>
            <numerusform>%n battery</numerusform>
            <numerusform>%n batteries</numerusform>
        </translation>
    </message>
    <message>
        <source>A roll comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That number is not on the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose some troops of one army first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That army was not activated, and stays where it is this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those troops have already moved this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n area</numerusform>
            <numerusform>%n areas</numerusform>
        </translation>
    </message>
    <message>
        <source>A general or battery cannot enter an enemy&apos;s area without a stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many generals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many batteries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every transport is at sea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That stand cannot take a resource point now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a D%1 for the muster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a D%1. One army stays for each pip over 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a D100 for the army in %1: %2 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled 1: every army may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Rolled %1: %n army(s) must stay.</source>
        <translation>
            <numerusform>Rolled %1: %n army must stay.</numerusform>
            <numerusform>Rolled %1: %n armies must stay.</numerusform>
        </translation>
    </message>
    <message>
        <source>A point is spent on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The towns yield %n point(s).</source>
        <translation>
            <numerusform>The towns yield %n point.</numerusform>
            <numerusform>The towns yield %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The guns fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cavalry charges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the cavalry stay?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 + %2) × %3 + roll of %4 = %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message>
        <source>stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rides on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, rolls %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle of %1, turn %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each army then moves on a percentage roll at or under its general&apos;s rating, or %1 with no general.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One roll then says how many armies must stay, from none to %1. You choose them by marching the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In combat a battery hits on %1%. Cavalry hits on %2% and %3% a figure, and stays to strike again on %4%. Infantry hits on %5% and %6% a figure. A side scores its figures and hits times %7, plus a D100, and the defender wins a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army is at most %1, %2 and %3. It moves %4, or %5 as cavalry alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A stand is destroyed at %n hit(s), and a resource point removes one.</source>
        <translation>
            <numerusform>A stand is destroyed at %n hit, and a resource point removes one.</numerusform>
            <numerusform>A stand is destroyed at %n hits, and a resource point removes one.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loser goes back to its capital.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loser falls back to the nearest friendly resource town with room, or else to its capital.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold %1 resource towns at the start of your go to win, or hold more after turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batteries a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest stands mustered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most stands mustered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands in an army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generals in an army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batteries in an army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transports at first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New transports a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most transports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating with no general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most armies that stay (groups)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move on foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move on horse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move at sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery&apos;s chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance to stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry&apos;s chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry&apos;s chance a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factor in the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits that destroy a stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength at first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery in the capital</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points from a town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns needed to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A foothold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlimited transports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short retreat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three cures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next phase: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the phase ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is for another side&apos;s player to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1 draws its cards in another way than an earlier phase. The phases share their cards, and must agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No losses were recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength lost: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units lost, %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll for each: %1+ on a D%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half, rounded down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generals lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no activation in %2 of turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blunder by %1: %2! %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: near the commander, so no blunder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no blunder, as the roll for %2 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3. On a 1 or a 6, one cumulative stick counts twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack! %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stick is something that happened on the way here. The side with more points attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the die showed %1, so one cumulative stick happens twice. It was picked at random from those drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the die showed %1, so the cumulative stick happens twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wish was to defend, but the higher total must attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the higher total attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wish was to attack, but the lower total must defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margin of %1 makes it this kind of battle: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Depletion is what the defender loses before the battle. Roll %n dice for each unit, and read them by your own rule book.</source>
        <translation>
            <numerusform>Depletion is what the defender loses before the battle. Roll %n die for each unit, and read it by your own rule book.</numerusform>
            <numerusform>Depletion is what the defender loses before the battle. Roll %n dice for each unit, and read them by your own rule book.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a secret card is shown (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blunder: %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll for whom it strikes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 less %2, but never under %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for a unit beyond the command radius: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for the first go: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for a blunder: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for another card: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for the draw: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back on the table: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) lost.</source>
        <translation>
            <numerusform>%1: %n strength point lost.</numerusform>
            <numerusform>%1: %n strength points lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) regained.</source>
        <translation>
            <numerusform>%1: %n strength point regained.</numerusform>
            <numerusform>%1: %n strength points regained.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the limit of %2 is reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is wounded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has fled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message>
        <source>now move on their old orders: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no longer %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next turn is the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discarded: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a card that the pile could not have given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arriving: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: exhausted. Defend, but do not advance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no longer exhausted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond the radius, and failed the roll: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a D%1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a D%1 for whom it strikes: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 to act on the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 for the unit beyond the command radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 for how many cards are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 for another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 for the first go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 for the blunder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a run of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cap began again at the reshuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll for the first go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll %1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which unit tries?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>draw %n card(s)</source>
        <translation>
            <numerusform>draw %n card</numerusform>
            <numerusform>draw %n cards</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw again</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the left</source>
        <translation>
            <numerusform>%n unit on the left</numerusform>
            <numerusform>%n units on the left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in the centre</source>
        <translation>
            <numerusform>%n unit in the centre</numerusform>
            <numerusform>%n units in the centre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the right</source>
        <translation>
            <numerusform>%n unit on the right</numerusform>
            <numerusform>%n units on the right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>activate %n unit(s)</source>
        <translation>
            <numerusform>activate %n unit</numerusform>
            <numerusform>activate %n units</numerusform>
        </translation>
    </message>
    <message>
        <source>your go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the roll fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <translation>
            <numerusform>%n too many</numerusform>
            <numerusform>%n too many</numerusform>
        </translation>
    </message>
    <message>
        <source>The last turn is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end the battle, or play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no more this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last of the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sling or javelin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warband</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Musket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, modern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honours: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a card in the pile that is due (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No blunder is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This battle is over, so nothing in it can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half plus %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half less %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n &quot;%1&quot; card(s)</source>
        <translation>
            <numerusform>%n &quot;%1&quot; card</numerusform>
            <numerusform>%n &quot;%1&quot; cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) numbered %1</source>
        <translation>
            <numerusform>%n card numbered %1</numerusform>
            <numerusform>%n cards numbered %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each of the numbers %1</source>
        <translation>
            <numerusform>%n card for each of the numbers %1</numerusform>
            <numerusform>%n cards for each of the numbers %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;Half&quot; is half the side&apos;s units, rounded up, and no card is worth less than 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 is the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the players clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side&apos;s bonus and tactic cards are shared out among its generals&apos; piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a change to the muster (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tick (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tick taken off (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a change of strength (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a change of rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step of the countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card put away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, plus %2 by a house rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, less %2 by a house rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>%n point left</numerusform>
            <numerusform>%n points left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n action</numerusform>
            <numerusform>%n actions</numerusform>
        </translation>
    </message>
    <message>
        <source>failed by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>made it by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s longest wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enemy activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits are worked out only for two sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At worst it sits through %1 enemy activations on average, and %2 or more in one turn in ten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the winner of the roll goes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tokens are spent as the turn would end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unit with the easiest roll tries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no card is kept out, or pulled out of turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play each die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act with all that may</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of turn: it uses one of the side&apos;s undrawn cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 easier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 harder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds for the next unit only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If he fails, the side&apos;s go ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep its order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its card stays out of the pile this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n ordinary pack(s), whole</source>
        <translation>
            <numerusform>%n ordinary pack, whole</numerusform>
            <numerusform>%n ordinary packs, whole</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The sides alternate, each with a hidden hand of %n card(s). A side plays one, and draws another.</source>
        <translation>
            <numerusform>The sides alternate, each with a hidden hand of %n card. A side plays one, and draws another.</numerusform>
            <numerusform>The sides alternate, each with a hidden hand of %n cards. A side plays one, and draws another.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one command, until all have acted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the sides play at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The general adds his grade&apos;s bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit costs 1 point, and each point counts as an activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die that is played is one activation, and units are fresh each go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice may be added together, up to %1, and played as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each &quot;%1&quot; adds 1 to &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 or more dice that show &quot;%2&quot;, the side goes again. With %3 or more the turn ends, once the other dice are played. Nothing else ends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A go that was kept has %n die(s) fewer.</source>
        <translation>
            <numerusform>A go that was kept has %n die fewer.</numerusform>
            <numerusform>A go that was kept has %n dice fewer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each side rolls its commander&apos;s die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side rolls a D%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points come in rounds of %1, and no roll gives more than is left of its round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loser then has as many points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or under the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or over the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total must be at or under the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total must be at or over the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die at or under the target is an action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die at or over the target is an action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failure stops only that unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failure ends that command&apos;s go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failure ends the side&apos;s go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commander may give any order himself, but his failure ends the side&apos;s go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is its general&apos;s rating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To act again, it must beat its last card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards go back after the side&apos;s go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each unit is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Each unit is dealt a card from an ordinary pack with %n joker.</numerusform>
            <numerusform>Each unit is dealt a card from an ordinary pack with %n jokers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each command is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Each command is dealt a card from an ordinary pack with %n joker.</numerusform>
            <numerusform>Each command is dealt a card from an ordinary pack with %n jokers.</numerusform>
        </translation>
    </message>
    <message>
        <source>They act from the aces down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They act from the kings down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades come first, then hearts, diamonds and clubs. Big armies get more packs, with ties at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker acts first, the red before the black, or whenever it likes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and says who acts as each is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is shuffled after a turn with a joker, or when it is too short to deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whoever has waited longest acts next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a side plays whatever activates most units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each point is an activation, however few the units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every die is played alone, and no token is spent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every unit that a card allows acts, and then another is turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each unit tries once, in the order of the roster, with no modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jokers act first, and nobody holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking it in turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling for points to spend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing unit after unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing cards out, or holding a hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning the top card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card %1 of the run, and changed by a house rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>it picks only %n unit(s)</source>
        <translation>
            <numerusform>it picks only %n unit</numerusform>
            <numerusform>it picks only %n units</numerusform>
        </translation>
    </message>
    <message>
        <source>roll the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll %1, and enter die %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now commands %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the go is ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the same order again, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: gained &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie: roll again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for the first go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who acts on this card?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the order of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hands are dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>call the highest card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who goes first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what is unspent activates units that have not acted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 spent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended by the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the go is ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rating %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An average die shows 2 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn passed %1 steps without ending, and was stopped. Make whatever ends a turn more likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of blunders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1 is not one go for each side, so a side cannot play it alone. Let the sides share each phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a gap: no line covers %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an overlap: more than one line covers %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing that a unit can try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some units would have no target. Add a line of targets that is for any unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grade %1 has no rating to test against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn would never end: it needs %1 dice that keep the go, and no roll can have so many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no number to test with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, and here no card does that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps &quot;%2&quot;, which is not one of the counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot;: only a counter that each side has can be spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can spend %2 of &quot;%1&quot;: it never holds so many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can spend or use &quot;%1&quot;: no card or die steps it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot; in that way: it needs sides&apos; own cards, turned from a pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice of orders, or a test to obey, needs sides&apos; own cards, turned from a pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each general</source>
        <translation>
            <numerusform>%n card for each general</numerusform>
            <numerusform>%n cards for each general</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn has %n phase(s).</source>
        <translation>
            <numerusform>A turn has %n phase.</numerusform>
            <numerusform>A turn has %n phases.</numerusform>
        </translation>
    </message>
    <message>
        <source>One side plays them all, and then the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units are fresh again in each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that has acted in one is not fresh in the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides take it in turns to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever finished first starts the next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn the sides roll a D%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn each side rolls its commander&apos;s die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn each side rolls a D%1, and adds its commander&apos;s bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner says who goes first, and a tie is rolled again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner goes first, and a tie is rolled again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count starts again each go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count starts again each phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count starts again each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit it starts again, and gives a &quot;%1&quot; to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card that picks units is for those alone, and for all of them if it has no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bonus of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for the general</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>the go is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the turn ends once these are played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the turn ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut to the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder! %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the command&apos;s go ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the side&apos;s go ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turned %1, needed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>no unit has acted for %n enemy go(es)</source>
        <translation>
            <numerusform>no unit has acted for %n enemy go</numerusform>
            <numerusform>no unit has acted for %n enemy goes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n activation(s) in three goes</source>
        <translation>
            <numerusform>only %n activation in three goes</numerusform>
            <numerusform>only %n activations in three goes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit acts only once a phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phase ends once every unit has acted, and the cards are shuffled again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phase ends with the last card, and the cards are shuffled again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded with Galloper. The seed was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead in activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations, against the average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In command: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In command: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a figure and a side</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victories: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength before and after each battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and what followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A series of %n battle(s)</source>
        <translation>
            <numerusform>A series of %n battle</numerusform>
            <numerusform>A series of %n battles</numerusform>
        </translation>
    </message>
    <message>
        <source>continued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides took their goes in order, and nothing more was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was little to choose in activations: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides kept pace in activations, with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations were evenly shared: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations came to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had the better of every turn, with %2 in all against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 set the pace, with %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 made the running, with %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 got more done, with %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had the first go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had the first go in every turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had the first go in %2 turns out of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brought %2 into action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 called on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 called most often on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaned hardest on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 made most use of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in turn %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh troops reached %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance brought %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance deck turned up %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All this passed without loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No side lost any strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The first %n of these turns passed without loss.</source>
        <translation>
            <numerusform>The first of these turns passed without loss.</numerusform>
            <numerusform>The first %n of these turns passed without loss.</numerusform>
        </translation>
    </message>
    <message>
        <source>Totals and luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules were changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was wounded in turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was killed in turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was captured in turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fled the field in turn %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in command of %2,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a general of %2,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From turn %1 the game went on under other rules: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules were changed for turn %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhaustion overtakes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The death of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capture of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flight of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blunder by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh troops for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard going for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More losses for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses all round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to the fore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good spell for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1 came the best run of the day for %2: %3 without reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 strung together %3 without reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 took command of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 reached the point of exhaustion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By turn %1 the losses had left %2 exhausted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 into the attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1 a blunder kept %2 standing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1 the counter “%2” reached its limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance brings “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter “%1” reaches its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tide turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fight goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>strength lost, and by whom</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <comment>strength lost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fighting cost %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses for %1 came to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <comment>a loss, and its unit</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst of it fell on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unit suffered more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (turn %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 cost %2 the last of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won back some strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n still to arrive</source>
        <translation>
            <numerusform>%n still to arrive</numerusform>
            <numerusform>%n still to arrive</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took the field with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brought %2 to the battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposite stood %1, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the other side came %1, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against them all stood %1, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fourth army, also on its own, came from %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside %1 stood %2, with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won after %2, in spite of the heavier losses: %3 of the army against %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won after %2, for the loss of %3 of the army against %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>after so many</comment>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1 the battle was drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle stands in turn %1, with no result yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turning point was turn %1, the worst of the day for %2, with %3 lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hardest turn was turn %1 for %2, with %3 lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 led in activations at the end of the first turn, and of every turn after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 took the lead in activations, and kept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was wounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No general fell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the generals, %1; the rest came through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the generals, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The unit of the day was %1, in action %n time(s).</source>
        <translation>
            <numerusform>The unit of the day was %1, in action %n time.</numerusform>
            <numerusform>The unit of the day was %1, in action %n times.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 never got a go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The countdown gave the attack to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n strength point(s)</source>
        <translation>
            <numerusform>%n strength point</numerusform>
            <numerusform>%n strength points</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is over the limit of %1 megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had %2 against %3, but came off worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did %1 little good to have %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brought %2 into action, among others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost the last of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 lost the last of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the end of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won after %2. No losses were recorded, and in activations it was %3 against %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tide turned in turn %1. %2 began it the harder hit, but lost %3 in it against %4, and never fell behind again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck was fairly even: no side did much better or worse for activations than these rules usually allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck was kind to %1, with about %2 more than these rules usually give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards were kind to %1, with about %2 more than these rules usually give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck was hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards were hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No empty transport is free there. Right-click a sea to send for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The muster brings %n stand(s): %1.</source>
        <translation>
            <numerusform>The muster brings %n stand: %1.</numerusform>
            <numerusform>The muster brings %n stands: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raised again, for %n point(s): %1.</source>
        <translation>
            <numerusform>Raised again, for %n point: %1.</numerusform>
            <numerusform>Raised again, for %n points: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty one sails home by itself, unless it is sent elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty one is ready at any coast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>At the start of a go, %n point(s) raise the largest lost stand again.</source>
        <translation>
            <numerusform>At the start of a go, %n point raises the largest lost stand again.</numerusform>
            <numerusform>At the start of a go, %n points raise the largest lost stand again.</numerusform>
        </translation>
    </message>
    <message>
        <source>Points to raise a stand (0: never)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crown marks a capital, and a star a resource town, in its holder&apos;s colour. A counter shows an army: its general&apos;s rating in a circle, each stand&apos;s figures, and a gun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is grey lies out of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yet to muster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left the war</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A war diary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As far as it is known to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end of turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory for %1 in turn %2, by concession</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Victory for %1 in turn %2, with %n resource town(s)</source>
        <translation>
            <numerusform>Victory for %1 in turn %2, with %n resource town</numerusform>
            <numerusform>Victory for %1 in turn %2, with %n resource towns</numerusform>
        </translation>
    </message>
    <message>
        <source>The umpire puts %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The umpire adds %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The umpire removes %1 from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The umpire changes the losses of %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The umpire changes the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This power has no ships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of foot</source>
        <translation>
            <numerusform>%n stand of foot</numerusform>
            <numerusform>%n stands of foot</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of horse</source>
        <translation>
            <numerusform>%n stand of horse</numerusform>
            <numerusform>%n stands of horse</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too far for one march, or an enemy is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another power&apos;s capital cannot be entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That army has no way there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the fight first, or undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power can have at most %1 of each arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a D100 for the score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a D100 for %2 (%1): %3 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory for %1 at %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1): destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A transport is bought, for %n point(s).</source>
        <translation>
            <numerusform>A transport is bought, for %n point.</numerusform>
            <numerusform>A transport is bought, for %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded, and left the war.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 drove %3 out of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%4 fell to %2 in turn %1, and %3 had to fall back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %3 held %4 against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attack by %2 on %4 was thrown back by %3 in turn %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was fought out on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost %2 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 made a first landing, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 conceded and left the war.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a fight, %1 took %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The umpire stepped in %n time(s).</source>
        <translation>
            <numerusform>The umpire stepped in once.</numerusform>
            <numerusform>The umpire stepped in %n times.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, played by the computer, had %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The sides were %1 against %2, with %n resource town(s) at stake.</source>
        <translation>
            <numerusform>The sides were %1 against %2, with %n resource town at stake.</numerusform>
            <numerusform>The sides were %1 against %2, with %n resource towns at stake.</numerusform>
        </translation>
    </message>
    <message>
        <source> against </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The armies march</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gains for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody gets ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns held after that: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No regiment won more often than %1 (%2), with %n victory(s).</source>
        <translation>
            <numerusform>No regiment won more often than %1 (%2), with %n victory.</numerusform>
            <numerusform>No regiment won more often than %1 (%2), with %n victories.</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroyed at %1 (turn %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won at %1 (turn %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beaten at %1 (turn %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transports are unlimited for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transports for %1: %2 at first, and %3 more each turn, up to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>One more can be bought for %n point(s).</source>
        <translation>
            <numerusform>One more can be bought for %n point.</numerusform>
            <numerusform>One more can be bought for %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A go begins with a muster of %1 in the capital, while any are still to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first army of %1 starts on the mainland.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>For the first %n turn(s), the only muster is that of %1.</source>
        <translation>
            <numerusform>In the first turn, the only muster is that of %1.</numerusform>
            <numerusform>For the first %n turns, the only muster is that of %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allies count their towns together. They may share an area, within the limits of one army, and then fight side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A power sees %n area(s) around its troops, and one around its towns.</source>
        <translation>
            <numerusform>A power sees %n area around its troops, and one around its towns.</numerusform>
            <numerusform>A power sees %n areas around its troops, and one around its towns.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns in which only the first power musters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points to buy a transport (0: never)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far troops see in fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: back in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy&apos;s plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enough towns for %1! It is victory if they are still held when that side&apos;s next go begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>To win, begin a go with %1 of the %n town(s) that have a star.</source>
        <translation>
            <numerusform>To win, begin a go with %1 of the %n town that have a star.</numerusform>
            <numerusform>To win, begin a go with %1 of the %n towns that have a star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 (%1): %n hit(s).</source>
        <translation>
            <numerusform>%2 (%1): %n hit.</numerusform>
            <numerusform>%2 (%1): %n hits.</numerusform>
        </translation>
    </message>
    <message>
        <source>That same turn, %1 drove %2 out of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 was lost by %2 to %1 in the same turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That same turn, %2 held %3 against %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed against %2 at %3 in the same turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Of %n lesser fight(s), %1.</source>
        <translation>
            <numerusform>Of %n lesser fight, %1.</numerusform>
            <numerusform>Of %n lesser fights, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead is with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand has a strength of %1, which adds to its figures. A hit takes one away, and a resource point adds one, up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each resource town yields %n point(s) a go.</source>
        <translation>
            <numerusform>Each resource town yields %n point a go.</numerusform>
            <numerusform>Each resource town yields %n points a go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A stand that begins a go in its capital recovers from %n hit(s).</source>
        <translation>
            <numerusform>A stand that begins a go in its capital recovers from %n hit.</numerusform>
            <numerusform>A stand that begins a go in its capital recovers from %n hits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set out your own troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then press Space, and the enemy deploys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, and more so than you thought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, but there is a catch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, and quite the opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, but it is a near thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1% likely)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cautious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to attack in the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to attack on both flanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to feint on one flank, and strike on the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to hold, and then counter-attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to delay, giving ground when pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack</source>
        <comment>a stance</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold</source>
        <comment>a stance</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the order &quot;%2&quot; made no sense, and another was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: taken by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: held by nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rolled %2 for the reinforcements, which need %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objectives that win have been taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the scenario, that is victory for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the scenario, that is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the start of turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on joker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a roll of %1 or more, made as each turn ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a chance card, or when called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the army was exhausted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its losses were too heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the main effort had stalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the main effort was going well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line was hard pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy was weakening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an objective had been lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an objective lay open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the feint had had its time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moment had come to counter-attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy had closed with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it had gone far enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In command: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objectives, with their points: %1. Each belongs to the last side to have stood on it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The battle lasts %n turn(s).</source>
        <translation>
            <numerusform>The battle lasts %n turn.</numerusform>
            <numerusform>The battle lasts %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>The army in better shape then wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army that is exhausted loses at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper&apos;s plan for %1 was %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a change to the opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” changes hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn %1, %2 took the objective “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%3” passed to %2 in turn %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to attack with the left wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to attack with the right wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to stand on the defensive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>told to %1 in turn %2, since %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D6: %1+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reinforcements come on at the left of their own edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reinforcements come on in the middle of their own edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reinforcements come on at the right of their own edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the objective was in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its commander was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objectives came to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(a command)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(the army)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 cards extend it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guard the objective, and shoot or fight from there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and stop there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the battle was wearing on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>victory comes at once with %n point(s).</source>
        <translation>
            <numerusform>victory comes at once with %n point.</numerusform>
            <numerusform>victory comes at once with %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>this computer&apos;s libheif cannot read it (%1). Save the photo as a JPEG, or use Galloper&apos;s own download, which brings a libheif for today&apos;s iPhones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has also been changed outside this window, so Galloper has left it alone. Your version is kept as &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set %1 cannot be read, and is left out. The Workshop says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 for the reinforcements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll a D%1 for where the reinforcements come on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the reinforcements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where do they come on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragoon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learnt types are not used until their file is mended or deleted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <comment>on an order die</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <comment>a section</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>a section</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a section</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>played by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many units act as the dice allow, once each, and the go ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act with the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of turn: it takes one of the side&apos;s dice from the bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click once for each, up to %1 times. It holds for the next unit only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit keeps its die, and may act at any moment of this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>click its units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click this, then each unit, and then Space. They act as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click this, and then each unit. Only the first is paid for. Click it again to end the group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seize the initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its die stays out of the bag this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The holder of the initiative says which side acts next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <comment>die</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a group of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players may also draw a chance card whenever they choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, %2 are events and the rest are blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card in its deck is an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, only one is an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn, and may hold %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a D6, it takes %1+ to force an attack and %2+ to force a retreat. Making it hold takes no roll. A command within %3 inches of its commander is immune.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, by %2.</source>
        <comment>the enemy that caused a loss</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: waiting, with its die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: dice placed on &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used, and now gone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown from the hand of %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initiative is seized: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initiative is passed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named to act next: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile is empty: every card is in a hand, so none can be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n die(s)</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 dice extend it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on each flank</source>
        <translation>
            <numerusform>%n unit on each flank</numerusform>
            <numerusform>%n units on each flank</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in each section</source>
        <translation>
            <numerusform>%n unit in each section</numerusform>
            <numerusform>%n units in each section</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to another command. This go is for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card is for another part of the table than %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed its test and is down, so it can take no order this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A group may have at most %n unit(s).</source>
        <translation>
            <numerusform>A group may have at most %n unit.</numerusform>
            <numerusform>A group may have at most %n units.</numerusform>
        </translation>
    </message>
    <message>
        <source>One general rolls for a group, so its units must all be his.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: it needs more dice than the pool has, or a score that they cannot show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: no phase rolls dice to place on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for a section, but could never order units there. That takes a card that activates, and names no unit or command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for a whole section, but does not say which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be one side&apos;s only. That takes several phases, which the sides share, and one in which they take goes in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for a side that is not in the battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a number of its own for &quot;%2&quot;, which these rules do not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no die can be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, and goes down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 activations a turn on average, and none in %3 of turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activations for %1, less those for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead is with %1 in %3 of turns, and with %2 in %4. On average it is %5 for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No activation at all: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A given unit never acts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the roll is under it by %1 or more, it draws three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activates one unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activates %1 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws %1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2.</source>
        <comment>an action, and what it costs and does</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides alternate. Each has a hidden hand, which starts at %1 and may grow to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side either plays a card for its event, or pays for an action with cards whose numbers cover the cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an event it draws %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side is dealt %1 per cent of its cards, rounded up, and the sides alternate playing one. With an empty hand a side rolls a D%2: at or under its commander&apos;s stars it turns its next card, and over them it is done for the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command does this for its own units, with its own pile and hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not count as activating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides take goes in order, each with all its units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can count several times over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper counts those from the roster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>infantry</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cavalry</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>artillery</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>armour</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ships</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aircraft</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>units of no special type</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>units</source>
        <comment>after for</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 marked %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an average die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a D%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 average dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command rolls %1 for points, and spends them on its own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side rolls %1 for its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; adds %2 to the cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 off the cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side rolls %1, and reads each die as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner takes the difference as points to spend. Turning one of his cards costs %1, and acting on it costs %2 for each unit. A tied roll ends the turn, and the cards are shuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side picks a unit, and chooses what to roll: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side picks a unit, and rolls %1 for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side picks a unit, chooses %1, and rolls %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll is a failure if any die misses, though the unit still uses its actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll is a failure if %1 dice miss, though the unit still uses its actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit tries only once in a go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may act up to %1 times in a go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may act any number of times in a go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each try is harder than the last by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test harder by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test easier by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margin by which it passes gives the result: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A total of %1 is a blunder, and a D%2 says which: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side rolls %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units, but no more than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any die activates the unit on which it is placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or under its target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or over its target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit can be given a target of its own, as its &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act at any moment of the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any %1 dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a die that shows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dice that show %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, once in a go, and buys %3 more at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, and can be used in the enemy&apos;s go too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One test serves for them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They all act in one go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group costs no more than one unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group takes only one activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as many units act as can, once each, and no ability is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a target and some units</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for any other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In that order, the usual targets are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual target is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side may also place dice on the abilities of its board. They stay there until they are spent, and leave it fewer to roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number of units may act as one group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %1 units may act as one group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit with any %1 must test before it acts, by rolling its target or less on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts, by rolling its target or less on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that fails goes down, and is spent for the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the card that ends the turn, each one that is unspent activates a unit that has not acted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the card that ends the turn, those that are unspent activate units that have not acted, at a cost of %1 each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side can spend %1 on &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; adds an activation to the side&apos;s card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s undrawn cards at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s drawn cards again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players change it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves by %1 each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves by %1 with each joker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves by a D%1 each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves by 1 whenever one of its cards comes up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side that has lost half its strength is exhausted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side that has lost a third of its strength is exhausted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side is exhausted only when it has lost all its strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is one side&apos;s dice in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is one side&apos;s cards in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is one side&apos;s activations in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper counts the enemy goes since a side last activated a unit. It marks a wait of %1, and announces a wait of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper adds up the activations in a side&apos;s last three goes. It marks a total of %1 or less, and announces a total of %2 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a unit acts, the player names it and rolls a D%1. He needs its own general&apos;s target or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before it activates anything, the side rolls a D%1. It needs its commander&apos;s target or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that is activated takes one of these orders: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, its die may stay out of the bag, and the order then holds in the next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, its card may stay out of the pile, and the order then holds in the next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by taking one of its dice from the bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by pulling one of its undrawn cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may be given a new order whenever it is activated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit starts within the command radius, and stays there until the players say otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit within it needs no roll for its first activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit beyond it acts only if it rolls the general&apos;s target or more on a D%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second die of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second card of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is worth less than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first of a run is worth anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 dice of a run, the rest of it is worth nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost unit&apos;s die leaves the bag at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of those cards also draws a chance card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1 of those cards come in a row, whichever side&apos;s they are, a chance card is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each one makes a test harder by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each one makes a test easier by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing a test takes one away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one die for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dice for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 jokers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one die worth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dice worth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one card called &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one card numbered %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one plain card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one card naming each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one card naming each command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one card for each general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 different event cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one each of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one card for each of the numbers %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one bag of dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one bag of dice. Each side puts in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has a pile of its own, with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each general has a pile of his own, which is for his own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bag also holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One court card is a tactic card, for the side of its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 court cards are tactic cards, each for the side of its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards worth %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards worth %1 less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the usual cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command level of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rating of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a penalty of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a target of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a radius of %1 inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die with a number lets its side activate up to that many different units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die lets its side activate one unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A general&apos;s card activates as many of his own units as he has stars. The commander&apos;s is for any units of his side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit stands on the left, in the centre or on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card for a section activates up to its number of the units there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One that is for several sections activates that many in each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card for a whole section activates every unit there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A general is graded by his stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card that has only words on it does what they say, and counts as no activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tactic card gives its side the bonus that is written on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bonus that has not been used lapses as the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy must show a card from his hand to whoever plays %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a hand of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts with a hand of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may hold a hand of %2 at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws %2 after an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is dealt %2 per cent of its cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls %2 dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a pool of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls with a D%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total that dice may be added up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may add dice together up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice needed to keep the go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice needed to end the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends the turn on %2 or more of the dice that keep the go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost of turning a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays %2 to turn a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost of each unit that acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays %2 for each unit that acts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may have a unit act up to %2 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penalty for acting again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds each further try harder by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails on %2 or more failed dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens for the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of the command die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes its command roll on a D%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of the die for the first go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls a D%2 for the first go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may form groups of up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss that exhausts it, per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is exhausted on losing %2 per cent of its strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls one die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has one token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may try each unit only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may form no groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may form groups of any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never exhausted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides are not alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 plays it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is finished before the next begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side holds the initiative, and may say which side acts next. It can pass the initiative on, and another side can seize it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may act again with another die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides alternate, each drawing a die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the dice one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn ends when the bag is empty, and the dice then go back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A phase ends when the bag is empty, and the dice then go back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then all the dice go back in the bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then all the cards are shuffled again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side that ended the turn starts the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has one token for the battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has %1 tokens for the battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spending a token takes one of its dice from the bag, to be played at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spending a token pulls any of its undrawn cards before the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit needs a score of %1, which no die of the pool can show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that is &quot;%1&quot; needs a score of %2, which no die of the pool can show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or click it. Otherwise the poorest die that will do is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 or more dice of the right face to go again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edge is at the bottom. Set up in the tinted zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side sets up in the zones that are tinted with its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next turn may be the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make one move on the way %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, making for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and guard it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and take it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fire on %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdraw one move on the way %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdraw %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>the Crest</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>left of the Crest</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go with its marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wants that objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It means to keep an objective that it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds in that fight are good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends are fighting there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy there is too strong to attack yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its fire tells most there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is good ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it would be overwhelmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is shaken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The army is exhausted, and may not advance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its side is behind, and time is short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps with the rest of its command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blunder leaves it no choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own order tables say so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is its part in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>units, and where they stand</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot with no missiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: marker %2 moves from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the order could not be carried out, and another was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a move %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the revealing of a marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a change to the battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the marsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a place</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>a place</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a place</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <comment>a place</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on your side of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>a place&apos;s name, such as Crest</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last turn is diced in secret, and is one of turns %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die made turn %1 the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher score then wins, and level scores draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army that is exhausted loses as soon as it is behind on points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is exhausted once it has lost %1 of its strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exhausted by the loss of %1 of its strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come on in zone %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die says where they come on along your edge: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come on along your edge, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To come %1: %2.</source>
        <comment>when, and which units</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main effort fell to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand on the defensive, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it uses %1, and the others stand fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and wait for support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fight on against %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is already in that fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too weak to go on alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wants a place from which it can shoot or charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both armies are exhausted, so the points decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beaten army is exhausted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beaten army is exhausted, and behind on points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If both are exhausted at the same time, the points decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a map</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but do not charge yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archers or shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy deploys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>advance on the enemy %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ApproachBox</name>
    <message>
        <source>%1&apos;s extra points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For scouting cavalry, say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticks and assets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen, and hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one stick more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the die says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one stick fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Galloper choose, unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let Galloper choose for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so it will borrow a sample set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What did the die show?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On an average die:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2: %3 (key %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wish: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper chooses, unseen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ArmyBox</name>
    <message>
        <source>The army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>March to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack, %1 to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend a point on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No army is left to move this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farther, go by go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop where it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag any army anywhere. Click one to pick which of its troops go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On its way to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an army with a yellow edge to an area that lights up, or farther for a long march. Drag its round badge to send the general alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from the war</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the ticked troops march.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ spends a point from your towns, to mend a stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a hit off %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a hit on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ArmyListModel</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message>
        <source>(in reserve)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, or general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength, stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::BattleList</name>
    <message>
        <source>Your battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in this folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin, from where you can restore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::BattlefieldRow</name>
    <message>
        <source>A battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sketch of the table, with a counter for each command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to the scenario&apos;s own battlefield, or to an open plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add objectives…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot cross a zone in</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): about %1 inches a move, on a 6-foot table</source>
        <translation>
            <numerusform>%n move: about %1 inches a move, on a 6-foot table</numerusform>
            <numerusform>%n moves: about %1 inches a move, on a 6-foot table</numerusform>
        </translation>
    </message>
    <message>
        <source>less than twice as far as foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twice as far as foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::BattlesPage</name>
    <message>
        <source>Your battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new campaign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole war, on a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, side, rules or result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last played first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::BenchColumn</name>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it off the bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: as mustered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 v %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::BenchPage</name>
    <message>
        <source>+ Compare another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade against grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal twenty turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set that is studied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workshop&apos;s draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write up this deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::CampaignForm</name>
    <message>
        <source>A new campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper maps (*%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The war for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Wally Simon played it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit this map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make my own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The powers: one for each capital on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An uneven war: %1 figures for %2, and %3 for %4. To even it, click a power&apos;s forces, and give it a match for another&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::CardForm</name>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jester&apos;s cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activates units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshuffles its pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does what its text says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a bonus, outside any run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just these copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These copies for every unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card naming each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card naming each command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies by grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls for a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added to half the side&apos;s units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card for each general, worth his stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with any name, command or tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, command or tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank or suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy shows a card from his hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a card is for several sections, its number is for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every unit there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different copies for each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does nothing until you switch on a chance deck, under &quot;Luck and friction&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 means all the units chosen below, or one unit if none are chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side gets a line of its own in the pile, where you set its copies.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::CommandBox</name>
    <message>
        <source>The command&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this command. Its units join another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw, veteran…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the table from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a chance card, or when called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags, by which cards and targets pick it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left, skirmisher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same type for all &quot;%1&quot;, here and in later lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command&apos;s player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its type and symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent takes it to fight as</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::CommanderPanel</name>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activation</numerusform>
            <numerusform>%n activations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n card(s) this turn</source>
        <translation>
            <numerusform>%1 from %n card this turn</numerusform>
            <numerusform>%1 from %n cards this turn</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>Click if he is wounded, killed, captured or has fled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to name a commander.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With allies %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::CountdownPage</name>
    <message>
        <source>We drew real sticks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ferocity table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the table (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw them all (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep it secret, press 1, 2 or 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What are the chances?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the depletion for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None counts twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the two totals, or tick the sticks that you drew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See who attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so just type its total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or click the sticks one at a time. They stay beside the roster all battle. A cumulative stick is one that can happen twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the exact chance of attacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against this choice by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::CounterBar</name>
    <message>
        <source>Counter %1 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter %1 up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::CropView</name>
    <message>
        <source>Crop the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to put the frame on his face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::DiceTray</name>
    <message>
        <source>Dice to roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5, 3d6, d20+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a handful of dice. Write a number of ordinary dice, or something like 3d6 or d20+1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how many dice, and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::EndPad</name>
    <message>
        <source>A rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next battle, with the survivors…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same armies again, as they were mustered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it again, and play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activation</numerusform>
            <numerusform>%n activations</numerusform>
        </translation>
    </message>
    <message>
        <source>Before this battle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::EntryPad</name>
    <message>
        <source>Or press T to type any card, such as Red 7</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Fan</name>
    <message>
        <source>Cards %1–%2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::FieldBar</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::FieldView</name>
    <message>
        <source>The battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows choose a counter. Return picks it up and puts it down. Shift+Return lists its units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: held by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click a zone, or use the arrows and Return.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::FightBox</name>
    <message>
        <source>With the dice, the attack wins %1% of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory for %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attack by %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place. Click a stand:</source>
        <translation>
            <numerusform>%n hit to place. Click a stand:</numerusform>
            <numerusform>%n hits to place. Click a stand:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place</source>
        <translation>
            <numerusform>%n hit to place</numerusform>
            <numerusform>%n hits to place</numerusform>
        </translation>
    </message>
    <message>
        <source>A hit on %2 (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::FileNotice</name>
    <message numerus="yes">
        <source>turn %1, %n step(s)</source>
        <translation>
            <numerusform>turn %1, %n step</numerusform>
            <numerusform>turn %1, %n steps</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an exact copy of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a copy of this game that has gone further (%2, against %3 here).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an earlier copy of this game (%2). This one has gone further (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and has gone further (%2, against %3 here).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way (%2). This one has gone further (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and just as far (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep to this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open that one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this battle&apos;s rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now (if the cards differ, this ends the turn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play by these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A unit for every %n figure(s)</source>
        <translation>
            <numerusform>A unit for every figure</numerusform>
            <numerusform>A unit for every %n figures</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit for each stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand of foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stand of horse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add troops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures, or a general&apos;s rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powers and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on by these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses come back to the map in proportion: a stand whose units lose half their strength is half way to being destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its orders are for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question, if you want it in the record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do they see the ambush?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very unlikely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How likely is a yes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you have entered here is not saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When this turn ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its strengths are diced in secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each then lies somewhere around its listed value, and shows only as steady, shaken or broken.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Gallery</name>
    <message>
        <source>Good rules to start with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a new battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy and change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write up this deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print its cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find rules by the name of a game, such as Bolt Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rules here name &quot;%1&quot;. Empty the field, pick the set that plays most like it, and change a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent&apos;s orders…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your rule sets cannot be read, and is left out. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Games</name>
    <message>
        <source>not renamed, since it is cut short or another program is changing it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::GeneralCard</name>
    <message>
        <source>no general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to give him this side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to give him this command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a general here, or click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new general…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add him</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove him from your generals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put him in command: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diced in secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperament, when Galloper commands</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::HouseSwitches</name>
    <message>
        <source>Cap a run at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to no less than 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A countdown for who attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After so many cards in a row for one side, the rest of the run is worth nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each card of a run is worth 1 less for each card before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card each turn, which may bring weather, help or mishaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret card may make an enemy command attack, retreat or hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper says when it has been played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the battle, event sticks decide who attacks and how hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A King, a Queen and a Jack each give their side a bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that you mark as too far from its general must roll to act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that has acted may try again, and each try is harder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A marker that a side holds, seizes or passes. Its holder says who acts next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed on activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delayed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit keeps to its order until it is next activated. A delayed order is written beforehand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ImportForm</name>
    <message>
        <source>Save this army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this army…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General&apos;s stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commander&apos;s stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in an army list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the units that the side has now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) skipped. Double-click one to make it a unit.</source>
        <translation>
            <numerusform>%n line skipped. Double-click one to make it a unit.</numerusform>
            <numerusform>%n lines skipped. Double-click one to make it a unit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a sample army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticks and assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service record: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No battle has been fought to its end yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle honours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As mustered for this battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it stands, with its losses and its record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved: %1. It is on offer whenever you set up a battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour and emblem…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allied with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n doubt(s). Check these first.</source>
        <translation>
            <numerusform>%n doubt. Check it first.</numerusform>
            <numerusform>%n doubts. Check these first.</numerusform>
        </translation>
    </message>
    <message>
        <source>This list holds %1 armies. Say whom each is for, or it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Understood. Click a type to change it, double-click anything else, or untick it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learnt types…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::InForce</name>
    <message>
        <source>In force for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In force for everyone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::KeptCardModel</name>
    <message>
        <source>used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::LearntForm</name>
    <message>
        <source>Learnt types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You corrected these, so lists are read this way unless they state a type. Forgetting one changes no battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is learnt.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::LengthRow</name>
    <message>
        <source>The scenario&apos;s turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret die adds up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Under these rules, that gives a unit about %n move(s).</source>
        <translation>
            <numerusform>Under these rules, that gives a unit about %n move.</numerusform>
            <numerusform>Under these rules, that gives a unit about %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario is made for %n move(s).</source>
        <translation>
            <numerusform>The scenario is made for %n move.</numerusform>
            <numerusform>The scenario is made for %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::ListPreview</name>
    <message>
        <source>Understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ListText</name>
    <message>
        <source>A unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North Wing: General Tarvick (Good)
  4 x Infantry (4 SP)
  Two units of hussars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your list. Type or paste here, and click a line to say what it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split at commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its number is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is (keys Alt+1 to Alt+0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Do the same for the %n other line(s) like it (Alt+Enter)</source>
        <translation>
            <numerusform>Do the same for the %n other line like it (Alt+Enter)</numerusform>
            <numerusform>Do the same for the %n other lines like it (Alt+Enter)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its latest steps could not be written. Save it somewhere else first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Galloper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved. %1. You can play on; nothing is lost while the window is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;rules in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Galloper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fight this battle again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper games (*%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger &amp;text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced &amp;motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when the window next opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen it now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action at Tarn Bridge (a sample)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a unit to tick it off, its strength to enter a loss or a state, and a general when he falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The survivors have already marched on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their next battle is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a different one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has been played on elsewhere, and Galloper has caught up with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (a sample)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign waits for this battle&apos;s winner and losses. Click a unit&apos;s strength to enter a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;campaign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of this game&apos;s file was cut short. Every step before it is here. If you play on, it will be in a new file beside that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper&apos;s files (*%1 *%1-*);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n general(s) joined your spare generals.</source>
        <translation>
            <numerusform>%n general joined your spare generals.</numerusform>
            <numerusform>%n generals joined your spare generals.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Learnt types…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Manual</name>
    <message>
        <source>The manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::MapCanvas</name>
    <message>
        <source>The map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::MapEditor</name>
    <message>
        <source>Mark at least two capitals, one for each power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark some resource towns, to be fought for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No road leads to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map can have at most %1 areas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to put a town on the map, and type its name. Drag a town to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one town to another to join them. Do it again to take the road away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a town to make it a capital. There is a power for each, up to six.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a town to give it a star. These are the towns that win the war.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a town or a sea to take it away, with its roads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This place&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who holds it at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by nobody at first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held at first from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with %n power(s). You name them next.</source>
        <translation>
            <numerusform>Ready to play, with %n power. You name them next.</numerusform>
            <numerusform>Ready to play, with %n powers. You name them next.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw away what you have done to this map?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from one port to another, or to a sea that is already there. Then drag the sea to where the water is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::MapPage</name>
    <message>
        <source>Or press Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight it on the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the dice after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I roll real &amp;dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let %1 move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, add or remove troops, or change the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or press E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add troops…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powers and rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am the &amp;umpire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concede for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the marches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All are in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the map to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the war diary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the whole combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Buy a transport, for %n point(s)</source>
        <translation>
            <numerusform>Buy a transport, for %n point</numerusform>
            <numerusform>Buy a transport, for %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>First put each power&apos;s troops where they start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space does the next thing, and F1 gives the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does it march?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share out the hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::MapSheet</name>
    <message>
        <source>Let go on another town.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sea cannot be a capital or a resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most %1 powers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::MapView</name>
    <message>
        <source>%1 to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send an empty transport to wait here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let those sent here sail home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On its way to %1. It marches by itself as each go ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the chosen troops here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add troops here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the chosen army here, go by go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is for this player&apos;s eyes alone. Everyone else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest stay behind.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::MusterPage</name>
    <message>
        <source>To the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these generals: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::OpenGame</name>
    <message>
        <source>%1 was moved or deleted while it was open. Galloper has written it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now in this Galloper&apos;s format. The old file is beside it, ending in .bak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program may have changed %1, so Galloper has left it alone. Your game goes on beside it, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::OpponentRow</name>
    <message>
        <source>As the period suggests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its strengths are secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent&apos;s role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are diced around their listed values, and show only as steady, shaken or broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges, in whole zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bows or shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::OrdersEditor</name>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weight must be a number from %1 to 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it can never come up, since other lines take all its cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper orders (*%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the plans&apos; odds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight of each plan, by the side&apos;s role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent works out its orders from the battlefield. These tables tell it how troops fight in a period, and which plans to favour. A built-in one that you change is kept as a copy of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges, fire and melee…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders of your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range in zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these troops have a line already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How troops fight, against 100% for ordinary foot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own orders: the first lines that fit a unit are diced among</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::OwnHands</name>
    <message>
        <source>Hand: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go to hide the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to look at the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold it down to look.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::PhaseRow</name>
    <message>
        <source>The phases of a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to change it, or drag it along the row.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a photo of the miniature here, or click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to crop or change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::PileEditor</name>
    <message>
        <source>Per unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a card into the pile, or click it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card %1. Click to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One copy fewer of card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One copy more of card %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with this battle&apos;s forces</source>
        <translation>
            <numerusform>%n card with this battle&apos;s forces</numerusform>
            <numerusform>%n cards with this battle&apos;s forces</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag cards here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the card to type a number of copies.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::PlanCanvas</name>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bend %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::PlanEditor</name>
    <message>
        <source>The battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My pieces…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones from left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones from edge to edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves that foot take to cross a zone, under your rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what the opponent sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The going in each zone. A red bar is a step that a river bars, and a green arrow is a crossing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair objectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture beneath…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Put that right before you keep the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to a zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zones that horse cross in the time that foot cross one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::PlanWords</name>
    <message>
        <source>The pieces that you own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dealt table uses no more than these. A river needs a bridge or a ford.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Town</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earthworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>River</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stronger position, with a view over woods and towns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover that blocks sight. Horse and vehicles are slow and weak there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover that does not block sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow, and closed to guns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed to all but ships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops cross only by a bridge or ford, but can shoot across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops are faster along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens the nearest straight step across its river.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ships only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow, no guns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near side has nowhere to set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far side has nowhere to set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in a lake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near side cannot reach “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far side cannot reach “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bridge is on no river.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ford is on no river.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That side sets up here, and not along its edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click on the table, drag out its size, or press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw it in one stroke, or press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click on the table, or press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it or its handles. The arrow keys move it, and with Shift they stretch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it or its bends. Space picks a bend for the arrow keys, and + adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it, or move it with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down picks an objective, and the arrow keys move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a piece onto the table. Click one that is there, or press Page Down, to change or name it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::PowersBox</name>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer, strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer, cautious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual forces…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Olive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power needs some foot or horse, and can have at most %1 of each arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ships in that list are left out: a campaign&apos;s ships only carry armies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Its own: %n stand(s)…</source>
        <translation>
            <numerusform>Its own: %n stand…</numerusform>
            <numerusform>Its own: %n stands…</numerusform>
        </translation>
    </message>
    <message>
        <source>Others may join it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Readout</name>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activation</numerusform>
            <numerusform>%n activations</numerusform>
        </translation>
    </message>
    <message>
        <source>Next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a unit (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a unit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes: left, centre or right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring: within the command radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag: with a general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ReportPage</name>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it from the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty it to remove the sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not over after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) joined the card that is showing.</source>
        <translation>
            <numerusform>%n photo joined the card that is showing.</numerusform>
            <numerusform>%n photos joined the card that is showing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) placed by the time of taking.</source>
        <translation>
            <numerusform>%n photo placed by the time of taking.</numerusform>
            <numerusform>%n photos placed by the time of taking.</numerusform>
        </translation>
    </message>
    <message>
        <source>With backs, for duplex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A write-up of the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards to cut out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticks, counters, army cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roster sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules on one page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poker size, 63 × 88 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small, 45 × 63 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chits, 24 × 24 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Galloper&apos;s sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add photos…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back through it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One HTML file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step log, as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print at 100%, and flip on the long edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages. Save them as a PDF, and print that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where shall the folder of pictures go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter starts a new line, and Ctrl+Enter keeps the note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the cards of absent units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units that have been lost, or have yet to arrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-page summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story and its appendix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To change a sentence, note or photo, click it, or reach it with the arrow keys and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One picture, for a forum or a chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to post…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a forum, as BBCode…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole series of battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste it into your post, then upload the numbered pictures from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste it into your post.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The war diary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map for each player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print of the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a blog, as HTML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Reserve</name>
    <message>
        <source>+ New general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare generals: make one, then drag him to a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare generals: drag one to a side or a command. Double-click any general to change him.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::RoomDisplay</name>
    <message>
        <source>For the room</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Roster</name>
    <message>
        <source>next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advance to the bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes effect when the unit is next activated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giving it uses an activation, and ticks the unit off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength points, of %1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole unit was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards turned since then stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody: he carries on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deputy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from the reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody: the post stays empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cleared at the turn&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What has befallen him?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who takes over?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deputy&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deputy of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves %1 without a general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beyond the radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::RosterModel</name>
    <message>
        <source>strength %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to bring it on now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click its name to tick it off, a dot for a loss, or its symbol for states and more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may hide troops, or nothing. Reveal it when your troops can see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will deploy under markers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::RulePicker</name>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::RuleShelf</name>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::RulesBox</name>
    <message>
        <source>By rated generals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towns to win, of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power sees only what is near its troops and towns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loser falls back to a friendly town, and not to its capital.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other number…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry stands&apos; figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry stands&apos; figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generals&apos; ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty transports are ready at any coast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: give at most %2 numbers, each from 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::SavedGameModel</name>
    <message>
        <source>A campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended in turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n linked battle(s)</source>
        <translation>
            <numerusform>%1: %n linked battle</numerusform>
            <numerusform>%1: %n linked battles</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to hide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1 copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy that has gone furthest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another copy has gone further</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioBar</name>
    <message>
        <source>End the battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioEditor</name>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the bottom of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army that is exhausted loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The briefing, for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objectives…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under any rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its secret briefing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points that win at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinforcements…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any army…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% from the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% from the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the player likes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up then proposes a last turn that gives a unit about so many moves under the chosen rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At an arrow on the battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, with ; between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or % of the units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where (several are diced for)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that each unit should get, under any rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra turns at most, diced in secret</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioRow</name>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who has which part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario, your part in it, and an enemy from your saved armies for Galloper to command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: just a battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper scenarios (*%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::ScoreBoard</name>
    <message numerus="yes">
        <source>%n town(s)</source>
        <translation>
            <numerusform>%n town</numerusform>
            <numerusform>%n towns</numerusform>
        </translation>
    </message>
    <message>
        <source>conceded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to come</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) free</source>
        <translation>
            <numerusform>%n ship free</numerusform>
            <numerusform>%n ships free</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::SecretBox</name>
    <message>
        <source>Play %1&apos;s blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the command that is being activated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is within %1&quot; of %2, and so immune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card says what it must do: a King attack, a Queen hold, a Jack retreat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no need to look until you would like to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to look at your card</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::SequelForm</name>
    <message>
        <source>The next battle, with the survivors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost strength points that come back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Honour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroyed units come back too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change whatever you like. A unit with a strength of 0 is gone. An honour is this battle&apos;s name, which the unit carries from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) is back at his post after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up the next battle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::SettingsPanel</name>
    <message>
        <source>Grades of general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the top card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll, draw a few, and play one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal a hand, then roll for the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay for actions from a hidden hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One, shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until a joker, or the last card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One go for each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides take it in turns to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll off for the first go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its commander&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s command level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker reshuffles only its own pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jokers or stop cards needed to end the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taming runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap a run at so many cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diminish each card of a run, to a floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>announce at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs are measured in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each card needs a roll against the general&apos;s target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit&apos;s own general rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may act again, at a harder target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations a turn at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the target each time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is wasted once every unit has acted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactic cards: King, Queen and Jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit with a general needs no card or roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only units beyond the command radius roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delayed orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it plays; left empty, Galloper says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars
from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added
to cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low
copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High
copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The designer&apos;s scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens a side, each pulling an undrawn card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag a unit that is idle for so many turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side is exhausted on losing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of its strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ferocity table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A countdown by event sticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the events…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chance deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Queen of Spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshuffle it after every draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunders, from a secret card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo: Galloper holds and plays the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Court cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that a side may hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshuffle the pack every turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Immune within, in inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forced attack needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forced retreat needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus cards are shared out among the generals&apos; piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States that a unit can be in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <comment>as in D6</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleared by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cleared at the turn&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a state, such as disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command has its own pile and hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll so far under the level draws a third card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is dealt to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jokers in the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces are high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and picks who acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a unit may try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add something to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space tries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results, by how much the roll beats its target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This total is a blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of the blunder die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average dice: 2, 3, 3, 4, 4, 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command rolls for itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The general adds a bonus by his grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice may be added together, up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A go that was kept has fewer dice, by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each commander rolls a die by his grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning a card costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit that acts on it costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points come in rounds of at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loser has the same points afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total of the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die on its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card from the side&apos;s pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at or over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at or under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its general&apos;s rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unit&apos;s target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failure stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only that unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commander&apos;s failure ends the side&apos;s go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each time is harder by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harder by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each go is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sides at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts as activating the units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it in turns: a side, command or unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a hand: play one card, draw another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal everyone a card, and call them in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for points, and spend them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a handful, and read each die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both roll: the winner spends the difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test unit after unit, until one fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How units are activated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of
his die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be spent on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What its name says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An undrawn card, now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawn card again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit, after the end card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add something to spend it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step makes a unit&apos;s tests harder by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test that is passed takes a step off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its limit it makes a kept token called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So many of its cards in a row draw a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By a card or a roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a counter, such as nightfall, pins or flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phase&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reminder, shown as it is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides share each phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side plays them all, then the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units may act again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn is started by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides by turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever finished first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner of a roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A commander&apos;s grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes no difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives him his own die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives him a bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner chooses who goes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warn of long runs or waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goes waited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activations in 3 goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders and pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May be
kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of
turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add an order to choose when a card comes up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a modifier, such as distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifier %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units of type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, quality or tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add targets for some units; the first row that fits counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or until every unit has acted once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here down, the settings hold in every phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit acts only once, until it is fresh again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is played by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side&apos;s board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pile is dice in a bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several units may act as one group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group may be of any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initiative: its holder says who acts next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers that differ by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such a die is called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a name for some faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units have none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But no more than one for each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die must show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit&apos;s own target is called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a pool, and place its dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice in a bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit acts once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll for the first go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides start by turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first to finish starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll each turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side plays every phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs capped at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units with a general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice of orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A morale test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost units leave the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle units are flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhaustion at %1/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 is the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sides at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has its own numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who goes next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generals and orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck and friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses and counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle and its sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is switched on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a number for one side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice
bought</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add an ability to place dice on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once, if clicked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has one go a turn: no dice keep the go or end the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to go again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to end the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent
sets it if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <comment>the opponent sets a modifier</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent&apos;s
moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::SetupPage</name>
    <message>
        <source>As the lists suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. How are turns taken?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>− Remove a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Who is fighting?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules, if you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Your battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find rules by the name of a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It picks the units&apos; symbols, the chance deck, and how the opponent fights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2, battle %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battlefield needs mending. Edit it, to see where.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::SideBox</name>
    <message>
        <source>%1+ on a D%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commander</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the army</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in the deck, from the next shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or drop an army list here, or click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activations a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s)</source>
        <translation>
            <numerusform>%1 of %n unit</numerusform>
            <numerusform>%1 of %n units</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays it, for the table and the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troops that you have not seen yet are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::SideSetup</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: type a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, or a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or just a number of units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s ally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allied with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper commands this side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In reserve: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more type(s) assumed</source>
        <translation>
            <numerusform>%n more type assumed</numerusform>
            <numerusform>%n more types assumed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::Stage</name>
    <message>
        <source>The deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::StickTable</name>
    <message numerus="yes">
        <source>%1&apos;s sticks: %n point(s)</source>
        <translation>
            <numerusform>%1&apos;s sticks: %n point</numerusform>
            <numerusform>%1&apos;s sticks: %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::StudiesView</name>
    <message>
        <source>Cancel (%1%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have no numbered cards whose values and copies could be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decks of about this size that come nearest, with the fewest long runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to 1, with a run of %2 cards or more in %3 of turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use in this battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty turns, dealt apart from your battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations a turn, %1, exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations a turn, %1, estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations a turn: %1 %2, %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::StudyPage</name>
    <message>
        <source>Campaigns under each rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cure works?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is one standard error either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beaten islander must cross the sea again, and the designer offered three cures. Here the computer plays both sides, on this campaign&apos;s map and with its numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of wins for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::TableForm</name>
    <message>
        <source>+ Add a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::TablePage</name>
    <message>
        <source>&amp;Next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll &amp;dice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note for next &amp;time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I turn real &amp;cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I roll real d&amp;ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep turning until somebody may act</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;hands at once (solo play)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gather and &amp;reshuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle the &amp;undrawn cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Di&amp;scard a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;pend a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card that is showing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top card of the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token can be spent now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commanders and &amp;rosters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Odds of the next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown whenever this battle is opened. Empty it to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black still has two units to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>(%n more)</source>
        <translation>
            <numerusform>(%n more)</numerusform>
            <numerusform>(%n more)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dra&amp;w a chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Match a real chance card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking back: card %1 of %2. Page Up and Page Down step through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;display for the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Real cards and dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;otes, photos and dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ho&amp;use rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop one here, or paste one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the &amp;phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the dice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The briefing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing alone? Galloper can command the enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a solo battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galloper still rolls for reinforcements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a &amp;battlefield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move troops by keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::TopBar</name>
    <message>
        <source>Battles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to rename the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Trial</name>
    <message>
        <source>Trial deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s) for %1</source>
        <translation>
            <numerusform>%n activation for %1</numerusform>
            <numerusform>%n activations for %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns under these rules are so long that one is likely never to end. Make the end of a turn easier to reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations a turn: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start of a long turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::UnitList</name>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the muster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::UnitModel</name>
    <message>
        <source>Drag to move it, or double-click to change it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::UnitSlip</name>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another state…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an order…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bigger loss, or one in an earlier turn…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the unit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section of the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Viewer</name>
    <message>
        <source>You are looking back. Go back to the present to play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>galloper::WorkshopPage</name>
    <message>
        <source>Galloper rule sets (*%1 *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Based on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule set&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use in this battle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend, marked in yellow</source>
        <translation>
            <numerusform>%n thing to mend, marked in yellow</numerusform>
            <numerusform>%n things to mend, marked in yellow</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was imported, but needs mending. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the rule set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this rule set?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept among your own rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin. Battles that use it keep their own copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>The bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After Bob Cordery&apos;s pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card for every unit and no roll, like drawing order dice from a bag. Every unit acts once a turn, in an order that nobody knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>John of The Ferrymen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll against your command level, draw one, two or three section cards, and play one. A good commander has more to choose from. Made for solo play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order units on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order units in the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order units on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exceptional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fifty-two ordinary cards, each activating one unit of its colour. A small army finishes early and must watch the rest go by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck for each general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card of its commander&apos;s own small deck. A good general has more 3s, and a poor one more 1s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very poor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Maurice, from Anibal Invictus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay for each action from a hidden hand, or play a card for its event. Bold actions cost more and draw less, so every attack runs out of breath.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>March</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your units shakes off its disorder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoke drifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One enemy unit cannot shoot on its next go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your units ignores rough ground this go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost courier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy shows you one card from his hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady, there!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll one of your morale tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your units moves half as far again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh cartridges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your units fires at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One enemy unit must turn to face its flank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow me!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your units charges at once, with +1 in the melee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Massed guns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All your artillery fires at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rally to the colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your units regains a strength point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One enemy unit falls back half a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides simply take goes in order. For games that want only the roster, the dice and the record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered cards, by army size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kaptain Kobold, 2019, after Bob Cordery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each card moves about half of its side&apos;s army, so the deck suits a skirmish or a great battle, and armies of unequal size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered cards, by general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bob Cordery, 2014</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered cards in which a better commander holds higher numbers. Both sides act equally often, but the abler does more with each card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered cards, thinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bob Cordery, 2014; thinned by Bluebear Jeff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good commander takes low cards out of the pile, and a poor one loses high cards. Everyone keeps the same numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Great</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bob Cordery, 2014, after John of The Ferrymen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has its own pile and the sides alternate, so there are no runs. Only the size of each go and the length of the turn are left to chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered cards, 2 to 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first form of the numbered deck. A wider spread of numbers and two jokers make for wilder swings of fortune.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a card: its colour says who acts, and its number how many units. Nobody knows when the joker will end the turn. The simplest place to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The activation pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bob Cordery, 2010</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit puts a card in the pack. On each card its side rolls a die to activate one unit, and a good commander needs less than a poor one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three grades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards to build with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry of this side add 1 to their next melee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry of this side add half a move to their next charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery of this side add 1 to their next shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side&apos;s units may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side&apos;s units may shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fight every combat that is in contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side&apos;s shaken units may try to rally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card for each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit acts when its own card comes up. A stop card ends the turn early, so about half the units miss out, and you never know which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit of this side may move twice as far on its next activation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra volley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit of this side fires at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand of units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jim Wright, 2010</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side is dealt half its units and plays them in the order it likes. The rest come one at a time, for as long as the commander&apos;s luck holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The enemy gives one of your units its next order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dust storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ranges are halved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noonday heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units on foot move at half speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The river is up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fords cannot be crossed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dust on the horizon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A waiting unit comes on now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A local guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit crosses rough ground at full speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit ignores a retreat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jammed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One gun or machine gun may not fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baggage stampedes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your pack animals bolt one move in a random direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry wells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All your morale tests are one worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All musketry is at half effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifting smoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can see further than one infantry move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy going</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guns and wagons move at half speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the sound of the guns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh limbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One battery may fire twice in one go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drums strike up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll one morale test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courier unhorsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command furthest from its commander may not advance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headstrong squadrons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cavalry nearest the enemy must move towards him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cartridges run low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One infantry unit that has fired does so at half effect from now on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No aircraft may fly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground mist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can see further than short range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles off the road move at half speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reserve is released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guns on call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire one extra barrage from off the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one air strike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not call for artillery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your vehicles may not move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unit nearest the enemy takes one artillery attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample ferocity table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meeting engagement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnaissance in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Major offensive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All-out assault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed the tide: one unit arrives late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seasick: one unit may not move in turn 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rum issue: re-roll one morale test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship guns landed: one more barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smugglers: one unit ignores rough ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal lamps: repeat one order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat party: one unit enters on a flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea fog: deploy one unit hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old hands: raise one unit a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feint up the coast: delay an enemy reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dawn landing: take the first move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naval gunfire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camp fever: one unit starts a point down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong road: one unit starts in reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shell dump: one more barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay day: re-roll one morale test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh survey: one unit may move again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volunteers: raise one unit a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early start: one unit deploys a move forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pioneers: clear one obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balloon aloft: the enemy deploys first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp staff: re-roll one fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stolen march: the enemy loses one asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bogged guns: they may not move in turn 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damp stores: no long-range fire in turn 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marksmen: the enemy loses one officer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A poacher: ignore one wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abatis: place one obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep shelters: re-roll one depletion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long service: raise one unit a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range marks: re-roll one barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deserter talks: see the enemy reserves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves close up: one unit arrives early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured orders: move one objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hasty works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chiefs quarrel: one unit starts in reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poor grazing: one horse unit starts a point down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remounts: one horse unit may move again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feast: re-roll one morale test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outriders: see one hidden unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burnt bridge: place one obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blood feud: re-roll one charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night ride: one unit deploys a move forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convoy taken: the enemy loses one asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False camp: redeploy two units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clans rise: add one horse unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed the tide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit arrives late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seasick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit may not move in turn 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rum issue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll one morale test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship guns landed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one more barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smugglers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit ignores rough ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal lamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeat one order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit enters on a flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deploy one unit hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raise one unit a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feint up the coast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delay an enemy reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dawn landing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the first move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camp fever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit starts a point down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit starts in reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shell dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fresh survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit may move again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit deploys a move forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pioneers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear one obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balloon aloft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy deploys first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp staff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll one fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stolen march</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy loses one asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bogged guns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they may not move in turn 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damp stores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no long-range fire in turn 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marksmen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the enemy loses one officer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A poacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignore one wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abatis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place one obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep shelters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll one depletion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll one barrage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deserter talks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>see the enemy reserves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves close up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one unit arrives early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move one objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chiefs quarrel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poor grazing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one horse unit starts a point down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remounts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one horse unit may move again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A feast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outriders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>see one hidden unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burnt bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blood feud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-roll one charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night ride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convoy taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False camp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redeploy two units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clans rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add one horse unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shaken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of ammunition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wet bowstrings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All shooting is one worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ill omens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banners on the ridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A champion steps out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit rolls one melee again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty quivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your units may not shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot blood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unit nearest the enemy advances a full move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of One Page Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Chain of Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five dice say which teams, sections and leaders may act. Fives are saved up for a token, and sixes keep the go or end the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junior leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senior leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders on two dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Black Powder and Warmaster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each general rolls for his units one by one. The lower the roll, the more moves. One failure ends his orders, and a 12 is a blunder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit retires one move, still facing the enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit stands, and may not shoot this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Veer left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit wheels to its left and makes half a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Veer right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit wheels to its right and makes half a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit goes straight ahead for one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit makes two moves at the nearest enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far from its general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close to the enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card dealt to each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Savage Worlds and Fistful of Lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit is dealt an ordinary card, and they act from the ace down. Everyone can see the order of play. A joker acts when it likes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impetus and a sequence deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Piquet and Field of Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides roll, and the winner spends the difference on turning his own cards and acting on them. A poor commander has more idle cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foot advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horse advance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guns limber up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infantry may shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bombardment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery may shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close with them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any unit in contact may fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any unit may turn, change formation or make half a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady the ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any unit may try to rally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaders and flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Sharp Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each general has a card, worth his stars. Flags are kept, to add an activation, to interrupt, or to move stragglers once the end card has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unspent flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damp powder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last unit of this side to act shoots at half effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A twisted ankle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of this side&apos;s generals may not move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sunken lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit of this side finds cover where it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rousing cheer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stray livestock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of this side nearest to a building loses its next move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Bolt Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die in the bag for every unit. When yours comes out, pick a unit and one of six orders. A pinned unit must pass a test first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays where it is, and shoots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It makes one move, and may shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It makes two moves, or assaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lie in wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may shoot at an enemy that moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tries to shake off its pins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is harder to hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, shoot, melee, morale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional, as in most rule books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides roll for the first go. Each then plays four phases with all its units, and Galloper keeps the place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charges first, then all other moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each unit with a target may shoot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test each unit that has had losses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command pips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of DBA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a die for your points. Each moves a unit or a group, and costs double far from the general. A run of ones can lose a battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat your last card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of To the Strongest!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit acts on any card but an ace, and again whenever it beats its last card. A failure ends its command&apos;s go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One, two or three dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Song of Blades and Heroes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose how many dice a unit risks. Each that passes is an action, but two failures end your go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near a leader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act until you fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Lion Rampant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a unit and roll two dice to move, shoot or attack. Go on as long as you pass. The first failure hands the go to the enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>routing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A convoy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The escort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The raiders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A meeting engagement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The southern army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your scouts think that the farm is the easier prize. Take it early, and make them come to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The northern army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever has the hill sees the whole field. Do not let them have both it and the crossroads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rearguard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pursuers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every turn counts. Go round whatever you need not fight: the pass is what matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rearguard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make them deploy, then slip away to the next position. Only the pass must be held to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A late relief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The besiegers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike before the relief comes, and keep an eye on both flanks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ridge to hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crest and either knoll will be enough. There is no need to attack everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No help is coming. Keep something in hand, to win back whatever you lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A river crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter of your force is still marching to the sound of the fighting. Hold the village until it comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountain pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West knoll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East knoll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted. Whoever finished first starts the next turn. Switch on the initiative to play in the manner of Pulp Alley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each 12 inches from its general</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each strength point lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice on a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Saga</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll a die for each unit, and spend them on activations or lay them on your board. Dice left there can be used later, some in the enemy&apos;s go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Common</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two more dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll two more dice at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard blows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit adds two dice to its attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit ignores the first hit of a melee or a volley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One unit falls back a short move before it is charged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Rocket&apos;s Red Glare, from Kaptain Kobold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick and slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Five Parsecs from Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first side rolls a die for each unit, and shares them out. Those that roll low act before the enemy, and the rest after him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units with a low enough die act now, or wait for their moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its units act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units that have not acted do so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, centre and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of Battle Cry, Memoir &apos;44 and Commands &amp; Colors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side keeps a secret hand of section cards. Play one to order units on the left, in the centre or on the right, and draw another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order every unit on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order every unit in the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order every unit on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both flanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order two units on the left, and two on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order one unit in each section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the manner of TooFatLardies, from Anibal Invictus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ambush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column is strung out along a road when the woods beside it come alive. The way ahead is blocked, and the baggage is at the rear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close up, and get on to the lone hill. With that and the baggage, you need not force the gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ambushers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A party has worked round behind them. Pin the head of the column, and fall on its tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baggage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lone Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raven Crag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Moss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox Covert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Acre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A breakout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army is trapped in a corner, with a thin cordon between it and home. It must cut its way out before the ring closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trapped army</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cannot be strong at every way out. Take any two of the three places, and you are through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cordon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pursuit is close behind them. Give ground if you must, but never lose two places at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beacon Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Alder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stony Ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barley Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A convoy has halted, for raiders are across its road. The wagons stay where they are until the way is clear. The escort must open the road, and guard them while it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the wagons, and take the defile or the toll house. Leave a guard: more raiders are about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need not win a battle. Keep the road shut until dark, or slip through the woods to the wagons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toll house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crow Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flank march</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army has dug in before its camp, with a marsh across part of its front. Fewer of the enemy are in sight than its scouts had counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A third of your force is marching round your right. Keep their eyes on the redoubt until it falls on the camp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of them must be somewhere. Keep a reserve, and do not leave the camp empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redoubt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pine Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hill between two armies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two armies have camped on either side of a great hill, and neither can see what the other is doing. The summit will win the day, unless a camp is lost for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they reach the top first, do not batter at it. Go round, for their camp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get on to the hill before they do, but leave enough to hold the camp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South camp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North camp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Great Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Netherby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two armies on the march run into each other at a crossroads. Any two of the farm, the crossroads and the hill will win the day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raiders have come ashore at dawn, after grain and cattle. The alarm is out, and the country is rising against them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be quick: they grow stronger by the hour. Seize both the granary and the herds, and do not lose the boats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The militia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half your force is still gathering. Save one prize, and then make for their boats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Granary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Herds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salt Marsh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beaten army is getting away through the pass, and a few must buy it time. A stream with a bridge and two fords lies across the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold Beck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheep Ford</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey Fell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A garrison is cut off round a walled farm, and nobody knows when help will come. The besiegers mean to be inside before it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly half your force is with the relief. Hold the farm, and win back the orchard or the mill when it comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mill Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army stands on a long ridge, across the only good road. It has too few troops to be strong everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long Ridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hanger Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The river can be crossed only at the bridge and the ford. The defenders hold the bank beyond each, and the village behind them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threaten both crossings, and force one. More of the enemy are on their way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Willow Copse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A village to storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A village blocks the line of march, and its garrison has had a night to make it ready. It must be taken house by house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stormers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work up through the orchard and the fields, and shoot before you go in. Take one strongpoint at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help is on the road behind you. Make them pay for the first houses, and hold the rest until it comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Church</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Market</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
