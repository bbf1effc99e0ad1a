<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Too few arguments. The call is: %1</source>
        <translation>Il manque des arguments. Syntaxe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argument inattendu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 attend un entier de %2 à %3, pas «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Afficher en JSON.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>sortie standard</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>écriture impossible</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>La même graine donne le même résultat.</translation>
    </message>
    <message>
        <source>--seed takes a whole number of 0 or more, not &apos;%1&apos;.</source>
        <translation>--seed attend un entier positif ou nul, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>How many threads; every core by default. The result is the same.</source>
        <translation>Nombre de threads&#xa0;; tous les cœurs par défaut. Le résultat est le même.</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not one of: %3.</source>
        <translation>--%1&#xa0;: «&#xa0;%2&#xa0;» ne figure pas parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>a4 or letter. By default, the country&apos;s usual size.</source>
        <translation>a4 ou letter. Par défaut, le format habituel du pays.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not gun, cav N or inf N, with N from 1 to %3.</source>
        <translation>--%1&#xa0;: «&#xa0;%2&#xa0;» n&apos;est ni gun, ni cav N, ni inf N, avec N de 1 à %3.</translation>
    </message>
    <message>
        <source>--%1 needs an army of at least one stand and at most %2 parts, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation>--%1 attend une armée d&apos;au moins un socle et d&apos;au plus %2 éléments, comme &quot;gun, cav 4, inf 8&quot;.</translation>
    </message>
    <message>
        <source>Its stands and batteries, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation>Ses socles et batteries, comme &quot;gun, cav 4, inf 8&quot;.</translation>
    </message>
    <message>
        <source>The same, for the defender.</source>
        <translation>De même, pour le défenseur.</translation>
    </message>
    <message>
        <source>What figures and hits are multiplied by in the score.</source>
        <translation>Le multiplicateur des figurines et des touches dans le score.</translation>
    </message>
    <message>
        <source>Hits dealt</source>
        <translation>Touches infligées</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>How many campaigns to play.</source>
        <translation>Nombre de campagnes à jouer.</translation>
    </message>
    <message>
        <source>Where a loser goes: capital or resource.</source>
        <translation>Où va le vaincu&#xa0;: capital ou resource.</translation>
    </message>
    <message>
        <source>Alpha starts with an army on the mainland.</source>
        <translation>Alpha commence avec une armée sur le continent.</translation>
    </message>
    <message>
        <source>The most transports that Alpha gains, or unlimited.</source>
        <translation>Le maximum de transports qu&apos;obtient Alpha, ou unlimited.</translation>
    </message>
    <message>
        <source>generals or groups.</source>
        <translation>generals ou groups.</translation>
    </message>
    <message>
        <source>hits or strength.</source>
        <translation>hits ou strength.</translation>
    </message>
    <message>
        <source>A map file of your own.</source>
        <translation>Votre propre fichier de carte.</translation>
    </message>
    <message>
        <source>Play that many under the original rule, under each cure, and under all three.</source>
        <translation>En jouer autant avec la règle d&apos;origine, avec chaque remède, puis avec les trois.</translation>
    </message>
    <message>
        <source>--games is missing: say how many campaigns to play.</source>
        <translation>Il manque --games&#xa0;: indiquez le nombre de campagnes à jouer.</translation>
    </message>
    <message numerus="yes">
        <source>%n campaign(s)</source>
        <translation>
            <numerusform>%n campagne</numerusform>
            <numerusform>%n campagnes</numerusform>
        </translation>
    </message>
    <message>
        <source>A built-in id or a rules file.</source>
        <translation>Un identifiant intégré ou un fichier de règles.</translation>
    </message>
    <message>
        <source>The .pdf file to write.</source>
        <translation>Le fichier .pdf à écrire.</translation>
    </message>
    <message>
        <source>poker (the default), small or chit.</source>
        <translation>poker (par défaut), small ou chit.</translation>
    </message>
    <message>
        <source>Follow each page with its backs, for duplex printing.</source>
        <translation>Faire suivre chaque page de ses dos, pour le recto verso.</translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf.</source>
        <translation>-o attend un fichier dont le nom finit par .pdf.</translation>
    </message>
    <message>
        <source>these rules have no cards</source>
        <translation>ces règles n&apos;ont pas de cartes</translation>
    </message>
    <message>
        <source>--%1 takes a value for Red and one for Black.</source>
        <translation>--%1 attend une valeur pour Rouge et une pour Noir.</translation>
    </message>
    <message>
        <source>--postures takes two of attack, neutral and defend, not &apos;%1&apos;.</source>
        <translation>--postures attend deux valeurs parmi attack, neutral et defend, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Red&apos;s sticks: a CSV file, a spreadsheet or a saved army.</source>
        <translation>Les bâtonnets de Rouge&#xa0;: fichier CSV, classeur ou armée enregistrée.</translation>
    </message>
    <message>
        <source>Black&apos;s sticks.</source>
        <translation>Les bâtonnets de Noir.</translation>
    </message>
    <message>
        <source>Red&apos;s and Black&apos;s, such as attack,defend.</source>
        <translation>Celles de Rouge et de Noir, comme attack,defend.</translation>
    </message>
    <message>
        <source>The two dice as they fell, such as 6,4.</source>
        <translation>Le résultat des deux dés, comme 6,4.</translation>
    </message>
    <message>
        <source>A ferocity table in place of the sample.</source>
        <translation>Une table d&apos;intensité à la place de l&apos;exemple.</translation>
    </message>
    <message>
        <source>Give the exact odds in place of one countdown.</source>
        <translation>Donner les probabilités exactes au lieu d&apos;un seul prélude.</translation>
    </message>
    <message>
        <source>--postures is missing: give one for each side, such as attack,defend.</source>
        <translation>Il manque --postures&#xa0;: donnez-en une par camp, comme attack,defend.</translation>
    </message>
    <message>
        <source>List the built-in rule sets, or print one as a rules file.</source>
        <translation>Lister les règles intégrées, ou en afficher une comme fichier de règles.</translation>
    </message>
    <message>
        <source>Deal some turns.</source>
        <translation>Distribuer quelques tours.</translation>
    </message>
    <message>
        <source>Run cards that were turned on a real table.</source>
        <translation>Rejouer des cartes retournées sur une vraie table.</translation>
    </message>
    <message>
        <source>Print the summary of a battle or campaign.</source>
        <translation>Afficher le résumé d&apos;une bataille ou d&apos;une campagne.</translation>
    </message>
    <message>
        <source>Give one turn&apos;s odds, exact where they can be.</source>
        <translation>Donner les probabilités d&apos;un tour, exactes si possible.</translation>
    </message>
    <message>
        <source>Estimate one turn&apos;s odds by playing many.</source>
        <translation>Estimer les probabilités d&apos;un tour en en jouant beaucoup.</translation>
    </message>
    <message>
        <source>Show how an army list is read.</source>
        <translation>Montrer comment une liste d&apos;armée est lue.</translation>
    </message>
    <message>
        <source>Write a deck as a PDF, to print and cut.</source>
        <translation>Écrire un paquet en PDF, à imprimer et découper.</translation>
    </message>
    <message>
        <source>Draw event sticks for who attacks, or give the odds.</source>
        <translation>Tirer les bâtonnets pour savoir qui attaque, ou donner les probabilités.</translation>
    </message>
    <message>
        <source>Give the exact odds of a campaign&apos;s combat.</source>
        <translation>Donner les probabilités exactes d&apos;un combat de campagne.</translation>
    </message>
    <message>
        <source>Have the computer play campaigns against itself.</source>
        <translation>Faire jouer des campagnes à l&apos;ordinateur contre lui-même.</translation>
    </message>
    <message>
        <source>%1 See &apos;%2 --help&apos;.</source>
        <translation>%1 Voir «&#xa0;%2 --help&#xa0;».</translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. These need no display, and each has --help:</source>
        <translation>Une table de cartes pour le jeu de guerre avec figurines. Ces commandes se passent d&apos;écran, et chacune accepte --help&#xa0;:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a subcommand nor a file.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est ni une sous-commande ni un fichier.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Aucun écran où ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>Afficher en CSV.</translation>
    </message>
    <message>
        <source>Choose either --json or --csv.</source>
        <translation>Choisissez soit --json, soit --csv.</translation>
    </message>
    <message>
        <source>How many turns to play.</source>
        <translation>Nombre de tours à jouer.</translation>
    </message>
    <message>
        <source>--turns is missing: say how many turns to deal.</source>
        <translation>Il manque --turns&#xa0;: indiquez le nombre de tours à distribuer.</translation>
    </message>
    <message>
        <source>Save the battle. A file that is already there is kept as FILE.bak.</source>
        <translation>Enregistrer la bataille. Un fichier déjà présent est conservé sous FILE.bak.</translation>
    </message>
    <message>
        <source>--save needs a file name.</source>
        <translation>--save attend un nom de fichier.</translation>
    </message>
    <message>
        <source>How many turns to deal. 0 saves a battle that is ready to start.</source>
        <translation>Nombre de tours à distribuer. 0 enregistre une bataille prête à commencer.</translation>
    </message>
    <message>
        <source>A file of cards such as &quot;Red 4, B3, 5H, Joker&quot;, or - for standard input.</source>
        <translation>Un fichier de cartes comme &quot;Red 4, B3, 5H, Joker&quot;, ou - pour l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>a list of cards cannot say what happened under these rules, in which cards are not simply turned. Enter real cards in the window instead.</source>
        <translation>une liste de cartes ne peut pas décrire la partie avec ces règles, où l&apos;on ne fait pas que retourner les cartes. Saisissez plutôt les vraies cartes dans la fenêtre.</translation>
    </message>
    <message>
        <source>A saved battle or campaign.</source>
        <translation>Une bataille ou campagne enregistrée.</translation>
    </message>
    <message>
        <source>-o names the battle itself, which would be lost.</source>
        <translation>-o désigne la bataille elle-même, qui serait perdue.</translation>
    </message>
    <message>
        <source>%1: line %2 was cut short. Everything before it was read.</source>
        <translation>%1&#xa0;: la ligne %2 est tronquée. Tout ce qui précède a été lu.</translation>
    </message>
    <message>
        <source>A typed list, a spreadsheet or an army builder&apos;s file; - is standard input.</source>
        <translation>Une liste saisie, un classeur ou le fichier d&apos;un éditeur d&apos;armées&#xa0;; - pour l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>La feuille d&apos;un classeur, par nom ou numéro.</translation>
    </message>
    <message>
        <source>there is no sheet &apos;%1&apos;</source>
        <translation>il n&apos;y a pas de feuille «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so column %1 was used.</source>
        <translation>aucune colonne ne contient clairement les noms des unités&#xa0;; la colonne %1 a été prise.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Ignoré&#xa0;: %1</translation>
    </message>
    <message>
        <source>--%1 gives %2 values for %3 sides. Give one for each side, or one for all.</source>
        <translation>--%1 donne %2 valeurs pour %3 camps. Donnez-en une par camp, ou une pour tous.</translation>
    </message>
    <message>
        <source>--%1 means nothing to the rule set %2.</source>
        <translation>--%1 n&apos;a pas de sens pour la règle %2.</translation>
    </message>
    <message>
        <source>no such file, and no built-in rule set. The built-in sets are: %1</source>
        <translation>ni fichier ni règle intégrée de ce nom. Les règles intégrées sont&#xa0;: %1</translation>
    </message>
    <message>
        <source>How many sides, from 2 to 4.</source>
        <translation>Nombre de camps, de 2 à 4.</translation>
    </message>
    <message>
        <source>The numbered cards&apos; values, such as 2-6.</source>
        <translation>Les valeurs des cartes numérotées, comme 2-6.</translation>
    </message>
    <message>
        <source>Copies of each value, such as 4 or 4,6.</source>
        <translation>Exemplaires de chaque valeur, comme 4 ou 4,6.</translation>
    </message>
    <message>
        <source>Jokers or stop cards in each pile.</source>
        <translation>Jokers ou cartes Stop par pioche.</translation>
    </message>
    <message>
        <source>Cap runs at this many cards.</source>
        <translation>Plafonner les séries à ce nombre de cartes.</translation>
    </message>
    <message>
        <source>Diminish runs, to a floor of 0 or 1.</source>
        <translation>Rendre les séries dégressives, jusqu&apos;à un plancher de 0 ou 1.</translation>
    </message>
    <message>
        <source>The pack&apos;s scale: four, five or three.</source>
        <translation>L&apos;échelle du paquet&#xa0;: four, five ou three.</translation>
    </message>
    <message>
        <source>Add the chance deck: each-turn or on-trigger.</source>
        <translation>Ajouter le paquet d&apos;aléas&#xa0;: each-turn ou on-trigger.</translation>
    </message>
    <message>
        <source>Add blunders, played by Galloper: aces or court-cards.</source>
        <translation>Ajouter les bévues, jouées par Galloper&#xa0;: aces ou court-cards.</translation>
    </message>
    <message>
        <source>The sides of the command die.</source>
        <translation>Les faces du dé de commandement.</translation>
    </message>
    <message>
        <source>Units on each side, such as 10,8. A list goes red, black, blue, green.</source>
        <translation>Unités par camp, comme 10,8. Dans l&apos;ordre&#xa0;: rouge, noir, bleu, vert.</translation>
    </message>
    <message>
        <source>Each commander&apos;s grade, such as good,poor.</source>
        <translation>La classe de chaque commandant, comme good,poor.</translation>
    </message>
    <message>
        <source>--sides: the rule set %1 is for at most %2 sides.</source>
        <translation>--sides&#xa0;: la règle %1 admet au plus %2 camps.</translation>
    </message>
    <message>
        <source>--scale: &apos;%1&apos; is not one of: %2.</source>
        <translation>--scale&#xa0;: «&#xa0;%1&#xa0;» ne figure pas parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--grades: &apos;%1&apos; is not one of: %2.</source>
        <translation>--grades&#xa0;: «&#xa0;%1&#xa0;» ne figure pas parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s general</source>
        <translation>Général %1</translation>
    </message>
    <message>
        <source>A built-in id or a rules file, to print as a rules file.</source>
        <translation>Un identifiant intégré ou un fichier de règles, à afficher comme fichier de règles.</translation>
    </message>
    <message>
        <source>--%1 needs a rule set to adjust.</source>
        <translation>--%1 demande une règle à ajuster.</translation>
    </message>
    <message>
        <source>this list holds %1 armies. Give each side a file of its own</source>
        <translation>cette liste contient %1 armées. Donnez à chaque camp son propre fichier</translation>
    </message>
    <message>
        <source>Choose either --units or --armies.</source>
        <translation>Choisissez soit --units, soit --armies.</translation>
    </message>
    <message>
        <source>The sides&apos; names, such as British,Zulus.</source>
        <translation>Les noms des camps, par exemple Britanniques,Zoulous.</translation>
    </message>
    <message>
        <source>Each side&apos;s saved army or army list, in place of --units.</source>
        <translation>L&apos;armée enregistrée ou la liste de chaque camp, à la place de --units.</translation>
    </message>
    <message>
        <source>--names needs a name for each side.</source>
        <translation>--names exige un nom pour chaque camp.</translation>
    </message>
    <message>
        <source>there are no cards in it</source>
        <translation>il ne contient aucune carte</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>Doute&#xa0;: %1</translation>
    </message>
    <message>
        <source>--series and .png are for a battle, and this is a campaign.</source>
        <translation>--series et .png valent pour une bataille, or ceci est une campagne.</translation>
    </message>
    <message>
        <source>Write the report to a .pdf, .html, .md or .bbcode file, one picture of it to a .png file, or the step log to a .csv file.</source>
        <translation>Écrit le rapport dans un fichier .pdf, .html, .md ou .bbcode, son image dans un fichier .png, ou le journal dans un fichier .csv.</translation>
    </message>
    <message>
        <source>summary (one page), story, or full (the default: the story and its appendix).</source>
        <translation>summary (une page), story, ou full (par défaut&#xa0;: le récit et son annexe).</translation>
    </message>
    <message>
        <source>Report on the whole series, from the battles in the same folder.</source>
        <translation>Rend compte de toute la série, d’après les batailles du même dossier.</translation>
    </message>
    <message>
        <source>--series needs -o, with a file whose name ends in .pdf, .html, .md or .bbcode.</source>
        <translation>--series demande -o, avec un fichier dont le nom finit par .pdf, .html, .md ou .bbcode.</translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf, .html, .md, .bbcode, .png or .csv, not &apos;%1&apos;.</source>
        <translation>-o demande un fichier dont le nom finit par .pdf, .html, .md, .bbcode, .png ou .csv, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>sail (the default), where empty ones must sail back, or pool.</source>
        <translation>sail (par défaut), où les navires vides doivent rentrer, ou pool.</translation>
    </message>
    <message>
        <source>Start from the settings of the even game.</source>
        <translation>Part des réglages de la partie équilibrée.</translation>
    </message>
    <message>
        <source>--players takes strong, cautious or random for each of the %1 powers, not &apos;%2&apos;.</source>
        <translation>--players attend strong, cautious ou random pour chacune des %1 puissances, pas « %2 ».</translation>
    </message>
    <message>
        <source>The computer for each power in order: strong (the default), cautious or random.</source>
        <translation>L&apos;ordinateur pour chaque puissance, dans l&apos;ordre : strong (par défaut), cautious ou random.</translation>
    </message>
    <message>
        <source>Each power sees only what is near its troops and towns.</source>
        <translation>Chaque puissance ne voit que ce qui est près de ses troupes et de ses villes.</translation>
    </message>
    <message>
        <source>List the built-in scenarios, or print one as a file.</source>
        <translation>Lister les scénarios intégrés, ou en écrire un sous forme de fichier.</translation>
    </message>
    <message>
        <source>no such file, and not one of: %1</source>
        <translation>fichier introuvable, et aucun de&#xa0;: %1</translation>
    </message>
    <message>
        <source>A built-in scenario&apos;s id, or a file. Red has the near side.</source>
        <translation>L&apos;identifiant d&apos;un scénario intégré, ou un fichier. Rouge a le bord proche.</translation>
    </message>
    <message>
        <source>--orders needs --opponent.</source>
        <translation>--orders exige --opponent.</translation>
    </message>
    <message>
        <source>--opponent: &apos;%1&apos; is not one of: %2.</source>
        <translation>--opponent&#xa0;: &apos;%1&apos; n&apos;est aucun de&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A built-in id or a scenario file, to print as a file.</source>
        <translation>Un identifiant intégré ou un fichier de scénario, à écrire sous forme de fichier.</translation>
    </message>
    <message>
        <source>A battle, or any other file of Galloper&apos;s. With none, the last game opens.</source>
        <translation>Une bataille, ou tout autre fichier de Galloper. Par défaut, la dernière partie.</translation>
    </message>
    <message>
        <source>The encoding of any list or table that is not Unicode, such as windows-1252.</source>
        <translation>L&apos;encodage de toute liste ou table qui n&apos;est pas en Unicode, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>this is not Unicode text. Name its encoding with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic), or save it as UTF-8</source>
        <translation>ce texte n&apos;est pas en Unicode. Indiquez son encodage avec --encoding, par exemple windows-1252 (occidental), windows-1250 (Europe centrale) ou windows-1251 (cyrillique), ou enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>this has a zero byte, so it is damaged, or is UTF-16 with no byte-order mark. For that, add --encoding utf-16le or utf-16be</source>
        <translation>il y a un octet nul&#xa0;: le fichier est abîmé, ou en UTF-16 sans marque d&apos;ordre des octets. Dans ce cas, ajoutez --encoding utf-16le ou utf-16be</translation>
    </message>
    <message>
        <source>The sides that Galloper commands, such as black. With --json, each order has its verb, zones and target.</source>
        <translation>Les camps que Galloper commande, par exemple black. Avec --json, chaque ordre a son verbe, ses zones et sa cible.</translation>
    </message>
    <message>
        <source>Its tables: ancient, pike-and-shot, musket, colonial, modern, or a file.</source>
        <translation>Ses tables : ancient, pike-and-shot, musket, colonial, modern ou un fichier.</translation>
    </message>
</context>
<context>
    <name>ColoursForm</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Bleu ciel</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Bleu marine</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Cramoisi</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brun</translation>
    </message>
    <message>
        <source>Khaki</source>
        <translation>Kaki</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Olive</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Bleu canard</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Field grey</source>
        <translation>Vert-de-gris</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Colours: %1</source>
        <translation>Couleurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Emblem %1</source>
        <translation>Emblème %1</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Une autre couleur…</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
    <message>
        <source>Or a flag</source>
        <translation>Ou un drapeau</translation>
    </message>
    <message>
        <source>Drop a picture of it here, or click</source>
        <translation>Déposez-en une image ici, ou cliquez</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c&apos;est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>this game is open in another Galloper window</source>
        <translation>cette partie est ouverte dans une autre fenêtre de Galloper</translation>
    </message>
    <message>
        <source>another program has it open. Close it there, or choose another name</source>
        <translation>un autre programme l’a ouvert. Fermez-le, ou choisissez un autre nom</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device. Choose another</source>
        <translation>Windows réserve ce nom à un périphérique. Choisissez-en un autre</translation>
    </message>
    <message>
        <source>not saved, since Galloper could not open it again (%1)</source>
        <translation>non enregistré, car Galloper ne pourrait pas le rouvrir (%1)</translation>
    </message>
    <message>
        <source>its .lock file says that this game is open, but not where</source>
        <translation>son fichier .lock dit que cette partie est ouverte, sans dire où</translation>
    </message>
    <message>
        <source>its .lock file says that this game is open on the computer &quot;%1&quot;</source>
        <translation>son fichier .lock dit que cette partie est ouverte sur l’ordinateur «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Editors</name>
    <message>
        <source>the copies</source>
        <translation>le nombre d&apos;exemplaires</translation>
    </message>
    <message>
        <source>the turns</source>
        <translation>le nombre de tours</translation>
    </message>
    <message>
        <source>the event has no title</source>
        <translation>l&apos;événement n&apos;a pas de titre</translation>
    </message>
    <message>
        <source>Dice score</source>
        <translation>Jet de dés</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Cumulatif</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Atout</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usages</translation>
    </message>
    <message>
        <source>Edit the sticks…</source>
        <translation>Modifier les bâtonnets…</translation>
    </message>
    <message>
        <source>Edit the assets…</source>
        <translation>Modifier les atouts…</translation>
    </message>
    <message>
        <source>Take those of %1</source>
        <translation>Reprendre ceux de&#xa0;: %1</translation>
    </message>
    <message>
        <source>A sample ferocity table: type or paste your own</source>
        <translation>Exemple de table d&apos;intensité&#xa0;: saisissez ou collez la vôtre</translation>
    </message>
    <message>
        <source>The ferocity table</source>
        <translation>La table d&apos;intensité</translation>
    </message>
    <message>
        <source>Difference from</source>
        <translation>Écart de</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Kind of battle</source>
        <translation>Type de bataille</translation>
    </message>
    <message>
        <source>Dice a unit</source>
        <translation>Dés par unité</translation>
    </message>
    <message>
        <source>The chance deck&apos;s events</source>
        <translation>Les événements du paquet d&apos;aléas</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Frappe</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>A side, by a die</source>
        <translation>Un camp, au dé</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>A moment</source>
        <translation>Un instant</translation>
    </message>
    <message>
        <source>So many turns</source>
        <translation>Quelques tours</translation>
    </message>
    <message>
        <source>Until it is used</source>
        <translation>Jusqu&apos;à usage</translation>
    </message>
    <message>
        <source>All battle</source>
        <translation>Toute la bataille</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Brings a unit</source>
        <translation>Amène une unité</translation>
    </message>
    <message>
        <source>Sticks: %1</source>
        <translation>Bâtonnets&#xa0;: %1</translation>
    </message>
    <message>
        <source>Assets: %1</source>
        <translation>Atouts&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>EncodingForm</name>
    <message>
        <source>Western</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation>Ancien Mac</translation>
    </message>
    <message>
        <source>DOS</source>
        <translation>DOS</translation>
    </message>
    <message>
        <source>UTF-8, with a damaged letter</source>
        <translation>UTF-8, avec une lettre abîmée</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Your lines would read</source>
        <translation>Vos lignes se liraient</translation>
    </message>
    <message>
        <source>Which of these reads right?</source>
        <translation>Quelle lecture est la bonne&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is not Unicode, so its accents and other letters can be read in several ways. Pick the row in which they are right.</source>
        <translation>%1 n&apos;est pas en Unicode&#xa0;: ses accents et autres lettres peuvent se lire de plusieurs façons. Choisissez la ligne où ils sont justes.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>If none is right, open it in the program that made it, and save it as UTF-8.</source>
        <translation>Si aucune ne convient, ouvrez-le dans le programme qui l&apos;a créé et enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>Lire ainsi</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>this computer cannot read text in %1. Save it as UTF-8</source>
        <translation>cet ordinateur ne lit pas le texte en %1. Enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>this is not Unicode text. Open the file in an editor, and save it as UTF-8</source>
        <translation>ce texte n&apos;est pas en Unicode. Ouvrez le fichier dans un éditeur et enregistrez-le en UTF-8</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>too many for one pile</source>
        <translation>trop nombreuses pour une seule pioche</translation>
    </message>
    <message>
        <source>this is not a saved army</source>
        <translation>ce n&apos;est pas une armée enregistrée</translation>
    </message>
    <message>
        <source>this is not a library of generals</source>
        <translation>ce n&apos;est pas une bibliothèque de généraux</translation>
    </message>
    <message>
        <source>this is a campaign, not a battle</source>
        <translation>c&apos;est une campagne, pas une bataille</translation>
    </message>
    <message>
        <source>the forces or the piles refer to something that is not there</source>
        <translation>les forces ou les pioches renvoient à un élément absent</translation>
    </message>
    <message>
        <source>the troops refer to something that is not there</source>
        <translation>les troupes renvoient à un élément absent</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key that Galloper knows. The keys here are: %2</source>
        <translation>&quot;%1&quot; n&apos;est pas une clé connue de Galloper. Les clés admises ici sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>il manque la clé &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing. Its value is one of: %2</source>
        <translation>il manque la clé &quot;%1&quot;. Ses valeurs possibles sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ne figure pas parmi&#xa0;: %2</translation>
    </message>
    <message>
        <source>expected a list in [ ], and found %1</source>
        <translation>liste entre [ ] attendue, au lieu de %1</translation>
    </message>
    <message>
        <source>expected keys in { }, and found %1</source>
        <translation>clés entre { } attendues, au lieu de %1</translation>
    </message>
    <message>
        <source>expected true or false, and found %1</source>
        <translation>true ou false attendu, au lieu de %1</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, and found %3</source>
        <translation>entier de %1 à %2 attendu, au lieu de %3</translation>
    </message>
    <message>
        <source>expected digits in quotation marks, and found %1</source>
        <translation>chiffres entre guillemets attendus, au lieu de %1</translation>
    </message>
    <message>
        <source>expected text in quotation marks, and found %1</source>
        <translation>texte entre guillemets attendu, au lieu de %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>expected keys in { }, and found a list</source>
        <translation>clés entre { } attendues, au lieu d&apos;une liste</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation>%1, colonne %2</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON non valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>%1: it does not say &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1&#xa0;: il n&apos;indique pas &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>expected a whole number, such as 1</source>
        <translation>entier attendu, comme 1</translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Galloper; this one reads up to format %2. Update Galloper to open it</source>
        <translation>ce fichier est au format %1, d&apos;un Galloper plus récent&#xa0;; celui-ci lit jusqu&apos;au format %2. Mettez Galloper à jour pour l&apos;ouvrir</translation>
    </message>
    <message>
        <source>this is not a Galloper battle</source>
        <translation>ce n&apos;est pas une bataille de Galloper</translation>
    </message>
    <message>
        <source>this is neither a battle nor a campaign. Update Galloper to open it</source>
        <translation>ce n&apos;est ni une bataille ni une campagne. Mettez Galloper à jour pour l&apos;ouvrir</translation>
    </message>
    <message>
        <source>this step cannot follow the ones before it</source>
        <translation>cette étape ne peut pas suivre les précédentes</translation>
    </message>
    <message>
        <source>expected a time such as 2026-01-31T19:30:00Z</source>
        <translation>date attendue, comme 2026-01-31T19:30:00Z</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>zone %1</translation>
    </message>
    <message>
        <source>area %1, &quot;%2&quot;</source>
        <translation>zone %1, «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>a map can have at most %1 areas</source>
        <translation>une carte peut compter au plus %1 zones</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>elle n&apos;a pas de nom</translation>
    </message>
    <message>
        <source>an earlier area has the same name</source>
        <translation>une zone précédente porte le même nom</translation>
    </message>
    <message>
        <source>&quot;at&quot; must be two numbers, x and y</source>
        <translation>&quot;at&quot; doit contenir deux nombres, x et y</translation>
    </message>
    <message>
        <source>&quot;outline&quot; must be x and y for each of three or more corners</source>
        <translation>&quot;outline&quot; doit donner x et y pour chaque sommet, et il en faut au moins trois</translation>
    </message>
    <message>
        <source>a sea cannot be a resource area, a capital or a home</source>
        <translation>une mer ne peut être ni zone à ressources, ni capitale, ni territoire d&apos;origine</translation>
    </message>
    <message>
        <source>its neighbour &quot;%1&quot; is not on the map</source>
        <translation>sa voisine «&#xa0;%1&#xa0;» n&apos;est pas sur la carte</translation>
    </message>
    <message>
        <source>it is listed as its own neighbour</source>
        <translation>elle figure parmi ses propres voisines</translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot; as a neighbour, but &quot;%1&quot; does not list it</source>
        <translation>elle cite «&#xa0;%1&#xa0;» comme voisine, mais «&#xa0;%1&#xa0;» ne la cite pas</translation>
    </message>
    <message>
        <source>an earlier area is already the capital of %1</source>
        <translation>une zone précédente est déjà la capitale du camp %1</translation>
    </message>
    <message>
        <source>no area says &quot;capital&quot;: &quot;%1&quot;</source>
        <translation>aucune zone n&apos;indique &quot;capital&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no area says &quot;resource&quot;: true</source>
        <translation>aucune zone n&apos;indique &quot;resource&quot;: true</translation>
    </message>
    <message>
        <source>this is not a map</source>
        <translation>ce n&apos;est pas une carte de campagne</translation>
    </message>
    <message>
        <source>this is not a rules file</source>
        <translation>ce n&apos;est pas un fichier de règles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of any of the scales</source>
        <translation>&quot;%1&quot; n&apos;est l&apos;identifiant d&apos;aucune échelle</translation>
    </message>
    <message>
        <source>with &quot;phases&quot;, each phase has a method of its own</source>
        <translation>avec &quot;phases&quot;, chaque phase a sa propre méthode</translation>
    </message>
    <message>
        <source>a turn needs at least one phase</source>
        <translation>un tour exige au moins une phase</translation>
    </message>
    <message>
        <source>This battle&apos;s file has no room for that. Its limit is %1 MB.</source>
        <translation>Le fichier de cette bataille n’a plus de place pour cela. Sa limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>&quot;sheet&quot; must be two numbers, the width and height that the picture fills</source>
        <translation>&quot;sheet&quot; doit être deux nombres, la largeur et la hauteur que l&apos;image remplit</translation>
    </message>
    <message>
        <source>no power can reach it from its capital</source>
        <translation>aucune puissance ne peut l&apos;atteindre depuis sa capitale</translation>
    </message>
    <message>
        <source>no list in it may be longer than %1</source>
        <translation>aucune de ses listes ne peut dépasser %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>rows %1</translation>
    </message>
    <message>
        <source>it has no lines</source>
        <translation>elle n&apos;a aucune ligne</translation>
    </message>
    <message>
        <source>it can never come up, since the rows above it take all its cases</source>
        <translation>elle ne peut jamais sortir, car les rangées du dessus prennent tous ses cas</translation>
    </message>
    <message>
        <source>none has any weight for the role &quot;%1&quot;</source>
        <translation>aucun n&apos;a de poids pour le rôle &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is not a file of orders</source>
        <translation>ce n&apos;est pas un fichier d&apos;ordres</translation>
    </message>
    <message>
        <source>the scenario cannot end. Give it a last turn, points that win, or let exhaustion lose</source>
        <translation>le scénario ne peut pas finir. Donnez-lui un dernier tour ou des points qui font gagner, ou faites perdre l&apos;épuisement</translation>
    </message>
    <message>
        <source>all the objectives together are not worth so many points</source>
        <translation>tous les objectifs réunis ne valent pas autant de points</translation>
    </message>
    <message>
        <source>the side already holds so many points at the start</source>
        <translation>le camp a déjà autant de points au départ</translation>
    </message>
    <message>
        <source>they would come after the last turn</source>
        <translation>ils arriveraient après le dernier tour</translation>
    </message>
    <message>
        <source>a D6 cannot roll that</source>
        <translation>un D6 ne peut pas donner cela</translation>
    </message>
    <message>
        <source>with these, nobody would start on the table</source>
        <translation>avec eux, personne ne commencerait sur la table</translation>
    </message>
    <message>
        <source>there can be at most %1</source>
        <translation>il peut y en avoir %1 au plus</translation>
    </message>
    <message>
        <source>this is not a scenario</source>
        <translation>ce n&apos;est pas un scénario</translation>
    </message>
    <message>
        <source>That cannot be done, since the game could not be opened again (%1).</source>
        <translation>C’est impossible, car la partie ne pourrait plus être rouverte (%1).</translation>
    </message>
    <message>
        <source>a unit stands in only one section</source>
        <translation>une unité ne se trouve que dans un secteur</translation>
    </message>
    <message>
        <source>a card for a whole section has no value</source>
        <translation>une carte pour tout un secteur n&apos;a pas de valeur</translation>
    </message>
    <message>
        <source>it needs from 2 to %1 points</source>
        <translation>il faut de 2 à %1 points</translation>
    </message>
    <message>
        <source>a point is two numbers, across and down</source>
        <translation>un point est fait de deux nombres, en largeur et vers le bas</translation>
    </message>
    <message>
        <source>this is not a zone, such as &quot;C2&quot;</source>
        <translation>ce n&apos;est pas une zone, telle que « C2 »</translation>
    </message>
    <message>
        <source>the near side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation>l&apos;infanterie du camp proche ne peut pas l&apos;atteindre. Déplacez-le, ou ajoutez un pont ou un gué</translation>
    </message>
    <message>
        <source>the far side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation>l&apos;infanterie du camp éloigné ne peut pas l&apos;atteindre. Déplacez-le, ou ajoutez un pont ou un gué</translation>
    </message>
    <message>
        <source>a bridge or a ford must lie on a river that runs between two zones</source>
        <translation>un pont ou un gué doit être sur une rivière qui passe entre deux zones</translation>
    </message>
    <message>
        <source>the side has nowhere to set up, since a lake covers all its zones</source>
        <translation>le camp ne peut se déployer nulle part, car un lac couvre toutes ses zones</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>The next card, roll or usual choice</source>
        <translation>Carte suivante, jet ou choix habituel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Roll any dice</source>
        <translation>Lancer des dés au choix</translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation>Tirer une carte aléa</translation>
    </message>
    <message>
        <source>A note for the report, or for next time</source>
        <translation>Une note pour le rapport, ou pour la prochaine fois</translation>
    </message>
    <message>
        <source>A real card: red, black, blue, green, joker</source>
        <translation>Une vraie carte&#xa0;: rouge, noire, bleue, verte, joker</translation>
    </message>
    <message>
        <source>A real roll that passed, or failed</source>
        <translation>Un vrai jet réussi, ou raté</translation>
    </message>
    <message>
        <source>In a roster</source>
        <translation>Dans les effectifs</translation>
    </message>
    <message>
        <source>Find a unit; again, on the next side</source>
        <translation>Chercher une unité&#xa0;; répéter pour le camp suivant</translation>
    </message>
    <message>
        <source>Tick it off</source>
        <translation>La cocher</translation>
    </message>
    <message>
        <source>Take or restore a strength point</source>
        <translation>Retirer ou rendre un point de force</translation>
    </message>
    <message>
        <source>Remove it, or put it back</source>
        <translation>La retirer, ou la remettre</translation>
    </message>
    <message>
        <source>Orders, and all else</source>
        <translation>Les ordres, et tout le reste</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Passer d&apos;un élément à l&apos;autre</translation>
    </message>
    <message>
        <source>Press the button that has the focus</source>
        <translation>Actionner le bouton sélectionné</translation>
    </message>
    <message>
        <source>The pages, as the View menu lists them</source>
        <translation>Les pages, dans l&apos;ordre du menu Affichage</translation>
    </message>
    <message>
        <source>Start or open a game</source>
        <translation>Commencer ou ouvrir une partie</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>The rules in force</source>
        <translation>Les règles en vigueur</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>A display for the room</source>
        <translation>Un écran pour la salle</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>The obvious next thing</source>
        <translation>La suite logique</translation>
    </message>
    <message>
        <source>Choose the next army</source>
        <translation>Choisir l&apos;armée suivante</translation>
    </message>
    <message>
        <source>March it</source>
        <translation>La faire marcher</translation>
    </message>
    <message>
        <source>Zoom in, out, and to the whole map</source>
        <translation>Zoom avant, arrière, et carte entière</translation>
    </message>
    <message>
        <source>The area campaign</source>
        <translation>La campagne par zones</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. Free software under the MIT licence. Each rule set names its designer. German, French and Spanish are machine translations.</source>
        <translation>Une table de cartes pour le jeu de guerre avec figurines. Logiciel libre sous licence MIT. Chaque règle cite son auteur. L&apos;allemand, le français et l&apos;espagnol sont des traductions automatiques.</translation>
    </message>
    <message>
        <source>Ask the dice a question</source>
        <translation>Poser une question aux dés</translation>
    </message>
    <message>
        <source>End the go, or roll a whole combat</source>
        <translation>Passer la main, ou jouer tout un combat</translation>
    </message>
    <message>
        <source>Have a screen reader say it again</source>
        <translation>Le faire répéter par le lecteur d’écran</translation>
    </message>
    <message>
        <source>Pick a card, or the choice with that key</source>
        <translation>Choisir une carte, ou l&apos;option liée à cette touche</translation>
    </message>
    <message>
        <source>Hold it to see your hand</source>
        <translation>Maintenir pour voir votre main</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>À partir du prochain tour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move troops on the battlefield, with the arrows and Return</source>
        <translation>Déplacer les troupes sur le champ de bataille, avec les flèches et Entrée</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>il est en lecture seule</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>%1 held something else, which is kept beside it as %2.</source>
        <translation>%1 contenait autre chose, qui est gardé à côté sous le nom %2.</translation>
    </message>
    <message>
        <source>cannot be moved to the bin, and has been left where it is: %1</source>
        <translation>ne peut pas être mis à la corbeille, et reste où il est&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>the archive unpacks to more than the limit of %1 MB</source>
        <translation>l&apos;archive décompressée dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>the archive cannot be unpacked: %1</source>
        <translation>impossible de décompresser l&apos;archive&#xa0;: %1</translation>
    </message>
    <message>
        <source>more than the limit of %1 units a side</source>
        <translation>dépasse la limite de %1 unités par camp</translation>
    </message>
    <message>
        <source>another sheet of the workbook</source>
        <translation>une autre feuille du classeur</translation>
    </message>
    <message numerus="yes">
        <source>this archive is not a spreadsheet, and holds %n file(s) where one list was expected</source>
        <translation>
            <numerusform>cette archive n&apos;est pas un classeur, et contient %n fichier au lieu d&apos;une seule liste</numerusform>
            <numerusform>cette archive n&apos;est pas un classeur, et contient %n fichiers au lieu d&apos;une seule liste</numerusform>
        </translation>
    </message>
    <message>
        <source>no units were found. &quot;%1&quot; was skipped: %2</source>
        <translation>aucune unité trouvée. La ligne «&#xa0;%1&#xa0;» a été ignorée&#xa0;: %2</translation>
    </message>
    <message>
        <source>no units were found, only generals or headings</source>
        <translation>aucune unité trouvée, seulement des généraux ou des titres</translation>
    </message>
    <message>
        <source>no units were found: the list is empty</source>
        <translation>aucune unité trouvée&#xa0;: la liste est vide</translation>
    </message>
    <message>
        <source>no units were found: there are no rows under the header</source>
        <translation>aucune unité trouvée&#xa0;: il n&apos;y a pas de ligne sous l&apos;en-tête</translation>
    </message>
    <message>
        <source>a total, not a unit</source>
        <translation>un total, pas une unité</translation>
    </message>
    <message>
        <source>the header again</source>
        <translation>l&apos;en-tête répété</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>un commentaire</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>pas de nom</translation>
    </message>
    <message>
        <source>a count of none</source>
        <translation>une quantité nulle</translation>
    </message>
    <message>
        <source>the unit is kept, but &quot;%1&quot; is not a whole number from %2 to %3, so that cell is not used</source>
        <translation>l&apos;unité est gardée, mais «&#xa0;%1&#xa0;» n&apos;est pas un entier de %2 à %3&#xa0;; cette cellule est donc ignorée</translation>
    </message>
    <message>
        <source>above the header</source>
        <translation>au-dessus de l&apos;en-tête</translation>
    </message>
    <message>
        <source>a setting or an upgrade, not a unit</source>
        <translation>un réglage ou une option, pas une unité</translation>
    </message>
    <message>
        <source>no units were found: this is not a roster from BattleScribe or New Recruit</source>
        <translation>aucune unité trouvée&#xa0;: ce n&apos;est pas une liste de BattleScribe ou de New Recruit</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>more than the limit of %1 rows</source>
        <translation>dépasse la limite de %1 lignes</translation>
    </message>
    <message>
        <source>cumulative must be yes, no or empty, not &quot;%1&quot;</source>
        <translation>la colonne Cumulative doit valoir yes, no ou rester vide, pas «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 doit être un entier de %2 à %3, pas «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>the stick &quot;%1&quot; has no points. Write 0 if it is worth none</source>
        <translation>le bâtonnet «&#xa0;%1&#xa0;» n&apos;a pas de points. Écrivez 0 s&apos;il ne vaut rien</translation>
    </message>
    <message>
        <source>the points</source>
        <translation>le nombre de points</translation>
    </message>
    <message>
        <source>no sticks were found. The columns are Dice Score, Outcome, Attack Points and Cumulative</source>
        <translation>aucun bâtonnet trouvé. Les colonnes sont Dice Score, Outcome, Attack Points et Cumulative</translation>
    </message>
    <message>
        <source>the asset has no name</source>
        <translation>l&apos;atout n&apos;a pas de nom</translation>
    </message>
    <message>
        <source>the uses</source>
        <translation>le nombre d&apos;usages</translation>
    </message>
    <message>
        <source>the row has no name</source>
        <translation>la ligne n&apos;a pas de nom</translation>
    </message>
    <message>
        <source>the difference</source>
        <translation>l&apos;écart</translation>
    </message>
    <message>
        <source>the dice</source>
        <translation>le nombre de dés</translation>
    </message>
    <message>
        <source>this row ends below %1, where it begins</source>
        <translation>cette ligne finit en dessous de %1, où elle commence</translation>
    </message>
    <message>
        <source>there is a gap before this row: none covers a difference of %1</source>
        <translation>il y a un trou avant cette ligne&#xa0;: aucune ne couvre un écart de %1</translation>
    </message>
    <message>
        <source>this row overlaps another: both cover a difference of %1</source>
        <translation>cette ligne en chevauche une autre&#xa0;: toutes deux couvrent un écart de %1</translation>
    </message>
    <message>
        <source>the ferocity table has no rows. Its columns are From, To, Name and Dice</source>
        <translation>la table d&apos;intensité n&apos;a pas de lignes. Ses colonnes sont From, To, Name et Dice</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>nesting deeper than the limit of %1 levels</source>
        <translation>l&apos;imbrication dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>more than the limit of %1 rows, or %2 units a side</source>
        <translation>dépasse la limite de %1 lignes, ou de %2 unités par camp</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell and is never closed</source>
        <translation>un guillemet ouvre une cellule sans jamais être refermé</translation>
    </message>
    <message>
        <source>more than the limit of %1 XML elements</source>
        <translation>dépasse la limite de %1 éléments XML</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML non valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>a title</source>
        <translation>un titre</translation>
    </message>
    <message>
        <source>a heading with no units under it</source>
        <translation>un titre sans unités dessous</translation>
    </message>
    <message>
        <source>too long to be a unit</source>
        <translation>trop long pour une unité</translation>
    </message>
    <message>
        <source>a sentence, not a unit</source>
        <translation>une phrase, pas une unité</translation>
    </message>
    <message>
        <source>this document has no sheets. Copy its text, and paste that</source>
        <translation>ce document n&apos;a pas de feuilles. Copiez son texte, puis collez-le</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>this is an old or password-protected Office file. Save it as .xlsx or CSV</source>
        <translation>c&apos;est un fichier Office ancien ou protégé par mot de passe. Enregistrez-le en .xlsx ou CSV</translation>
    </message>
    <message>
        <source>this is neither plain text nor a spreadsheet. Copy its text, and paste that</source>
        <translation>ce n&apos;est ni du texte brut ni un classeur. Copiez son texte, puis collez-le</translation>
    </message>
    <message>
        <source>this archive is not an .xlsx or .ods spreadsheet</source>
        <translation>cette archive n&apos;est pas un classeur .xlsx ou .ods</translation>
    </message>
    <message>
        <source>a hidden sheet</source>
        <translation>une feuille masquée</translation>
    </message>
    <message>
        <source>a column that is not used</source>
        <translation>une colonne inutilisée</translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so this one was taken</source>
        <translation>aucune colonne ne donne clairement les noms des unités&#xa0;: celle-ci a été prise</translation>
    </message>
    <message>
        <source>there is no Outcome column, for what each stick says</source>
        <translation>il manque la colonne Outcome, pour le texte de chaque bâtonnet</translation>
    </message>
    <message>
        <source>the builder&apos;s signature</source>
        <translation>la signature du logiciel de listes</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figurine</numerusform>
            <numerusform>%n figurines</numerusform>
        </translation>
    </message>
    <message>
        <source>a hidden column</source>
        <translation>une colonne masquée</translation>
    </message>
    <message>
        <source>a hidden row</source>
        <translation>une ligne masquée</translation>
    </message>
    <message>
        <source>a cell that shows an error</source>
        <translation>une cellule en erreur</translation>
    </message>
    <message>
        <source>a formula has no saved value. Open the file in a spreadsheet, and save it again</source>
        <translation>une formule n&apos;a pas de valeur enregistrée. Ouvrez le fichier dans un tableur et enregistrez-le de nouveau</translation>
    </message>
    <message>
        <source>more than the limit of %1 units in a file</source>
        <translation>plus que la limite de %1 unités par fichier</translation>
    </message>
    <message>
        <source>its number was taken for a count of units, and may be of figures</source>
        <translation>le nombre a été lu comme des unités, mais compte peut-être des figurines</translation>
    </message>
    <message>
        <source>it was taken for one unit, and its number may be a count of units</source>
        <translation>lue comme une seule unité, mais son nombre compte peut-être des unités</translation>
    </message>
    <message>
        <source>it was taken for one unit, and may name several</source>
        <translation>lue comme une seule unité, mais en nomme peut-être plusieurs</translation>
    </message>
    <message>
        <source>it was taken for a heading, and may be a unit</source>
        <translation>lue comme un titre, mais est peut-être une unité</translation>
    </message>
    <message>
        <source>it was taken for a unit, and may be a heading</source>
        <translation>lue comme une unité, mais est peut-être un titre</translation>
    </message>
    <message>
        <source>it was taken for gear of the unit above, and may be a unit</source>
        <translation>lue comme l&apos;équipement de l&apos;unité au-dessus, mais est peut-être une unité</translation>
    </message>
    <message>
        <source>its number may be a count, a strength or part of the name</source>
        <translation>son nombre peut être une quantité, une force ou une partie du nom</translation>
    </message>
    <message>
        <source>its commands are kept, but an army has only one level of them</source>
        <translation>ses corps sont gardés, mais une armée n&apos;en a qu&apos;un seul niveau</translation>
    </message>
    <message>
        <source>a note with no unit above it</source>
        <translation>une note sans unité au-dessus</translation>
    </message>
    <message>
        <source>it was taken for a unit, but is unlike the others</source>
        <translation>lue comme une unité, mais ne ressemble pas aux autres</translation>
    </message>
    <message>
        <source>you left it out</source>
        <translation>vous l&apos;avez écartée</translation>
    </message>
    <message>
        <source>the list counts %1 units here, and %2 were read</source>
        <translation>la liste compte ici %1 unités, et %2 ont été lues</translation>
    </message>
    <message>
        <source>the list gives a strength of %1 here, and %2 was read</source>
        <translation>la liste donne ici une force de %1, et %2 a été lu</translation>
    </message>
    <message>
        <source>the list gives %1 points here, and %2 were read</source>
        <translation>la liste donne ici %1 points, et %2 ont été lus</translation>
    </message>
    <message>
        <source>it gives a range, and the larger number was taken</source>
        <translation>elle donne une fourchette, et le plus grand nombre a été pris</translation>
    </message>
    <message>
        <source>it offers a choice, and the first was taken</source>
        <translation>elle offre un choix, et le premier a été pris</translation>
    </message>
    <message>
        <source>this is not a list of learnt types</source>
        <translation>ce n&apos;est pas une liste de types appris</translation>
    </message>
    <message>
        <source>it was taken for a unit, but does not read like one</source>
        <translation>lue comme une unité, mais elle n&apos;y ressemble pas</translation>
    </message>
    <message>
        <source>its strength is far from the others&apos;</source>
        <translation>sa force est très différente de celle des autres</translation>
    </message>
    <message>
        <source>it has numbers that were not understood</source>
        <translation>elle contient des nombres qui n&apos;ont pas été compris</translation>
    </message>
    <message>
        <source>this general has a rank or a post, but no name</source>
        <translation>ce général a un grade ou un poste, mais pas de nom</translation>
    </message>
    <message>
        <source>it was taken for a general, but does not read like a name</source>
        <translation>lue comme un général, mais elle ne ressemble pas à un nom</translation>
    </message>
    <message>
        <source>it may name units, but none was read from it</source>
        <translation>elle nomme peut-être des unités, mais aucune n&apos;a été lue</translation>
    </message>
    <message>
        <source>this list is in sentences, so some of it may be misread. The easiest cure is to put each unit on a line of its own</source>
        <translation>cette liste est rédigée en phrases, et peut donc être mal lue par endroits. Le plus simple est de mettre chaque unité sur sa propre ligne</translation>
    </message>
    <message>
        <source>it was taken for one more army, and may be a command</source>
        <translation>lue comme une armée de plus, mais est peut-être un corps</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>No longer in force</source>
        <translation>N&apos;est plus en vigueur</translation>
    </message>
    <message numerus="yes">
        <source>%n secret card(s)</source>
        <translation>
            <numerusform>%n carte secrète</numerusform>
            <numerusform>%n cartes secrètes</numerusform>
        </translation>
    </message>
    <message>
        <source>A blunder against %1?</source>
        <translation>Une bévue contre %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1: %2, down to %3</source>
        <translation>%1&#xa0;: %2, jusqu&apos;à %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>%1: click an action, or first the cards to spend. Space: %2.</source>
        <translation>%1&#xa0;: cliquez sur une action, ou d&apos;abord sur les cartes à dépenser. Espace&#xa0;: %2.</translation>
    </message>
    <message>
        <source>pay %1, draw %2</source>
        <translation>payer %1, tirer %2</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>of one card</source>
        <translation>d&apos;une carte</translation>
    </message>
    <message>
        <source>Next: %1. Everyone else, look away.</source>
        <translation>Ensuite&#xa0;: %1. Les autres, ne regardez pas.</translation>
    </message>
    <message>
        <source>%1: click a card to play it. Space plays the raised one.</source>
        <translation>%1&#xa0;: cliquez sur une carte pour la jouer. Espace joue la carte relevée.</translation>
    </message>
    <message>
        <source>Click an undrawn card to pull it with a token.</source>
        <translation>Cliquez sur une carte non tirée pour la prendre avec un jeton.</translation>
    </message>
    <message>
        <source>End the turn (Space)</source>
        <translation>Finir le tour (Espace)</translation>
    </message>
    <message>
        <source>Add dice</source>
        <translation>Additionner</translation>
    </message>
    <message>
        <source>Or click the dice to pick them up.</source>
        <translation>Ou cliquez sur les dés pour les prendre.</translation>
    </message>
    <message>
        <source>These dice cannot be played together. Click one to put it down.</source>
        <translation>Ces dés ne se jouent pas ensemble. Cliquez sur l&apos;un pour le reposer.</translation>
    </message>
    <message>
        <source>When this has been played,</source>
        <translation>Une fois cela joué&#xa0;:</translation>
    </message>
    <message>
        <source>Next: the roll for the first go</source>
        <translation>Ensuite&#xa0;: le jet pour commencer</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next: the roll for points</source>
        <translation>Ensuite&#xa0;: le jet pour les points</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n carte restante</numerusform>
            <numerusform>%n cartes restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit, or Space for %1</source>
        <translation>Cliquez sur une unité, ou Espace pour %1</translation>
    </message>
    <message>
        <source>a click or Space ends the turn</source>
        <translation>un clic ou Espace termine le tour</translation>
    </message>
    <message>
        <source>a click or Space ends the phase</source>
        <translation>un clic ou Espace termine la phase</translation>
    </message>
    <message>
        <source>Space ends the battle</source>
        <translation>Espace termine la bataille</translation>
    </message>
    <message>
        <source>Space draws a chance card</source>
        <translation>Espace tire une carte aléa</translation>
    </message>
    <message>
        <source>Click, or press Space, to roll</source>
        <translation>Clic ou Espace pour lancer</translation>
    </message>
    <message>
        <source>Click dice to pick them up, or Space to play them all</source>
        <translation>Cliquez pour prendre des dés, ou Espace pour tous les jouer</translation>
    </message>
    <message>
        <source>Press Space, or click another unit</source>
        <translation>Espace, ou cliquez sur une autre unité</translation>
    </message>
    <message>
        <source>Click, or press Space, to deal</source>
        <translation>Clic ou Espace pour distribuer</translation>
    </message>
    <message>
        <source>Click, or press Space</source>
        <translation>Cliquez, ou appuyez sur Espace</translation>
    </message>
    <message>
        <source>You are turning real cards: enter the one that came up. To let Galloper deal, see the Play menu.</source>
        <translation>Vous tirez de vraies cartes&#xa0;: saisissez celle qui est sortie. Pour laisser Galloper distribuer, voyez le menu Jeu.</translation>
    </message>
    <message>
        <source>You are rolling real dice: enter what came up. To let Galloper roll, see the Play menu.</source>
        <translation>Vous lancez de vrais dés&#xa0;: saisissez le résultat. Pour laisser Galloper les lancer, voyez le menu Jeu.</translation>
    </message>
    <message>
        <source>Card %1: %2</source>
        <translation>Carte %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>La rouvrir</translation>
    </message>
    <message>
        <source>Accept it anyway</source>
        <translation>Accepter quand même</translation>
    </message>
    <message>
        <source>Or type it, as KS or 10H, and press Enter.</source>
        <translation>Ou tapez-la, comme KS ou 10H, puis Entrée.</translation>
    </message>
    <message>
        <source>its number</source>
        <translation>son numéro</translation>
    </message>
    <message>
        <source>R or B and its number</source>
        <translation>R ou B et son numéro</translation>
    </message>
    <message>
        <source>R or B</source>
        <translation>R ou B</translation>
    </message>
    <message>
        <source>U for Blue, G for Green</source>
        <translation>U pour Bleu, G pour Vert</translation>
    </message>
    <message>
        <source>U for Blue</source>
        <translation>U pour Bleu</translation>
    </message>
    <message>
        <source>J for a joker</source>
        <translation>J pour un joker</translation>
    </message>
    <message>
        <source>Or press %1.</source>
        <translation>Ou tapez %1.</translation>
    </message>
    <message>
        <source>Click the card that came up.</source>
        <translation>Cliquez sur la carte sortie.</translation>
    </message>
    <message>
        <source>%1: click the card that you were dealt.</source>
        <translation>%1&#xa0;: cliquez sur la carte que vous avez reçue.</translation>
    </message>
    <message>
        <source>%1: click the card that you turned.</source>
        <translation>%1&#xa0;: cliquez sur la carte que vous avez retournée.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>Click, or press its number, P for a pass or F for a fail.</source>
        <translation>Cliquez, ou tapez le chiffre, P pour une réussite ou F pour un échec.</translation>
    </message>
    <message>
        <source>Click, or press its number.</source>
        <translation>Cliquez, ou tapez le chiffre.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation>Saisir le jet retourne la carte suivante</translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>Une carte blanche</translation>
    </message>
    <message>
        <source>%1: within %2&quot; of the side&apos;s commander?</source>
        <translation>%1&#xa0;: à %2&quot; ou moins du commandant du camp&#xa0;?</translation>
    </message>
    <message>
        <source>No (Space)</source>
        <translation>Non (Espace)</translation>
    </message>
    <message>
        <source>Yes: it is immune (Y)</source>
        <translation>Oui&#xa0;: à l&apos;abri (Y)</translation>
    </message>
    <message>
        <source>Click the chance card that came up, or press Space for Galloper&apos;s.</source>
        <translation>Cliquez sur la carte aléa sortie, ou appuyez sur Espace pour celle de Galloper.</translation>
    </message>
    <message>
        <source>%1 %2…  Esc starts again.</source>
        <translation>%1 %2…  Échap pour recommencer.</translation>
    </message>
    <message>
        <source>%1…  Press Enter, or another digit.</source>
        <translation>%1…  Tapez Entrée, ou un autre chiffre.</translation>
    </message>
    <message>
        <source>dummy</source>
        <translation>leurre</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>Retirer %1 au camp %2</translation>
    </message>
    <message>
        <source>Hand %1 to %2</source>
        <translation>Donner %1 au camp %2</translation>
    </message>
    <message>
        <source>Marker %1 is seen</source>
        <translation>Le marqueur %1 est vu</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>%1, this turn</source>
        <translation>%1, ce tour</translation>
    </message>
    <message>
        <source>With a general</source>
        <translation>Avec un général</translation>
    </message>
    <message>
        <source>Within the command radius</source>
        <translation>Dans le rayon de commandement</translation>
    </message>
    <message>
        <source>Strength %1 of %2. Points lost:</source>
        <translation>Force %1 sur %2. Points perdus&#xa0;:</translation>
    </message>
    <message>
        <source>Put back on the table</source>
        <translation>Remettre sur la table</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Retirer de la table</translation>
    </message>
    <message>
        <source>Restore a strength point</source>
        <translation>Rendre un point de force</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>sans jet</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>en trop</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>hors tour</translation>
    </message>
    <message>
        <source>idle %1</source>
        <translation>inactive %1</translation>
    </message>
    <message>
        <source>Now click the action that they pay for. Space: %1.</source>
        <translation>Cliquez maintenant sur l&apos;action qu&apos;elles paient. Espace&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These cards pay for no action. Pick more, or put them down.</source>
        <translation>Ces cartes ne paient aucune action. Prenez-en d&apos;autres, ou reposez-les.</translation>
    </message>
    <message>
        <source>Show my hand (or hold H)</source>
        <translation>Voir ma main (ou maintenir H)</translation>
    </message>
    <message>
        <source>Let go of H, move the pointer away or press Esc to hide the hand.</source>
        <translation>Relâchez H, éloignez le pointeur ou appuyez sur Échap pour cacher la main.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) in the bag</source>
        <translation>
            <numerusform>%n dé dans le sac</numerusform>
            <numerusform>%n dés dans le sac</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the group&apos;s units, and then press Space</source>
        <translation>Cliquez sur les unités du groupe, puis Espace</translation>
    </message>
    <message>
        <source>Click a unit, or Space to activate all that can be</source>
        <translation>Cliquez sur une unité, ou Espace pour en activer le plus possible</translation>
    </message>
    <message>
        <source>Whoever is next holds H, or clicks &quot;Show my hand&quot;.</source>
        <translation>Le joueur suivant maintient H, ou clique sur «&#xa0;Voir ma main&#xa0;».</translation>
    </message>
    <message>
        <source>Before this – %1.</source>
        <translation>Juste avant – %1.</translation>
    </message>
    <message>
        <source>Die %1: %2</source>
        <translation>Dé %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>À partir du prochain tour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move it to: %1</source>
        <translation>Déplacer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Click the die that came out of the bag.</source>
        <translation>Cliquez sur le dé sorti du sac.</translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>an order</comment>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>an order</comment>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Shoot</source>
        <comment>an order</comment>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Charge</source>
        <comment>an order</comment>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Fall back</source>
        <comment>an order</comment>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Another order…</source>
        <translation>Autre ordre…</translation>
    </message>
    <message>
        <source>Write one…</source>
        <translation>En écrire un…</translation>
    </message>
    <message>
        <source>It caused the loss to %1</source>
        <translation>A infligé la perte à %1</translation>
    </message>
    <message>
        <source>group</source>
        <translation>groupe</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>attend</translation>
    </message>
    <message>
        <source>down</source>
        <translation>à terre</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) to place</source>
        <translation>
            <numerusform>%n dé à placer</numerusform>
            <numerusform>%n dés à placer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left.</source>
        <comment>strength</comment>
        <translation>Reste : %1.</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Does this match your table? Drag whatever stands elsewhere.</source>
        <translation>Est-ce bien votre table&#xa0;? Faites glisser ce qui est ailleurs.</translation>
    </message>
    <message>
        <source>Click a marker when it is seen.</source>
        <translation>Cliquez sur un marqueur dès qu&apos;il est vu.</translation>
    </message>
    <message>
        <source>engaged</source>
        <translation>au combat</translation>
    </message>
    <message>
        <source>The markers</source>
        <translation>Les marqueurs</translation>
    </message>
    <message>
        <source>stay where they are</source>
        <translation>restent sur place</translation>
    </message>
    <message>
        <source>It couldn&apos;t</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Takes the order back, and gives another</source>
        <translation>Retire l&apos;ordre et en donne un autre</translation>
    </message>
    <message>
        <source>%1. Its strength is a secret. Points lost:</source>
        <translation>%1. Sa force est secrète. Points perdus :</translation>
    </message>
    <message>
        <source>A hidden general</source>
        <translation>Un général caché</translation>
    </message>
    <message>
        <source>Hidden troops</source>
        <translation>Troupes cachées</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Ferme</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Ébranlée</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Rompue</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>seulement %1</translation>
    </message>
    <message>
        <source>Its units that have no order stand. Any that may still fire take the nearest target.</source>
        <translation>Ses unités sans ordre restent en place. Celles qui peuvent encore tirer visent la cible la plus proche.</translation>
    </message>
    <message>
        <source>Enter any last losses. Space then ends the battle.</source>
        <translation>Notez les dernières pertes. Espace termine ensuite la bataille.</translation>
    </message>
    <message>
        <source>It does not strike or shoot now. It fights back when it is attacked.</source>
        <translation>Elle ne frappe ni ne tire maintenant. Elle riposte si on l’attaque.</translation>
    </message>
    <message>
        <source>It stays put, and does not charge. If it may fire, it takes the nearest.</source>
        <translation>Elle reste en place et ne charge pas. Si elle peut tirer, elle vise le plus proche.</translation>
    </message>
    <message>
        <source>Set out the enemy as shown, side by side</source>
        <translation>Déployez l’ennemi comme indiqué, côte à côte</translation>
    </message>
    <message>
        <source>Drag it to where it ends.</source>
        <translation>Faites-la glisser là où elle s’arrête.</translation>
    </message>
    <message>
        <source>Press Space, and the enemy deploys</source>
        <translation>Espace, et l’ennemi se déploie</translation>
    </message>
    <message>
        <source>No enemy did it</source>
        <translation>Aucun ennemi</translation>
    </message>
    <message>
        <source>Wrong enemy? Click the swords by the right one.</source>
        <translation>Un autre ennemi ? Cliquez sur ses épées.</translation>
    </message>
    <message>
        <source>Who did it? Click the swords by its name.</source>
        <translation>Qui l’a fait ? Cliquez sur les épées près de son nom.</translation>
    </message>
    <message>
        <source>Drag each of your commands, by its name, to where it stands on your table.</source>
        <translation>Faites glisser chaque commandement, par son nom, là où il se trouve sur votre table.</translation>
    </message>
    <message>
        <source>Drag a unit to its new zone, or a whole command by its name.</source>
        <translation>Faites glisser une unité vers sa nouvelle zone, ou tout un commandement par son nom.</translation>
    </message>
    <message>
        <source>One move is a full move towards the middle of that zone, stopping an inch short of any enemy.</source>
        <translation>Un mouvement est un mouvement complet vers le milieu de cette zone, jusqu’à un pouce de tout ennemi.</translation>
    </message>
    <message>
        <source>No shot at its target? It fires on the nearest, or else moves into range.</source>
        <translation>Pas de tir sur sa cible ? Elle tire sur la plus proche, ou sinon se met à portée.</translation>
    </message>
    <message>
        <source>It goes as far as it can towards the middle of the zone, beside any friends. If it may also fire, it takes the nearest.</source>
        <translation>Elle va aussi loin que possible vers le milieu de la zone, à côté de ses amis. Si elle peut aussi tirer, elle vise le plus proche.</translation>
    </message>
    <message>
        <source>If your rules do not let it break off, it fights on.</source>
        <translation>Si vos règles ne la laissent pas rompre, elle continue le combat.</translation>
    </message>
    <message>
        <source>It closes up on the objective, and does not charge. If it may fire, it takes the nearest.</source>
        <translation>Elle se place sur l’objectif, sans charger. Si elle peut tirer, elle vise le plus proche.</translation>
    </message>
    <message>
        <source>An attacker goes as far as it can, round any friends. If another enemy is in the way or in contact, it fights that one.</source>
        <translation>L’attaquant avance au maximum, en contournant ses amis. Si un autre ennemi barre la route ou est au contact, il combat celui-là.</translation>
    </message>
    <message>
        <source>An advance is a full move at the nearest enemy there. If it reaches him, it attacks.</source>
        <translation>Marcher sur l’ennemi, c’est un mouvement complet vers le plus proche. Si elle l’atteint, elle attaque.</translation>
    </message>
</context>
<context>
    <name>TypeChoice</name>
    <message>
        <source>For all &quot;%1&quot;</source>
        <translation>Pour tous les «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot;: %2, for %n unit(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;»&#xa0;: %2, pour %n unité.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;»&#xa0;: %2, pour %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later lists will be read the same way.</source>
        <translation>Les prochaines listes seront lues de même.</translation>
    </message>
    <message>
        <source>It could not be remembered. %1</source>
        <translation>Cela n&apos;a pas pu être retenu. %1</translation>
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
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Points moyens</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation>Règles en vigueur</translation>
    </message>
    <message>
        <source>Longest runs</source>
        <translation>Plus longues séries</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>image illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>That is not a picture that Galloper can read.</source>
        <translation>Galloper ne sait pas lire cette image.</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen, on a card</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Aucun événement</translation>
    </message>
    <message>
        <source>%1: the share of turns with at least so many</source>
        <translation>%1&#xa0;: part des tours atteignant au moins ce nombre</translation>
    </message>
    <message>
        <source>%1: the share of turns with exactly so many</source>
        <translation>%1&#xa0;: part des tours donnant exactement ce nombre</translation>
    </message>
    <message>
        <source>Paid with %1</source>
        <translation>Payé avec %1</translation>
    </message>
    <message>
        <source>%1 (cumulative)</source>
        <translation>%1 (cumulatif)</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n socle</numerusform>
            <numerusform>%n socles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (lost)</source>
        <translation>%1 (perdue)</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Une photo</translation>
    </message>
    <message>
        <source>Resource towns</source>
        <translation>Villes à ressources</translation>
    </message>
    <message>
        <source>Stands in play</source>
        <translation>Socles en jeu</translation>
    </message>
    <message>
        <source>Stands lost</source>
        <translation>Socles perdus</translation>
    </message>
    <message>
        <source>Who held the resources, turn by turn</source>
        <translation>Qui tenait les ressources, tour par tour</translation>
    </message>
    <message>
        <source>The battles</source>
        <translation>Les batailles</translation>
    </message>
    <message>
        <source>These rules have no cards.</source>
        <translation>Ces règles n&apos;ont pas de cartes.</translation>
    </message>
    <message>
        <source>The bar is 50 mm at true size · page %1 of %2</source>
        <translation>La barre mesure 50 mm en taille réelle · page %1 sur %2</translation>
    </message>
    <message>
        <source>the deck has more than the limit of %1 cards to print</source>
        <translation>le paquet dépasse la limite de %1 cartes à imprimer</translation>
    </message>
    <message>
        <source>the folder for the pictures cannot be made</source>
        <translation>impossible de créer le dossier des images</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Son effet</translation>
    </message>
    <message>
        <source>Blunder: %1</source>
        <translation>Bévue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ferocity</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation>Dés d&apos;attrition</translation>
    </message>
    <message>
        <source>Making the deck</source>
        <translation>Composer le paquet</translation>
    </message>
    <message>
        <source>How it behaves</source>
        <translation>Son comportement</translation>
    </message>
    <message>
        <source>Sample turns</source>
        <translation>Exemples de tours</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>force %1</translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation>épuisement à %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>the PDF could not be made</source>
        <translation>impossible de créer le PDF</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation>sur %1+</translation>
    </message>
    <message>
        <source>A run of %1 cards or more comes in %2 of turns.</source>
        <translation>Une série de %1 cartes ou plus survient dans %2 des tours.</translation>
    </message>
    <message>
        <source>%1 has %2 activations a turn on average, and none in %3 of turns.</source>
        <translation>%1 a en moyenne %2 activations par tour, et aucune dans %3 des tours.</translation>
    </message>
    <message>
        <source>%1&apos;s activations</source>
        <translation>Activations (%1)</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Durée du tour</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>L&apos;avance</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Plus longue série</translation>
    </message>
    <message>
        <source>Biggest run</source>
        <translation>Plus forte série</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartes</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>activations</translation>
    </message>
    <message>
        <source>Still being worked out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>A turn has %1 cards on average. Eight turns in ten have from %2 to %3.</source>
        <translation>Un tour compte en moyenne %1 cartes. Huit tours sur dix en ont de %2 à %3.</translation>
    </message>
    <message>
        <source>The biggest run averages %1 activations, and is %2 or more in %3 of turns.</source>
        <translation>La plus forte série vaut en moyenne %1 activations, et %2 ou plus dans %3 des tours.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Too large to solve: an estimate from %1 simulated turns</source>
        <translation>Trop grand pour un calcul exact&#xa0;: estimation sur %1 tours simulés</translation>
    </message>
    <message>
        <source>An estimate from %1 simulated turns</source>
        <translation>Estimation sur %1 tours simulés</translation>
    </message>
    <message>
        <source>Every side acts in every turn.</source>
        <translation>Chaque camp agit à chaque tour.</translation>
    </message>
    <message>
        <source>(Estimated.)</source>
        <translation>(Estimation.)</translation>
    </message>
    <message>
        <source>one turn in %1 has a run this long</source>
        <translation>un tour sur %1 a une série aussi longue</translation>
    </message>
    <message>
        <source>%1 of turns have a run this long</source>
        <translation>%1 des tours ont une série aussi longue</translation>
    </message>
    <message>
        <source>hardly any turn has a run this long</source>
        <translation>presque aucun tour n&apos;a de série aussi longue</translation>
    </message>
    <message>
        <source>In one turn</source>
        <translation>En un tour</translation>
    </message>
    <message>
        <source>A run of %1 cards or more</source>
        <translation>Une série de %1 cartes ou plus</translation>
    </message>
    <message>
        <source>A run of %1 activations or more</source>
        <translation>Une série de %1 activations ou plus</translation>
    </message>
    <message>
        <source>%1 never acts</source>
        <translation>%1 n&apos;agit pas</translation>
    </message>
    <message>
        <source>A given %1 unit never acts</source>
        <translation>Une unité donnée (%1) n&apos;agit pas</translation>
    </message>
    <message>
        <source>Chance events</source>
        <translation>Aléas</translation>
    </message>
    <message>
        <source>A side draws a live blunder card</source>
        <translation>Un camp tire une carte de bévue active</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, au moins</translation>
    </message>
    <message numerus="yes">
        <source>Drawn after %n turn(s)</source>
        <translation>
            <numerusform>Match nul après %n tour</numerusform>
            <numerusform>Match nul après %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>sur la table</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Beaten back from %2 to %3: %1.</source>
        <translation>Repli de %2 sur %3&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sailed from %2 to %3: %1.</source>
        <translation>Traversée de %2 à %3&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Boarded at %2 for %3: %1.</source>
        <translation>Embarquement à %2 pour %3&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Landed at %3 from %2: %1.</source>
        <translation>Débarquement à %3 depuis %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>From %2 to %3: %1.</source>
        <translation>De %2 à %3&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Capitale</translation>
    </message>
    <message>
        <source>Resource town</source>
        <translation>Ville à ressources</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Tenue par %1</translation>
    </message>
    <message>
        <source>Foot %1</source>
        <translation>Infanterie %1</translation>
    </message>
    <message>
        <source>Horse %1</source>
        <translation>Cavalerie %1</translation>
    </message>
    <message>
        <source>Battery %1</source>
        <translation>Batterie %1</translation>
    </message>
    <message>
        <source>Gen. %1</source>
        <translation>Gén. %1</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>valeur %1</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figurine</numerusform>
            <numerusform>%n figurines</numerusform>
        </translation>
    </message>
    <message>
        <source>hits: %1 of %2</source>
        <translation>touches&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Outside a capital, an area holds at most %1, %2 and %3.</source>
        <translation>Hors d&apos;une capitale, une zone accueille au plus %1, %2 et %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n general(s)</source>
        <translation>
            <numerusform>%n général</numerusform>
            <numerusform>%n généraux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battery(s)</source>
        <translation>
            <numerusform>%n batterie</numerusform>
            <numerusform>%n batteries</numerusform>
        </translation>
    </message>
    <message>
        <source>A roll comes first.</source>
        <translation>Il faut d&apos;abord lancer le dé.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>C&apos;est impossible pour le moment.</translation>
    </message>
    <message>
        <source>That number is not on the die.</source>
        <translation>Ce nombre n&apos;est pas sur le dé.</translation>
    </message>
    <message>
        <source>Choose some troops of one army first.</source>
        <translation>Choisissez d&apos;abord des troupes d&apos;une même armée.</translation>
    </message>
    <message>
        <source>That army was not activated, and stays where it is this turn.</source>
        <translation>Cette armée n&apos;a pas été activée et reste sur place ce tour-ci.</translation>
    </message>
    <message>
        <source>Those troops have already moved this turn.</source>
        <translation>Ces troupes ont déjà bougé ce tour-ci.</translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n zone</numerusform>
            <numerusform>%n zones</numerusform>
        </translation>
    </message>
    <message>
        <source>A general or battery cannot enter an enemy&apos;s area without a stand.</source>
        <translation>Un général ou une batterie ne peut pas entrer en zone ennemie sans un socle.</translation>
    </message>
    <message>
        <source>Too many stands.</source>
        <translation>Trop de socles.</translation>
    </message>
    <message>
        <source>Too many generals.</source>
        <translation>Trop de généraux.</translation>
    </message>
    <message>
        <source>Too many batteries.</source>
        <translation>Trop de batteries.</translation>
    </message>
    <message>
        <source>Every transport is at sea.</source>
        <translation>Tous les transports sont en mer.</translation>
    </message>
    <message>
        <source>That stand cannot take a resource point now.</source>
        <translation>Ce socle ne peut pas recevoir de point de ressource maintenant.</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Tour %1 sur %2</translation>
    </message>
    <message>
        <source>Roll a D%1 for the muster.</source>
        <translation>Lancez un D%1 pour la levée.</translation>
    </message>
    <message>
        <source>Roll a D%1. One army stays for each pip over 1.</source>
        <translation>Lancez un D%1. Une armée reste sur place par point au-dessus de 1.</translation>
    </message>
    <message>
        <source>Roll a D100 for the army in %1: %2 or less.</source>
        <translation>Lancez un D100 pour l&apos;armée à %1&#xa0;: %2 ou moins.</translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and may move.</source>
        <translation>%1&#xa0;: jet de %2 contre %3, peut bouger.</translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and stays.</source>
        <translation>%1&#xa0;: jet de %2 contre %3, reste sur place.</translation>
    </message>
    <message>
        <source>Rolled 1: every army may move.</source>
        <translation>Jet de 1&#xa0;: toutes les armées peuvent bouger.</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %1: %n army(s) must stay.</source>
        <translation>
            <numerusform>Jet de %1&#xa0;: %n armée doit rester sur place.</numerusform>
            <numerusform>Jet de %1&#xa0;: %n armées doivent rester sur place.</numerusform>
        </translation>
    </message>
    <message>
        <source>A point is spent on %1.</source>
        <translation>Un point est dépensé pour %1.</translation>
    </message>
    <message numerus="yes">
        <source>The towns yield %n point(s).</source>
        <translation>
            <numerusform>Les villes rapportent %n point.</numerusform>
            <numerusform>Les villes rapportent %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The guns fire</source>
        <translation>Les canons tirent</translation>
    </message>
    <message>
        <source>The cavalry charges</source>
        <translation>La cavalerie charge</translation>
    </message>
    <message>
        <source>Does the cavalry stay?</source>
        <translation>La cavalerie reste-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>The melee</source>
        <translation>La mêlée</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>Les scores</translation>
    </message>
    <message>
        <source>(%1 + %2) × %3 + roll of %4 = %5</source>
        <translation>(%1 + %2) × %3 + jet de %4 = %5</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>stays</source>
        <translation>reste</translation>
    </message>
    <message>
        <source>rides on</source>
        <translation>s&apos;éloigne</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>touche</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>rate</translation>
    </message>
    <message>
        <source>%1: %2, rolls %3, %4</source>
        <translation>%1&#xa0;: %2, fait %3, %4</translation>
    </message>
    <message>
        <source>Battle of %1, turn %2</source>
        <translation>Bataille de %1, tour %2</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Détruits</translation>
    </message>
    <message>
        <source>Each army then moves on a percentage roll at or under its general&apos;s rating, or %1 with no general.</source>
        <translation>Chaque armée bouge ensuite sur un jet de pourcentage inférieur ou égal à la valeur de son général, ou à %1 sans général.</translation>
    </message>
    <message>
        <source>One roll then says how many armies must stay, from none to %1. You choose them by marching the others.</source>
        <translation>Un seul jet indique ensuite combien d&apos;armées restent sur place, de zéro à %1. Vous les choisissez en faisant marcher les autres.</translation>
    </message>
    <message>
        <source>In combat a battery hits on %1%. Cavalry hits on %2% and %3% a figure, and stays to strike again on %4%. Infantry hits on %5% and %6% a figure. A side scores its figures and hits times %7, plus a D100, and the defender wins a tie.</source>
        <translation>Au combat, une batterie touche à %1&#xa0;%. La cavalerie touche à %2&#xa0;% plus %3&#xa0;% par figurine, et reste pour frapper de nouveau à %4&#xa0;%. L&apos;infanterie touche à %5&#xa0;% plus %6&#xa0;% par figurine. Un camp marque ses figurines et ses touches multipliées par %7, plus un D100&#xa0;; le défenseur gagne en cas d&apos;égalité.</translation>
    </message>
    <message>
        <source>An army is at most %1, %2 and %3. It moves %4, or %5 as cavalry alone.</source>
        <translation>Une armée compte au plus %1, %2 et %3. Elle parcourt %4, ou %5 si elle n&apos;a que de la cavalerie.</translation>
    </message>
    <message numerus="yes">
        <source>A stand is destroyed at %n hit(s), and a resource point removes one.</source>
        <translation>
            <numerusform>Un socle est détruit à %n touche, et un point de ressource en efface une.</numerusform>
            <numerusform>Un socle est détruit à %n touches, et un point de ressource en efface une.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loser goes back to its capital.</source>
        <translation>Le vaincu retourne à sa capitale.</translation>
    </message>
    <message>
        <source>The loser falls back to the nearest friendly resource town with room, or else to its capital.</source>
        <translation>Le vaincu se replie sur la plus proche ville à ressources amie où il reste de la place, ou sinon sur sa capitale.</translation>
    </message>
    <message>
        <source>Hold %1 resource towns at the start of your go to win, or hold more after turn %2.</source>
        <translation>Pour gagner, tenez %1 villes à ressources au début de votre phase, ou tenez-en le plus après le tour %2.</translation>
    </message>
    <message>
        <source>Batteries a side</source>
        <translation>Batteries par camp</translation>
    </message>
    <message>
        <source>Fewest stands mustered</source>
        <translation>Socles levés au minimum</translation>
    </message>
    <message>
        <source>Most stands mustered</source>
        <translation>Socles levés au maximum</translation>
    </message>
    <message>
        <source>Stands in an army</source>
        <translation>Socles par armée</translation>
    </message>
    <message>
        <source>Generals in an army</source>
        <translation>Généraux par armée</translation>
    </message>
    <message>
        <source>Batteries in an army</source>
        <translation>Batteries par armée</translation>
    </message>
    <message>
        <source>Transports at first</source>
        <translation>Transports au départ</translation>
    </message>
    <message>
        <source>New transports a turn</source>
        <translation>Transports en plus par tour</translation>
    </message>
    <message>
        <source>Most transports</source>
        <translation>Transports au maximum</translation>
    </message>
    <message>
        <source>Rating with no general</source>
        <translation>Valeur sans général</translation>
    </message>
    <message>
        <source>Most armies that stay (groups)</source>
        <translation>Armées immobiles au plus (groupes)</translation>
    </message>
    <message>
        <source>Move on foot</source>
        <translation>Mouvement à pied</translation>
    </message>
    <message>
        <source>Move on horse</source>
        <translation>Mouvement à cheval</translation>
    </message>
    <message>
        <source>Move at sea</source>
        <translation>Mouvement en mer</translation>
    </message>
    <message>
        <source>Battery&apos;s chance</source>
        <translation>Chances d&apos;une batterie</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance</source>
        <translation>Chances de la cavalerie</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance a figure</source>
        <translation>Cavalerie&#xa0;: chances par figurine</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance to stay</source>
        <translation>Cavalerie&#xa0;: chances de rester</translation>
    </message>
    <message>
        <source>Infantry&apos;s chance</source>
        <translation>Chances de l&apos;infanterie</translation>
    </message>
    <message>
        <source>Infantry&apos;s chance a figure</source>
        <translation>Infanterie&#xa0;: chances par figurine</translation>
    </message>
    <message>
        <source>Factor in the score</source>
        <translation>Facteur du score</translation>
    </message>
    <message>
        <source>Hits that destroy a stand</source>
        <translation>Touches détruisant un socle</translation>
    </message>
    <message>
        <source>Strength at first</source>
        <translation>Force au départ</translation>
    </message>
    <message>
        <source>Most strength</source>
        <translation>Force maximale</translation>
    </message>
    <message>
        <source>Recovery in the capital</source>
        <translation>Récupération dans la capitale</translation>
    </message>
    <message>
        <source>Points from a town</source>
        <translation>Points par ville</translation>
    </message>
    <message>
        <source>Towns needed to win</source>
        <translation>Villes requises pour gagner</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>The original rule</source>
        <translation>La règle d&apos;origine</translation>
    </message>
    <message>
        <source>A foothold</source>
        <translation>Une tête de pont</translation>
    </message>
    <message>
        <source>Unlimited transports</source>
        <translation>Transports illimités</translation>
    </message>
    <message>
        <source>A short retreat</source>
        <translation>Une courte retraite</translation>
    </message>
    <message>
        <source>All three cures</source>
        <translation>Les trois remèdes</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nuls</translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activation</numerusform>
            <numerusform>%n activations</numerusform>
        </translation>
    </message>
    <message>
        <source>no activation</source>
        <translation>aucune activation</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Ordres de bataille</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>Le prélude</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Tournants</translation>
    </message>
    <message>
        <source>Each turn&apos;s cards</source>
        <translation>Les cartes de chaque tour</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Tour par tour</translation>
    </message>
    <message>
        <source>Notes and photos</source>
        <translation>Notes et photos</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>toute couleur</translation>
    </message>
    <message>
        <source>hearts or diamonds</source>
        <translation>cœur ou carreau</translation>
    </message>
    <message>
        <source>spades or clubs</source>
        <translation>pique ou trèfle</translation>
    </message>
    <message>
        <source>%1 × the Queen of Spades</source>
        <translation>%1 × la dame de pique</translation>
    </message>
    <message>
        <source>%1 × %2, of %3</source>
        <translation>%1 × %2, de %3</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>carte au choix</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n joker</numerusform>
            <numerusform>%n jokers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n ordinary pack(s), pull:</source>
        <translation>
            <numerusform>Dans %n jeu ordinaire, prenez&#xa0;:</numerusform>
            <numerusform>Dans %n jeux ordinaires, prenez&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No ordinary pack has the other %n card(s): print and cut them.</source>
        <translation>
            <numerusform>Il reste %n carte qu&apos;aucun jeu ordinaire ne contient&#xa0;: imprimez-la et découpez-la.</numerusform>
            <numerusform>Il reste %n cartes qu&apos;aucun jeu ordinaire ne contient&#xa0;: imprimez-les et découpez-les.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for %2.</source>
        <translation>%1, pour %2.</translation>
    </message>
    <message>
        <source>%1, for everyone.</source>
        <translation>%1, pour tout le monde.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>rolled off, %1 to %2</source>
        <translation>départage aux dés, %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n dice a unit for depletion</source>
        <translation>
            <numerusform>%1&#xa0;: lancez %n dé d&apos;attrition par unité</numerusform>
            <numerusform>%1&#xa0;: lancez %n dés d&apos;attrition par unité</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>posture</comment>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>+1 for attack</source>
        <translation>+1 en attaque</translation>
    </message>
    <message>
        <source>nothing for neutral</source>
        <translation>rien en posture neutre</translation>
    </message>
    <message>
        <source>−1 for defence</source>
        <translation>−1 en défense</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Jet de %1</translation>
    </message>
    <message>
        <source>%1 counts as %2</source>
        <translation>%1 compte pour %2</translation>
    </message>
    <message numerus="yes">
        <source>all %n stick(s)</source>
        <translation>
            <numerusform>%n bâtonnet, le seul</numerusform>
            <numerusform>la totalité des %n bâtonnets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n bâtonnet</numerusform>
            <numerusform>%n bâtonnets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: choose a posture</source>
        <translation>%1&#xa0;: choisissez une posture</translation>
    </message>
    <message>
        <source>%1, look away. The sticks will decide who attacks, and attacking draws more of them.</source>
        <translation>%1, ne regardez pas. Les bâtonnets décideront qui attaque, et l&apos;attaque en fait tirer davantage.</translation>
    </message>
    <message>
        <source>Roll for sticks</source>
        <translation>Jet pour les bâtonnets</translation>
    </message>
    <message>
        <source>The die and the posture say how many each side draws.</source>
        <translation>Le dé et la posture indiquent combien chaque camp en tire.</translation>
    </message>
    <message>
        <source>A tie: roll off</source>
        <translation>Égalité&#xa0;: départage aux dés</translation>
    </message>
    <message>
        <source>The higher die attacks.</source>
        <translation>Le meilleur dé attaque.</translation>
    </message>
    <message>
        <source>%1: draw your sticks</source>
        <translation>%1&#xa0;: tirez vos bâtonnets</translation>
    </message>
    <message>
        <source>real sticks</source>
        <translation>vrais bâtonnets</translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation>%1 en bonus</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>total %1</translation>
    </message>
    <message>
        <source>%1 (%2, twice)</source>
        <translation>%1 (%2, deux fois)</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>blunder</comment>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Its foot and horse advance at least half a move and charge if they can. Its guns fire if they bear.</source>
        <translation>Son infanterie et sa cavalerie avancent d&apos;au moins un demi-mouvement et chargent si possible. Ses canons tirent s&apos;ils ont une cible.</translation>
    </message>
    <message>
        <source>It falls back a whole move.</source>
        <translation>Il recule d&apos;un mouvement complet.</translation>
    </message>
    <message>
        <source>It stays where it is, general and all, but may shoot, turn and re-form.</source>
        <translation>Il reste sur place, général compris, mais peut tirer, pivoter et se reformer.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Valet</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>any blunder</source>
        <translation>toute bévue</translation>
    </message>
    <message>
        <source>to turn %1</source>
        <translation>jusqu&apos;au tour %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>The deck has no events.</source>
        <translation>Le paquet n&apos;a pas d&apos;événements.</translation>
    </message>
    <message>
        <source>%1 of its %2 cards are events, so one draw in %3 brings something.</source>
        <translation>Événements&#xa0;: %1 de ses %2 cartes. Un tirage sur %3 apporte donc quelque chose.</translation>
    </message>
    <message>
        <source>The chance card was blank.</source>
        <translation>La carte aléa était blanche.</translation>
    </message>
    <message>
        <source>Used: %1.</source>
        <translation>Utilisé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Rétabli&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No longer in force: %1.</source>
        <translation>N&apos;est plus en vigueur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A blunder: %1!</source>
        <translation>Une bévue&#xa0;: %1&#xa0;!</translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation>Tirer une carte aléa</translation>
    </message>
    <message>
        <source>the chance deck</source>
        <translation>le paquet d&apos;aléas</translation>
    </message>
    <message>
        <source>Before the battle, each side picks a posture in secret and draws event sticks. The higher total attacks, and its margin says how fiercely.</source>
        <translation>Avant la bataille, chaque camp choisit une posture en secret et tire des bâtonnets d&apos;événement. Le meilleur total attaque, et l&apos;écart donne l&apos;intensité.</translation>
    </message>
    <message>
        <source>A chance card is drawn as each turn begins.</source>
        <translation>Une carte aléa est tirée au début de chaque tour.</translation>
    </message>
    <message>
        <source>The Queen of Spades is in the pile, and calls for a chance card.</source>
        <translation>La dame de pique est dans la pioche et fait tirer une carte aléa.</translation>
    </message>
    <message>
        <source>A chance card is drawn whenever the players choose.</source>
        <translation>Une carte aléa est tirée quand les joueurs le décident.</translation>
    </message>
    <message>
        <source>The deck is reshuffled after every draw.</source>
        <translation>Le paquet est rebattu après chaque tirage.</translation>
    </message>
    <message>
        <source>A drawn card stays out until the deck is empty.</source>
        <translation>Une carte tirée reste à l&apos;écart jusqu&apos;à ce que le paquet soit vide.</translation>
    </message>
    <message>
        <source>An Ace makes an enemy command blunder as it is activated.</source>
        <translation>Un as fait commettre une bévue à un corps ennemi lors de son activation.</translation>
    </message>
    <message>
        <source>A King makes an enemy command attack as it is activated, a Queen hold, and a Jack retreat.</source>
        <translation>Lors de son activation, un corps ennemi doit attaquer sur un roi, tenir sur une dame et reculer sur un valet.</translation>
    </message>
    <message>
        <source>Galloper holds the cards, and plays them.</source>
        <translation>Galloper garde les cartes et les joue.</translation>
    </message>
    <message>
        <source>%1 less %2, card %3 of the run</source>
        <translation>%1 moins %2, carte %3 de la série</translation>
    </message>
    <message>
        <source>card %1 of the run, and the cap is %2</source>
        <translation>carte %1 de la série, plafonnée à %2</translation>
    </message>
    <message>
        <source>no unit is left to act on it</source>
        <translation>plus aucune unité pour en profiter</translation>
    </message>
    <message>
        <source>Rolled %1: %2.</source>
        <translation>Jet de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>(In turn %1, entered later.)</source>
        <translation>(Au tour %1, saisi plus tard.)</translation>
    </message>
    <message>
        <source>%1 gave up his command.</source>
        <translation>%1 a quitté son commandement.</translation>
    </message>
    <message>
        <source>passed the roll</source>
        <translation>jet réussi</translation>
    </message>
    <message>
        <source>failed the roll</source>
        <translation>jet raté</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>jet de %1</translation>
    </message>
    <message>
        <source>rolled %1, needed %2 or less</source>
        <translation>jet de %1, il fallait %2 ou moins</translation>
    </message>
    <message>
        <source>rolled %1, needed %2</source>
        <translation>jet de %1, il fallait %2</translation>
    </message>
    <message>
        <source>within the command radius, so no roll</source>
        <translation>dans le rayon de commandement, donc sans jet</translation>
    </message>
    <message>
        <source>accepted from the real table</source>
        <translation>acceptée d&apos;après la vraie table</translation>
    </message>
    <message>
        <source>pulled with a token</source>
        <translation>tirée avec un jeton</translation>
    </message>
    <message>
        <source>event</source>
        <translation>événement</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>vaut %1</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>forcée</translation>
    </message>
    <message>
        <source>token</source>
        <translation>jeton</translation>
    </message>
    <message>
        <source>The players gathered and reshuffled the cards.</source>
        <translation>Les joueurs ont ramassé et rebattu les cartes.</translation>
    </message>
    <message>
        <source>The undrawn cards were shuffled.</source>
        <translation>Les cartes non tirées ont été battues.</translation>
    </message>
    <message>
        <source>The rules were changed: %1.</source>
        <translation>Les règles ont changé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <translation>%1, total %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>across the reshuffle</source>
        <translation>de part et d&apos;autre du mélange</translation>
    </message>
    <message>
        <source>it cannot go on</source>
        <translation>elle ne peut pas continuer</translation>
    </message>
    <message>
        <source>the highest starts</source>
        <translation>le meilleur jet commence</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Jet pour %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>Any tokens, before the turn ends?</source>
        <translation>Des jetons, avant la fin du tour&#xa0;?</translation>
    </message>
    <message>
        <source>Deal the hands</source>
        <translation>Distribuez les mains</translation>
    </message>
    <message>
        <source>%1: the turn goes on</source>
        <translation>%1&#xa0;: le tour continue</translation>
    </message>
    <message numerus="yes">
        <source>%n more will end it</source>
        <translation>
            <numerusform>encore %n pour y mettre fin</numerusform>
            <numerusform>encore %n pour y mettre fin</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: reshuffle</source>
        <translation>%1&#xa0;: on rebat</translation>
    </message>
    <message>
        <source>its pile is reshuffled</source>
        <translation>sa pioche est rebattue</translation>
    </message>
    <message>
        <source>a joker, so its deck is reshuffled</source>
        <translation>un joker&#xa0;: son paquet est rebattu</translation>
    </message>
    <message>
        <source>%1 of %2 ticked off</source>
        <translation>cochées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>won the roll-off</source>
        <translation>a gagné le jet d&apos;initiative</translation>
    </message>
    <message>
        <source>Turn the first card</source>
        <translation>Retournez la première carte</translation>
    </message>
    <message>
        <source>ended by the players</source>
        <translation>arrêté par les joueurs</translation>
    </message>
    <message>
        <source>the new rules are in force</source>
        <translation>les nouvelles règles s&apos;appliquent</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Retournez une carte</translation>
    </message>
    <message>
        <source>turn %1 is next</source>
        <translation>place au tour %1</translation>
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
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>%1&apos;s command</source>
        <translation>Corps %1</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Corps principal</translation>
    </message>
    <message>
        <source>the reserve</source>
        <translation>la réserve</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Blindés</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Aviation</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Chance card</source>
        <translation>Carte aléa</translation>
    </message>
    <message>
        <source>Joker %1</source>
        <translation>Joker %1</translation>
    </message>
    <message>
        <source>Arrives: %1</source>
        <translation>Arrivée&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unit %2</source>
        <translation>Unité %1 %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>%1&quot;</source>
        <comment>inches</comment>
        <translation>%1&quot;</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Aléa</translation>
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
        <translation>Carte %1 de la liste</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The battle is waiting for something else.</source>
        <translation>La bataille attend autre chose.</translation>
    </message>
    <message>
        <source>The pile is empty: these rules give these forces no card. Add units, or change the rules.</source>
        <translation>La pioche est vide&#xa0;: ces règles ne donnent aucune carte à ces forces. Ajoutez des unités ou changez de règles.</translation>
    </message>
    <message>
        <source>%1 is not a side in this battle.</source>
        <translation>%1 n&apos;est pas un camp de cette bataille.</translation>
    </message>
    <message>
        <source>%1 is not a card in this pile.</source>
        <translation>%1 n&apos;est pas une carte de cette pioche.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot come again before a shuffle: the pile has %n, and none is left.</source>
        <translation>
            <numerusform>%1 ne peut pas ressortir avant un mélange&#xa0;: la pioche en compte %n, et il n&apos;en reste plus.</numerusform>
            <numerusform>%1 ne peut pas ressortir avant un mélange&#xa0;: la pioche en compte %n, et il n&apos;en reste plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>This die shows 1 to %1.</source>
        <translation>Ce dé va de 1 à %1.</translation>
    </message>
    <message>
        <source>That unit cannot try for this card.</source>
        <translation>Cette unité ne peut pas tenter le jet pour cette carte.</translation>
    </message>
    <message>
        <source>%1 is not in the hand.</source>
        <translation>%1 n&apos;est pas dans la main.</translation>
    </message>
    <message>
        <source>That costs %1. Pick cards that add up to it.</source>
        <translation>Cela coûte %1. Choisissez des cartes qui atteignent ce total.</translation>
    </message>
    <message>
        <source>That card has no event.</source>
        <translation>Cette carte n&apos;a pas d&apos;événement.</translation>
    </message>
    <message>
        <source>That side has no token left, or the card has already been drawn.</source>
        <translation>Ce camp n&apos;a plus de jeton, ou la carte a déjà été tirée.</translation>
    </message>
    <message>
        <source>Finish the card that is showing first.</source>
        <translation>Terminez d&apos;abord la carte visible.</translation>
    </message>
    <message>
        <source>Galloper rolls 1 to %1 dice, of 2 to %2 sides.</source>
        <translation>Galloper lance de 1 à %1 dés, de 2 à %2 faces.</translation>
    </message>
    <message>
        <source>That change refers to something that is not on the muster.</source>
        <translation>Ce changement renvoie à un élément absent des armées.</translation>
    </message>
    <message>
        <source>A side may have at most %1 units.</source>
        <translation>Un camp peut avoir au plus %1 unités.</translation>
    </message>
    <message>
        <source>These rules have no orders.</source>
        <translation>Ces règles n&apos;ont pas d&apos;ordres.</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>Cela ne changerait rien.</translation>
    </message>
    <message>
        <source>A command within %1&quot; of its commander cannot blunder.</source>
        <translation>Un corps à %1&quot; ou moins de son commandant ne peut pas commettre de bévue.</translation>
    </message>
    <message>
        <source>The battle has not reached that turn.</source>
        <translation>La bataille n&apos;a pas atteint ce tour.</translation>
    </message>
    <message>
        <source>These forces cannot play under those rules.</source>
        <translation>Ces forces ne peuvent pas jouer avec ces règles.</translation>
    </message>
    <message>
        <source>The pile is empty, so there is nothing to turn.</source>
        <translation>La pioche est vide&#xa0;: il n&apos;y a rien à retourner.</translation>
    </message>
    <message>
        <source>%1 has no cards, so it would never act.</source>
        <translation>%1 n&apos;a pas de cartes et n&apos;agirait donc jamais.</translation>
    </message>
    <message>
        <source>%1 has no cards under a commander of grade %2.</source>
        <translation>%1 n&apos;a pas de cartes avec un commandant de classe %2.</translation>
    </message>
    <message>
        <source>The turn would never end: a card reshuffles the pile before it can run out, and none ends the turn.</source>
        <translation>Le tour ne finirait jamais&#xa0;: une carte fait rebattre la pioche avant qu&apos;elle s&apos;épuise, et aucune ne met fin au tour.</translation>
    </message>
    <message>
        <source>The pile is empty but for jokers and the like, so nobody would ever act.</source>
        <translation>La pioche ne contient que des jokers et cartes du même genre&#xa0;: personne n&apos;agirait jamais.</translation>
    </message>
    <message>
        <source>%1 belongs to no side, so it has no units to activate.</source>
        <translation>%1 n&apos;appartient à aucun camp et n&apos;a donc pas d&apos;unités à activer.</translation>
    </message>
    <message>
        <source>%1 belongs to one side, but here a card belongs to whoever draws it.</source>
        <translation>%1 appartient à un camp, mais ici une carte appartient à qui la tire.</translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, which cannot work for a card that is held in a hand.</source>
        <translation>%1 met fin au tour ou fait rebattre, ce qui est impossible pour une carte gardée en main.</translation>
    </message>
    <message>
        <source>%1 is a text card with no title.</source>
        <translation>%1 est une carte à texte sans titre.</translation>
    </message>
    <message>
        <source>%1 has a value below 1.</source>
        <translation>%1 a une valeur inférieure à 1.</translation>
    </message>
    <message>
        <source>%1 gives copies for &quot;%2&quot;, which is not one of the grades.</source>
        <translation>%1 prévoit des exemplaires pour «&#xa0;%2&#xa0;», qui n&apos;est pas une des classes.</translation>
    </message>
    <message numerus="yes">
        <source>No grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>Aucune classe ne couvre un général à %n étoile.</numerusform>
            <numerusform>Aucune classe ne couvre un général à %n étoiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than one grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>Plusieurs classes couvrent un général à %n étoile.</numerusform>
            <numerusform>Plusieurs classes couvrent un général à %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grade %1 has no target for the roll.</source>
        <translation>La classe %1 n&apos;a pas de seuil pour le jet.</translation>
    </message>
    <message>
        <source>The grade %1 needs more than a D%2 can roll.</source>
        <translation>La classe %1 exige plus qu&apos;un D%2 ne peut donner.</translation>
    </message>
    <message>
        <source>No card is turned under these rules, so there is none to roll for.</source>
        <translation>Ces règles ne font retourner aucune carte&#xa0;: le jet n&apos;a donc pas d&apos;objet.</translation>
    </message>
    <message>
        <source>Naming the unit before the roll needs cards that activate one unit each.</source>
        <translation>Désigner l&apos;unité avant le jet demande des cartes qui activent chacune une seule unité.</translation>
    </message>
    <message>
        <source>The sides alternate, so there are no runs to tame.</source>
        <translation>Les camps alternent&#xa0;: il n&apos;y a pas de séries à brider.</translation>
    </message>
    <message>
        <source>The quiet mark would come after the banner.</source>
        <translation>Le signal discret viendrait après l&apos;annonce.</translation>
    </message>
    <message>
        <source>Stop card number %1 ends the turn, but there are only %2.</source>
        <translation>La carte Stop numéro %1 met fin au tour, mais il n&apos;y en a que %2.</translation>
    </message>
    <message>
        <source>A token pulls one of a side&apos;s own cards from the pile, and these rules turn none.</source>
        <translation>Un jeton tire de la pioche une carte du camp, or ces règles n&apos;en font retourner aucune.</translation>
    </message>
    <message>
        <source>The first card says who starts, so there is nothing to roll off for.</source>
        <translation>La première carte dit qui commence&#xa0;: le jet d&apos;initiative est inutile.</translation>
    </message>
    <message>
        <source>Every action costs something, so a side with an empty hand would be stuck.</source>
        <translation>Toutes les actions ont un coût&#xa0;: un camp à la main vide serait bloqué.</translation>
    </message>
    <message>
        <source>A hand would start with more cards than it may hold.</source>
        <translation>La main de départ dépasserait le maximum permis.</translation>
    </message>
    <message>
        <source>No top card is turned under these rules, so the trigger would never come up.</source>
        <translation>Ces règles ne font pas retourner la carte du dessus&#xa0;: le déclencheur ne sortirait jamais.</translation>
    </message>
    <message>
        <source>The chance deck has no cards.</source>
        <translation>Le paquet d&apos;aléas n&apos;a pas de cartes.</translation>
    </message>
    <message>
        <source>The ferocity table, row %1: %2.</source>
        <translation>Table d&apos;intensité, ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>These rules are for at most %1 sides.</source>
        <translation>Ces règles admettent au plus %1 camps.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like Red 4, R4, 4H or Joker, or by their titles.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une carte. Notez les cartes ainsi&#xa0;: Red 4, R4, 4H ou Joker, ou par leur titre.</translation>
    </message>
    <message>
        <source>line %1, card %2</source>
        <translation>ligne %1, carte %2</translation>
    </message>
    <message>
        <source>%1 gives a roll, but these rules have none.</source>
        <translation>%1 indique un jet, mais ces règles n&apos;en ont pas.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each unit</source>
        <translation>
            <numerusform>%n carte au nom de chaque unité</numerusform>
            <numerusform>%n cartes au nom de chaque unité</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each command</source>
        <translation>
            <numerusform>%n carte au nom de chaque corps</numerusform>
            <numerusform>%n cartes au nom de chaque corps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plain card(s)</source>
        <translation>
            <numerusform>%n carte simple</numerusform>
            <numerusform>%n cartes simples</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for each unit</source>
        <translation>%1 par unité</translation>
    </message>
    <message>
        <source>There is one shared pile.</source>
        <translation>Il y a une seule pioche, commune.</translation>
    </message>
    <message>
        <source>Each side has a pile of its own.</source>
        <translation>Chaque camp a sa propre pioche.</translation>
    </message>
    <message>
        <source>Each side has %1.</source>
        <translation>Chaque camp a %1.</translation>
    </message>
    <message>
        <source>%1 also has %2.</source>
        <translation>%1 a aussi %2.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 a %2.</translation>
    </message>
    <message>
        <source>The pile also holds %1.</source>
        <translation>La pioche contient aussi %1.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Elle contient %1.</translation>
    </message>
    <message>
        <source>Each pile also holds %1.</source>
        <translation>Chaque pioche contient aussi %1.</translation>
    </message>
    <message>
        <source>The sides alternate. A side rolls a D%1 against its command level: over it, the side draws one card, and at or under it, two.</source>
        <translation>Les camps alternent. Un camp lance un D%1 contre son niveau de commandement&#xa0;: s&apos;il le dépasse, il tire une carte&#xa0;; sinon, deux.</translation>
    </message>
    <message>
        <source>It plays one, and discards all that it drew.</source>
        <translation>Il en joue une, puis défausse toutes celles qu&apos;il a tirées.</translation>
    </message>
    <message>
        <source>%1&apos;s level is %2, whoever commands.</source>
        <translation>%1 est de niveau %2, quel que soit son commandant.</translation>
    </message>
    <message>
        <source>The generals turn a card each, in rotation.</source>
        <translation>Les généraux retournent une carte chacun, à tour de rôle.</translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card.</source>
        <translation>Les camps alternent et retournent chacun une carte.</translation>
    </message>
    <message>
        <source>Turn the cards one at a time.</source>
        <translation>Retournez les cartes une à une.</translation>
    </message>
    <message>
        <source>A numbered card lets its side activate up to that many different units.</source>
        <translation>Une carte numérotée permet à son camp d&apos;activer jusqu&apos;à ce nombre d&apos;unités différentes.</translation>
    </message>
    <message>
        <source>A plain card lets its side activate one unit.</source>
        <translation>Une carte simple permet à son camp d&apos;activer une unité.</translation>
    </message>
    <message>
        <source>A unit&apos;s card activates that unit.</source>
        <translation>La carte d&apos;une unité active cette unité.</translation>
    </message>
    <message>
        <source>A command&apos;s card activates all its units.</source>
        <translation>La carte d&apos;un corps active toutes ses unités.</translation>
    </message>
    <message>
        <source>The sides roll off for the first go.</source>
        <translation>Les camps jouent l&apos;initiative aux dés.</translation>
    </message>
    <message>
        <source>A tactic card gives the bonus written on it, and neither lengthens nor breaks a run.</source>
        <translation>Une carte tactique donne le bonus indiqué, sans allonger ni rompre une série.</translation>
    </message>
    <message>
        <source>A card whose side has no unit left to act is worth nothing.</source>
        <translation>Une carte dont le camp n&apos;a plus d&apos;unité à faire agir ne vaut rien.</translation>
    </message>
    <message>
        <source>A unit acts only once a turn.</source>
        <translation>Une unité n&apos;agit qu&apos;une fois par tour.</translation>
    </message>
    <message>
        <source>A unit may act again on a later card.</source>
        <translation>Une unité peut agir de nouveau sur une autre carte.</translation>
    </message>
    <message>
        <source>A unit may act up to %1 times a turn, needing %2 more each time. A target above the die cannot be tried.</source>
        <translation>Une unité peut agir jusqu&apos;à %1 fois par tour, le seuil montant de %2 à chaque fois. Un seuil hors de portée du dé ne peut pas être tenté.</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>seuil de %1</translation>
    </message>
    <message>
        <source>only %1 of each low card</source>
        <translation>seulement %1 de chaque carte basse</translation>
    </message>
    <message>
        <source>only %1 of each high card</source>
        <translation>seulement %1 de chaque carte haute</translation>
    </message>
    <message>
        <source>%1–%2 stars</source>
        <translation>%1–%2 étoiles</translation>
    </message>
    <message>
        <source>A joker</source>
        <translation>Un joker</translation>
    </message>
    <message>
        <source>%1 ends the turn.</source>
        <translation>%1 met fin au tour.</translation>
    </message>
    <message>
        <source>%1 ends the turn once %2 have been turned.</source>
        <translation>%1 met fin au tour dès qu&apos;on en a retourné %2.</translation>
    </message>
    <message>
        <source>A turn is one go for each side.</source>
        <translation>Un tour compte une phase par camp.</translation>
    </message>
    <message>
        <source>A pile that runs out is reshuffled.</source>
        <translation>Une pioche épuisée est rebattue.</translation>
    </message>
    <message>
        <source>The turn ends when no side can go on.</source>
        <translation>Le tour finit quand aucun camp ne peut continuer.</translation>
    </message>
    <message>
        <source>The turn ends with the last card, and the cards are shuffled again.</source>
        <translation>Le tour finit avec la dernière carte, et les cartes sont rebattues.</translation>
    </message>
    <message>
        <source>A joker is worth %1, and then reshuffles its own pile.</source>
        <translation>Un joker vaut %1, puis fait rebattre sa propre pioche.</translation>
    </message>
    <message>
        <source>A joker reshuffles its own pile, and its side draws again.</source>
        <translation>Un joker fait rebattre sa propre pioche, et son camp tire de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>After %n card(s) of a run, the rest of it is worth nothing.</source>
        <translation>
            <numerusform>Après %n carte, le reste d&apos;une série ne vaut rien.</numerusform>
            <numerusform>Après %n cartes, le reste d&apos;une série ne vaut rien.</numerusform>
        </translation>
    </message>
    <message>
        <source>An order may be written at any time, and takes effect when the unit is next activated.</source>
        <translation>Un ordre peut s&apos;écrire à tout moment, et prend effet à la prochaine activation de l&apos;unité.</translation>
    </message>
    <message>
        <source>A unit that is not activated carries on with its last order.</source>
        <translation>Une unité non activée continue de suivre son dernier ordre.</translation>
    </message>
    <message>
        <source>A unit that is with a general acts on his word, with no card or roll.</source>
        <translation>Une unité accompagnée d&apos;un général agit sur son ordre, sans carte ni jet.</translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once.</source>
        <translation>La carte d&apos;une unité perdue quitte aussitôt la pioche.</translation>
    </message>
    <message numerus="yes">
        <source>A unit that has not acted for %n turn(s) is flagged as idle.</source>
        <translation>
            <numerusform>Une unité qui n&apos;a pas agi depuis %n tour est signalée comme inactive.</numerusform>
            <numerusform>Une unité qui n&apos;a pas agi depuis %n tours est signalée comme inactive.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side that has lost %1/%2 of its strength is exhausted.</source>
        <translation>Un camp qui a perdu %1/%2 de sa force est épuisé.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Activations</translation>
    </message>
    <message>
        <source>Longest run (cards)</source>
        <translation>Plus longue série (cartes)</translation>
    </message>
    <message>
        <source>Biggest run (activations)</source>
        <translation>Plus forte série (activations)</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Avant la bataille</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>side and its activations</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Activations: %1</source>
        <translation>Activations&#xa0;: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>Photo: %1</source>
        <translation>Photo&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Taken back after being seen: %n card(s).</source>
        <translation>
            <numerusform>%n carte reprise après avoir été vue.</numerusform>
            <numerusform>%n cartes reprises après avoir été vues.</numerusform>
        </translation>
    </message>
    <message>
        <source>The players ended the turn.</source>
        <translation>Les joueurs ont mis fin au tour.</translation>
    </message>
    <message>
        <source>This turn is still being played.</source>
        <translation>Ce tour est encore en cours.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s pattern</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Pas commencée</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Next phase: %1.</source>
        <translation>Phase suivante&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: the phase ends</source>
        <translation>%1&#xa0;: fin de la phase</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>That is for another side&apos;s player to do.</source>
        <translation>C&apos;est au joueur d&apos;un autre camp de le faire.</translation>
    </message>
    <message>
        <source>Phase %1 draws its cards in another way than an earlier phase. The phases share their cards, and must agree.</source>
        <translation>La phase %1 tire ses cartes autrement qu&apos;une phase précédente. Les phases partagent leurs cartes et doivent s&apos;accorder.</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Force %1</translation>
    </message>
    <message>
        <source>End of turn %1</source>
        <translation>Fin du tour %1</translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>No losses were recorded.</source>
        <translation>Aucune perte n&apos;a été notée.</translation>
    </message>
    <message>
        <source>Strength lost: %1 of %2</source>
        <translation>Force perdue&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Units lost, %1 of %2</source>
        <translation>Unités perdues, %1 sur %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>A roll for each: %1+ on a D%2</source>
        <translation>Un jet par point&#xa0;: %1+ sur un D%2</translation>
    </message>
    <message>
        <source>Half, rounded down</source>
        <translation>La moitié, arrondie en dessous</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Strength lost</source>
        <translation>Force perdue</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Generals lost</source>
        <translation>Généraux perdus</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Victoires&#xa0;: %1, nuls&#xa0;: %2, défaites&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: no activation in %2 of turns.</source>
        <translation>%1&#xa0;: aucune activation dans %2 des tours.</translation>
    </message>
    <message>
        <source>A blunder by %1: %2! %3</source>
        <translation>Une bévue pour %1&#xa0;: %2&#xa0;! %3</translation>
    </message>
    <message>
        <source>%1: near the commander, so no blunder.</source>
        <translation>%1&#xa0;: près du commandant, donc pas de bévue.</translation>
    </message>
    <message>
        <source>%1: no blunder, as the roll for %2 failed.</source>
        <translation>%1&#xa0;: pas de bévue, le jet pour «&#xa0;%2&#xa0;» a échoué.</translation>
    </message>
    <message>
        <source>%1, %2: %3. On a 1 or a 6, one cumulative stick counts twice</source>
        <translation>%1, %2&#xa0;: %3. Sur un 1 ou un 6, un bâtonnet cumulatif compte double</translation>
    </message>
    <message>
        <source>attack! %1</source>
        <translation>à l&apos;attaque&#xa0;! %1</translation>
    </message>
    <message>
        <source>Each stick is something that happened on the way here. The side with more points attacks.</source>
        <translation>Chaque bâtonnet est un incident de la marche d&apos;approche. Le camp qui a le plus de points attaque.</translation>
    </message>
    <message>
        <source>the die showed %1, so one cumulative stick happens twice. It was picked at random from those drawn.</source>
        <translation>le dé a fait %1, donc un bâtonnet cumulatif se produit deux fois. Il a été tiré au sort parmi ceux sortis.</translation>
    </message>
    <message>
        <source>the die showed %1, so the cumulative stick happens twice.</source>
        <translation>le dé a fait %1, donc le bâtonnet cumulatif se produit deux fois.</translation>
    </message>
    <message>
        <source>the wish was to defend, but the higher total must attack.</source>
        <translation>le souhait était de défendre, mais le plus fort total doit attaquer.</translation>
    </message>
    <message>
        <source>the higher total attacks.</source>
        <translation>le plus fort total attaque.</translation>
    </message>
    <message>
        <source>the wish was to attack, but the lower total must defend.</source>
        <translation>le souhait était d&apos;attaquer, mais le plus faible total doit défendre.</translation>
    </message>
    <message>
        <source>The margin of %1 makes it this kind of battle: %2.</source>
        <translation>L&apos;écart de %1 fixe le type de bataille&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Depletion is what the defender loses before the battle. Roll %n dice for each unit, and read them by your own rule book.</source>
        <translation>
            <numerusform>L&apos;attrition est ce que le défenseur perd avant la bataille. Lancez %n dé par unité, et lisez-le selon votre règle.</numerusform>
            <numerusform>L&apos;attrition est ce que le défenseur perd avant la bataille. Lancez %n dés par unité, et lisez-les selon votre règle.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a secret card is shown (%2).</source>
        <translation>%1&#xa0;: une carte secrète est révélée (%2).</translation>
    </message>
    <message>
        <source>A blunder: %1?</source>
        <translation>Une bévue&#xa0;: %1&#xa0;?</translation>
    </message>
    <message>
        <source>roll for whom it strikes</source>
        <translation>lancez le dé pour savoir qui est touché</translation>
    </message>
    <message>
        <source>%1 less %2, but never under %3</source>
        <translation>%1 moins %2, mais jamais moins de %3</translation>
    </message>
    <message>
        <source>%1, for a unit beyond the command radius: %2.</source>
        <translation>%1, pour une unité hors du rayon de commandement&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, for the first go: %2.</source>
        <translation>%1, pour commencer&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, for a blunder: %2.</source>
        <translation>%1, pour une bévue&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, for another card: %2.</source>
        <translation>%1, pour une autre carte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, for the draw: %2.</source>
        <translation>%1, pour la pioche&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>Unité perdue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Back on the table: %1.</source>
        <translation>De retour sur la table&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) lost.</source>
        <translation>
            <numerusform>%1&#xa0;: %n point de force perdu.</numerusform>
            <numerusform>%1&#xa0;: %n points de force perdus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) regained.</source>
        <translation>
            <numerusform>%1&#xa0;: %n point de force regagné.</numerusform>
            <numerusform>%1&#xa0;: %n points de force regagnés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the limit of %2 is reached.</source>
        <translation>%1&#xa0;: la limite de %2 est atteinte.</translation>
    </message>
    <message>
        <source>%1: now %2.</source>
        <translation>%1&#xa0;: maintenant %2.</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>Un général</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 est rétabli.</translation>
    </message>
    <message>
        <source>%1 is wounded.</source>
        <translation>%1 est blessé.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 est tué.</translation>
    </message>
    <message>
        <source>%1 is captured.</source>
        <translation>%1 est fait prisonnier.</translation>
    </message>
    <message>
        <source>%1 has fled.</source>
        <translation>%1 a pris la fuite.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>now move on their old orders: %1.</source>
        <translation>à déplacer maintenant selon les anciens ordres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: no longer %2.</source>
        <translation>%1&#xa0;: fin de l&apos;état «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The next turn is the last.</source>
        <translation>Le prochain tour est le dernier.</translation>
    </message>
    <message>
        <source>Discarded: %1.</source>
        <translation>Carte défaussée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: a card that the pile could not have given.</source>
        <translation>%1&#xa0;: une carte que la pioche ne pouvait pas donner.</translation>
    </message>
    <message>
        <source>Arriving: %1 (%2).</source>
        <translation>Arrivée&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>%1: exhausted. Defend, but do not advance.</source>
        <translation>%1&#xa0;: à bout de forces. Défendez-vous, mais n&apos;avancez plus.</translation>
    </message>
    <message>
        <source>%1: no longer exhausted.</source>
        <translation>%1&#xa0;: fin de l&apos;épuisement.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Beyond the radius, and failed the roll: %1.</source>
        <translation>Hors du rayon, jet raté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Roll a D%1 for %2.</source>
        <translation>Lancez un D%1 pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Roll a D%1 for whom it strikes: %2.</source>
        <translation>Lancez un D%1 pour savoir qui est touché&#xa0;: %2.</translation>
    </message>
    <message>
        <source>roll a D%1 to act on the card.</source>
        <translation>lancez un D%1 pour agir sur cette carte.</translation>
    </message>
    <message>
        <source>roll a D%1 for the unit beyond the command radius.</source>
        <translation>lancez un D%1 pour l&apos;unité hors du rayon de commandement.</translation>
    </message>
    <message>
        <source>roll a D%1 for how many cards are drawn.</source>
        <translation>lancez un D%1 pour le nombre de cartes à piocher.</translation>
    </message>
    <message>
        <source>roll a D%1 for another card.</source>
        <translation>lancez un D%1 pour une autre carte.</translation>
    </message>
    <message>
        <source>roll a D%1 for the first go.</source>
        <translation>lancez un D%1 pour savoir qui commence.</translation>
    </message>
    <message>
        <source>roll a D%1 for the blunder.</source>
        <translation>lancez un D%1 pour la bévue.</translation>
    </message>
    <message>
        <source>%1: a run of %2</source>
        <translation>Série (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>the cap began again at the reshuffle</source>
        <translation>le plafond est reparti de zéro au mélange</translation>
    </message>
    <message>
        <source>roll for the first go</source>
        <translation>lancez pour commencer</translation>
    </message>
    <message>
        <source>roll %1 or more</source>
        <translation>faites %1 ou plus</translation>
    </message>
    <message>
        <source>which unit tries?</source>
        <translation>quelle unité essaie&#xa0;?</translation>
    </message>
    <message>
        <source>only one card</source>
        <translation>une seule carte</translation>
    </message>
    <message>
        <source>choose a card</source>
        <translation>choisissez une carte</translation>
    </message>
    <message>
        <source>choose an action</source>
        <translation>choisissez une action</translation>
    </message>
    <message numerus="yes">
        <source>draw %n card(s)</source>
        <translation>
            <numerusform>piochez %n carte</numerusform>
            <numerusform>piochez %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card</source>
        <translation>retournez une carte</translation>
    </message>
    <message>
        <source>draw again</source>
        <translation>tirez de nouveau</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the left</source>
        <translation>
            <numerusform>%n unité à gauche</numerusform>
            <numerusform>%n unités à gauche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in the centre</source>
        <translation>
            <numerusform>%n unité au centre</numerusform>
            <numerusform>%n unités au centre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the right</source>
        <translation>
            <numerusform>%n unité à droite</numerusform>
            <numerusform>%n unités à droite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>activate %n unit(s)</source>
        <translation>
            <numerusform>activez %n unité</numerusform>
            <numerusform>activez %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>your go</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>the roll fails</source>
        <translation>jet raté</translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <translation>
            <numerusform>%n de trop</numerusform>
            <numerusform>%n de trop</numerusform>
        </translation>
    </message>
    <message>
        <source>The last turn is over</source>
        <translation>Le dernier tour est fini</translation>
    </message>
    <message>
        <source>end the battle, or play on</source>
        <translation>terminez la bataille, ou continuez</translation>
    </message>
    <message>
        <source>the first go</source>
        <translation>à vous de commencer</translation>
    </message>
    <message>
        <source>no more this turn</source>
        <translation>fini pour ce tour</translation>
    </message>
    <message>
        <source>last of the turn</source>
        <translation>pour finir le tour</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Sling or javelin</source>
        <translation>Fronde ou javelot</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Bande de guerriers</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>Char</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Catapulte</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Mousquet</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Chariot</translation>
    </message>
    <message>
        <source>%1, modern</source>
        <translation>%1, moderne</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>blessé</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>tué</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>prisonnier</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>en fuite</translation>
    </message>
    <message>
        <source>Honours: %1</source>
        <translation>Honneurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not a card in the pile that is due (%2).</source>
        <translation>%1 n&apos;est pas une carte de la pioche attendue (%2).</translation>
    </message>
    <message>
        <source>No blunder is played.</source>
        <translation>Aucune bévue n&apos;est jouée.</translation>
    </message>
    <message>
        <source>This battle is over, so nothing in it can change.</source>
        <translation>Cette bataille est terminée&#xa0;: plus rien ne peut y changer.</translation>
    </message>
    <message>
        <source>half</source>
        <translation>moitié</translation>
    </message>
    <message>
        <source>half plus %1</source>
        <translation>moitié plus %1</translation>
    </message>
    <message>
        <source>half less %1</source>
        <translation>moitié moins %1</translation>
    </message>
    <message numerus="yes">
        <source>%n &quot;%1&quot; card(s)</source>
        <translation>
            <numerusform>%n carte «&#xa0;%1&#xa0;»</numerusform>
            <numerusform>%n cartes «&#xa0;%1&#xa0;»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) numbered %1</source>
        <translation>
            <numerusform>%n carte de valeur %1</numerusform>
            <numerusform>%n cartes de valeur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each of the numbers %1</source>
        <translation>
            <numerusform>%n carte de chacune des valeurs %1</numerusform>
            <numerusform>%n cartes de chacune des valeurs %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;Half&quot; is half the side&apos;s units, rounded up, and no card is worth less than 1.</source>
        <translation>«&#xa0;Moitié&#xa0;» désigne la moitié des unités du camp, arrondie au-dessus, et aucune carte ne vaut moins de 1.</translation>
    </message>
    <message>
        <source>Turn %1 is the last.</source>
        <translation>Le tour %1 est le dernier.</translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the players clear it.</source>
        <translation>Une unité peut être marquée «&#xa0;%1&#xa0;» jusqu&apos;à ce que les joueurs l&apos;effacent.</translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the turn ends.</source>
        <translation>Une unité peut être marquée «&#xa0;%1&#xa0;» jusqu&apos;à la fin du tour.</translation>
    </message>
    <message>
        <source>A side&apos;s bonus and tactic cards are shared out among its generals&apos; piles.</source>
        <translation>Les cartes de bonus et de tactique d&apos;un camp sont réparties entre les pioches de ses généraux.</translation>
    </message>
    <message>
        <source>a change to the muster (%1)</source>
        <translation>une modification de l&apos;armée (%1)</translation>
    </message>
    <message>
        <source>the end of turn %1</source>
        <translation>la fin du tour %1</translation>
    </message>
    <message>
        <source>a tick (%1)</source>
        <translation>une coche (%1)</translation>
    </message>
    <message>
        <source>a tick taken off (%1)</source>
        <translation>une coche retirée (%1)</translation>
    </message>
    <message>
        <source>a change of strength (%1)</source>
        <translation>un changement de force (%1)</translation>
    </message>
    <message>
        <source>a change of rules</source>
        <translation>un changement de règles</translation>
    </message>
    <message>
        <source>a deal</source>
        <translation>une donne</translation>
    </message>
    <message>
        <source>a chance card</source>
        <translation>une carte d&apos;aléa</translation>
    </message>
    <message>
        <source>a step of the countdown</source>
        <translation>une étape du compte à rebours</translation>
    </message>
    <message>
        <source>a card put away</source>
        <translation>une carte rangée</translation>
    </message>
    <message>
        <source>the last step</source>
        <translation>la dernière étape</translation>
    </message>
    <message>
        <source>%1, plus %2 by a house rule</source>
        <translation>%1, plus %2 selon une règle maison</translation>
    </message>
    <message>
        <source>%1, less %2 by a house rule</source>
        <translation>%1, moins %2 selon une règle maison</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>%n point restant</numerusform>
            <numerusform>%n points restants</numerusform>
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
        <translation>raté de %1</translation>
    </message>
    <message>
        <source>just enough</source>
        <translation>tout juste</translation>
    </message>
    <message>
        <source>made it by %1</source>
        <translation>réussi de %1</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>%1&apos;s longest wait</source>
        <translation>Plus longue attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>enemy activations</source>
        <translation>activations ennemies</translation>
    </message>
    <message>
        <source>Waits are worked out only for two sides.</source>
        <translation>L&apos;attente n&apos;est calculée que pour deux camps.</translation>
    </message>
    <message>
        <source>At worst it sits through %1 enemy activations on average, and %2 or more in one turn in ten.</source>
        <translation>Sa plus longue attente dure en moyenne %1 activations ennemies, et %2 ou plus un tour sur dix.</translation>
    </message>
    <message>
        <source>the winner of the roll goes first</source>
        <translation>le gagnant du jet commence</translation>
    </message>
    <message>
        <source>tokens are spent as the turn would end</source>
        <translation>les jetons sont dépensés quand le tour allait finir</translation>
    </message>
    <message>
        <source>the unit with the easiest roll tries</source>
        <translation>l&apos;unité au jet le plus facile essaie</translation>
    </message>
    <message>
        <source>no card is kept out, or pulled out of turn</source>
        <translation>aucune carte n&apos;est gardée à part ni tirée hors tour</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept to the end</source>
        <translation>«&#xa0;%1&#xa0;» est gardé jusqu&apos;à la fin</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays at %2</source>
        <translation>«&#xa0;%1&#xa0;» reste à %2</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>Hypothèses&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Chaque camp</translation>
    </message>
    <message>
        <source>Play each die</source>
        <translation>Jouer chaque dé</translation>
    </message>
    <message>
        <source>Act with all that may</source>
        <translation>Agir avec toutes celles qui peuvent</translation>
    </message>
    <message>
        <source>Act now</source>
        <translation>Agir maintenant</translation>
    </message>
    <message>
        <source>Out of turn: it uses one of the side&apos;s undrawn cards.</source>
        <translation>Hors tour&#xa0;: cela utilise une carte non tirée du camp.</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>coûte %1</translation>
    </message>
    <message>
        <source>%1 easier</source>
        <translation>plus facile de %1</translation>
    </message>
    <message>
        <source>%1 harder</source>
        <translation>plus dur de %1</translation>
    </message>
    <message>
        <source>It holds for the next unit only.</source>
        <translation>Ne vaut que pour la prochaine unité.</translation>
    </message>
    <message>
        <source>Next command</source>
        <translation>Corps suivant</translation>
    </message>
    <message>
        <source>End the go</source>
        <translation>Passer la main</translation>
    </message>
    <message>
        <source>By the commander</source>
        <translation>Par le commandant</translation>
    </message>
    <message>
        <source>If he fails, the side&apos;s go ends.</source>
        <translation>S&apos;il échoue, le camp perd la main.</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Interrompre</translation>
    </message>
    <message>
        <source>Keep its order</source>
        <translation>Garder son ordre</translation>
    </message>
    <message>
        <source>Its card stays out of the pile this turn.</source>
        <translation>Sa carte reste hors de la pioche ce tour-ci.</translation>
    </message>
    <message numerus="yes">
        <source>%n ordinary pack(s), whole</source>
        <translation>
            <numerusform>%n jeu ordinaire, complet</numerusform>
            <numerusform>%n jeux ordinaires, complets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>The sides alternate, each with a hidden hand of %n card(s). A side plays one, and draws another.</source>
        <translation>
            <numerusform>Les camps alternent, chacun avec une main cachée de %n carte. Un camp en joue une et en pioche une autre.</numerusform>
            <numerusform>Les camps alternent, chacun avec une main cachée de %n cartes. Un camp en joue une et en pioche une autre.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted.</source>
        <translation>Les camps activent une unité à tour de rôle, jusqu&apos;à ce que toutes aient agi.</translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one command, until all have acted.</source>
        <translation>Les camps activent un corps à tour de rôle, jusqu&apos;à ce que tous aient agi.</translation>
    </message>
    <message>
        <source>All the sides play at once.</source>
        <translation>Tous les camps jouent en même temps.</translation>
    </message>
    <message>
        <source>The general adds his grade&apos;s bonus.</source>
        <translation>Le général ajoute le bonus de sa classe.</translation>
    </message>
    <message>
        <source>A unit costs 1 point, and each point counts as an activation.</source>
        <translation>Une unité coûte 1 point, et chaque point compte pour une activation.</translation>
    </message>
    <message>
        <source>Each die that is played is one activation, and units are fresh each go.</source>
        <translation>Chaque dé joué est une activation, et les unités sont fraîches à chaque main.</translation>
    </message>
    <message>
        <source>Dice may be added together, up to %1, and played as one.</source>
        <translation>Les dés peuvent s&apos;additionner, jusqu&apos;à %1, et se jouer comme un seul.</translation>
    </message>
    <message>
        <source>Each &quot;%1&quot; adds 1 to &quot;%2&quot;.</source>
        <translation>Chaque «&#xa0;%1&#xa0;» ajoute 1 à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>With %1 or more dice that show &quot;%2&quot;, the side goes again. With %3 or more the turn ends, once the other dice are played. Nothing else ends it.</source>
        <translation>Avec %1 dés ou plus montrant «&#xa0;%2&#xa0;», le camp rejoue. Avec %3 ou plus, le tour finit une fois les autres dés joués. Rien d&apos;autre n&apos;y met fin.</translation>
    </message>
    <message numerus="yes">
        <source>A go that was kept has %n die(s) fewer.</source>
        <translation>
            <numerusform>Une main gardée a %n dé de moins.</numerusform>
            <numerusform>Une main gardée a %n dés de moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each side rolls its commander&apos;s die.</source>
        <translation>Chaque camp lance le dé de son commandant.</translation>
    </message>
    <message>
        <source>Each side rolls a D%1.</source>
        <translation>Chaque camp lance un D%1.</translation>
    </message>
    <message>
        <source>Points come in rounds of %1, and no roll gives more than is left of its round.</source>
        <translation>Les points viennent par tranches de %1, et aucun jet ne donne plus que le reste de sa tranche.</translation>
    </message>
    <message>
        <source>The loser then has as many points.</source>
        <translation>Le perdant a ensuite autant de points.</translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or under the target.</source>
        <translation>Un camp choisit une unité et retourne une carte, qui doit être au plus égale au seuil.</translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or over the target.</source>
        <translation>Un camp choisit une unité et retourne une carte, qui doit être au moins égale au seuil.</translation>
    </message>
    <message>
        <source>The total must be at or under the target.</source>
        <translation>Le total doit être au plus égal au seuil.</translation>
    </message>
    <message>
        <source>The total must be at or over the target.</source>
        <translation>Le total doit être au moins égal au seuil.</translation>
    </message>
    <message>
        <source>Each die at or under the target is an action.</source>
        <translation>Chaque dé au plus égal au seuil est une action.</translation>
    </message>
    <message>
        <source>Each die at or over the target is an action.</source>
        <translation>Chaque dé au moins égal au seuil est une action.</translation>
    </message>
    <message>
        <source>A failure stops only that unit.</source>
        <translation>Un échec n&apos;arrête que cette unité.</translation>
    </message>
    <message>
        <source>A failure ends that command&apos;s go.</source>
        <translation>Un échec fait perdre la main à ce corps.</translation>
    </message>
    <message>
        <source>A failure ends the side&apos;s go.</source>
        <translation>Un échec fait perdre la main au camp.</translation>
    </message>
    <message>
        <source>The commander may give any order himself, but his failure ends the side&apos;s go.</source>
        <translation>Le commandant peut donner tout ordre lui-même, mais son échec fait perdre la main au camp.</translation>
    </message>
    <message>
        <source>The target is its general&apos;s rating.</source>
        <translation>Le seuil est la valeur de son général.</translation>
    </message>
    <message>
        <source>To act again, it must beat its last card.</source>
        <translation>Pour agir de nouveau, elle doit battre sa dernière carte.</translation>
    </message>
    <message>
        <source>The cards go back after the side&apos;s go.</source>
        <translation>Les cartes sont remises quand le camp passe la main.</translation>
    </message>
    <message numerus="yes">
        <source>Each unit is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Chaque unité reçoit une carte d&apos;un jeu ordinaire avec %n joker.</numerusform>
            <numerusform>Chaque unité reçoit une carte d&apos;un jeu ordinaire avec %n jokers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each command is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Chaque corps reçoit une carte d&apos;un jeu ordinaire avec %n joker.</numerusform>
            <numerusform>Chaque corps reçoit une carte d&apos;un jeu ordinaire avec %n jokers.</numerusform>
        </translation>
    </message>
    <message>
        <source>They act from the aces down.</source>
        <translation>On agit en descendant depuis les as.</translation>
    </message>
    <message>
        <source>They act from the kings down.</source>
        <translation>On agit en descendant depuis les rois.</translation>
    </message>
    <message>
        <source>Spades come first, then hearts, diamonds and clubs. Big armies get more packs, with ties at random.</source>
        <translation>Pique d&apos;abord, puis cœur, carreau et trèfle. Les grandes armées ont plus de jeux, et le sort départage les égalités.</translation>
    </message>
    <message>
        <source>A joker acts first, the red before the black, or whenever it likes.</source>
        <translation>Un joker agit en premier, le rouge avant le noir, ou quand il veut.</translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later.</source>
        <translation>Celui qui est appelé peut attendre, et interrompre plus tard.</translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and says who acts as each is called.</source>
        <translation>Chaque camp garde ses cartes secrètes, et dit qui agit à chaque appel.</translation>
    </message>
    <message>
        <source>The pack is shuffled after a turn with a joker, or when it is too short to deal.</source>
        <translation>Le jeu est battu après un tour avec joker, ou quand il ne suffit plus à la donne.</translation>
    </message>
    <message>
        <source>whoever has waited longest acts next</source>
        <translation>celui qui a le plus attendu agit ensuite</translation>
    </message>
    <message>
        <source>a side plays whatever activates most units</source>
        <translation>un camp joue ce qui active le plus d&apos;unités</translation>
    </message>
    <message>
        <source>each point is an activation, however few the units</source>
        <translation>chaque point est une activation, même avec peu d&apos;unités</translation>
    </message>
    <message>
        <source>every die is played alone, and no token is spent</source>
        <translation>chaque dé est joué seul, et aucun jeton n&apos;est dépensé</translation>
    </message>
    <message>
        <source>every unit that a card allows acts, and then another is turned</source>
        <translation>chaque unité qu&apos;une carte permet agit, puis une autre est retournée</translation>
    </message>
    <message>
        <source>each unit tries once, in the order of the roster, with no modifier</source>
        <translation>chaque unité essaie une fois, dans l&apos;ordre de la liste, sans modificateur</translation>
    </message>
    <message>
        <source>jokers act first, and nobody holds</source>
        <translation>les jokers agissent d&apos;abord, et personne n&apos;attend</translation>
    </message>
    <message>
        <source>Taking it in turns</source>
        <translation>À tour de rôle</translation>
    </message>
    <message>
        <source>Rolling for points to spend</source>
        <translation>Lancer pour des points à dépenser</translation>
    </message>
    <message>
        <source>Testing unit after unit</source>
        <translation>Tester unité après unité</translation>
    </message>
    <message>
        <source>Dealing cards out, or holding a hand</source>
        <translation>Distribuer des cartes, ou tenir une main</translation>
    </message>
    <message>
        <source>Turning the top card</source>
        <translation>Retourner la carte du dessus</translation>
    </message>
    <message>
        <source>card %1 of the run, and changed by a house rule</source>
        <translation>carte %1 de la série, modifiée par une règle maison</translation>
    </message>
    <message numerus="yes">
        <source>it picks only %n unit(s)</source>
        <translation>
            <numerusform>elle ne désigne que %n unité</numerusform>
            <numerusform>elle ne désigne que %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>roll the %1.</source>
        <translation>lancez %1.</translation>
    </message>
    <message>
        <source>roll %1, and enter die %2 of %3.</source>
        <translation>lancez %1, et saisissez le dé %2 sur %3.</translation>
    </message>
    <message>
        <source>%1 now commands %2.</source>
        <translation>%1 commande désormais&#xa0;: %2.</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>hors tour</translation>
    </message>
    <message>
        <source>%1: the go is ended.</source>
        <translation>%1&#xa0;: la main passe.</translation>
    </message>
    <message>
        <source>%1: holding.</source>
        <translation>%1&#xa0;: en attente.</translation>
    </message>
    <message>
        <source>%1: the same order again, %2.</source>
        <translation>%1&#xa0;: encore le même ordre, %2.</translation>
    </message>
    <message>
        <source>%1: gained &quot;%2&quot;.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» obtenu.</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>Tous les camps</translation>
    </message>
    <message>
        <source>a blunder</source>
        <translation>une bévue</translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation>lancer %1</translation>
    </message>
    <message>
        <source>A tie: roll again</source>
        <translation>Égalité&#xa0;: relancez</translation>
    </message>
    <message>
        <source>Roll for the first go</source>
        <translation>Lancez pour savoir qui commence</translation>
    </message>
    <message>
        <source>who acts on this card?</source>
        <translation>qui agit sur cette carte&#xa0;?</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>the order of play</source>
        <translation>l&apos;ordre de jeu</translation>
    </message>
    <message>
        <source>The hands are dealt</source>
        <translation>Les mains sont distribuées</translation>
    </message>
    <message>
        <source>call the highest card</source>
        <translation>appelez la plus haute carte</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Distribuez les cartes</translation>
    </message>
    <message>
        <source>who goes first?</source>
        <translation>qui commence&#xa0;?</translation>
    </message>
    <message>
        <source>A card for %1</source>
        <translation>Une carte pour %1</translation>
    </message>
    <message>
        <source>what is unspent activates units that have not acted</source>
        <translation>ce qui reste active des unités qui n&apos;ont pas agi</translation>
    </message>
    <message>
        <source>%1 of %2 spent</source>
        <translation>%1 sur %2 dépensés</translation>
    </message>
    <message>
        <source>ended by the dice</source>
        <translation>terminé par les dés</translation>
    </message>
    <message>
        <source>Roll for the points</source>
        <translation>Lancez pour les points</translation>
    </message>
    <message>
        <source>the go is ended</source>
        <translation>la main passe</translation>
    </message>
    <message>
        <source>rating %1</source>
        <translation>valeur %1</translation>
    </message>
    <message>
        <source>Red joker</source>
        <translation>Joker rouge</translation>
    </message>
    <message>
        <source>Black joker</source>
        <translation>Joker noir</translation>
    </message>
    <message>
        <source>average die</source>
        <translation>dé moyen</translation>
    </message>
    <message>
        <source>D%1</source>
        <translation>D%1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>An average die shows 2 to 5.</source>
        <translation>Un dé moyen donne de 2 à 5.</translation>
    </message>
    <message>
        <source>A turn passed %1 steps without ending, and was stopped. Make whatever ends a turn more likely.</source>
        <translation>Un tour a dépassé %1 étapes sans finir, et a été arrêté. Rendez la fin du tour plus probable.</translation>
    </message>
    <message>
        <source>The table of blunders</source>
        <translation>La table des bévues</translation>
    </message>
    <message>
        <source>The table of faces</source>
        <translation>La table des faces</translation>
    </message>
    <message>
        <source>The table of results</source>
        <translation>La table des résultats</translation>
    </message>
    <message>
        <source>Phase %1 is not one go for each side, so a side cannot play it alone. Let the sides share each phase.</source>
        <translation>La phase %1 n&apos;est pas une main par camp, donc un camp ne peut la jouer seul. Laissez les camps partager chaque phase.</translation>
    </message>
    <message>
        <source>%1 has a gap: no line covers %2.</source>
        <translation>%1 a un trou&#xa0;: aucune ligne ne couvre %2.</translation>
    </message>
    <message>
        <source>%1 has an overlap: more than one line covers %2.</source>
        <translation>%1 a un chevauchement&#xa0;: plusieurs lignes couvrent %2.</translation>
    </message>
    <message>
        <source>There is nothing that a unit can try.</source>
        <translation>Une unité n&apos;a rien à tenter.</translation>
    </message>
    <message>
        <source>Some units would have no target. Add a line of targets that is for any unit.</source>
        <translation>Certaines unités n&apos;auraient pas de seuil. Ajoutez une ligne valable pour toute unité.</translation>
    </message>
    <message>
        <source>The grade %1 has no rating to test against.</source>
        <translation>La classe %1 n&apos;a pas de valeur pour le test.</translation>
    </message>
    <message>
        <source>The turn would never end: it needs %1 dice that keep the go, and no roll can have so many.</source>
        <translation>Le tour ne finirait jamais&#xa0;: il faut %1 dés qui gardent la main, et aucun jet ne peut en avoir autant.</translation>
    </message>
    <message>
        <source>%1 has no number to test with.</source>
        <translation>%1 n&apos;a pas de nombre pour le test.</translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, and here no card does that.</source>
        <translation>%1 termine le tour ou fait rebattre, et ici aucune carte ne le fait.</translation>
    </message>
    <message>
        <source>%1 steps &quot;%2&quot;, which is not one of the counters.</source>
        <translation>%1 fait avancer «&#xa0;%2&#xa0;», qui n&apos;est pas un des compteurs.</translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot;: only a counter that each side has can be spent.</source>
        <translation>Personne ne peut dépenser «&#xa0;%1&#xa0;»&#xa0;: seul un compteur propre à chaque camp se dépense.</translation>
    </message>
    <message>
        <source>Nobody can spend %2 of &quot;%1&quot;: it never holds so many.</source>
        <translation>Personne ne peut dépenser %2 de «&#xa0;%1&#xa0;»&#xa0;: il n&apos;y en a jamais autant.</translation>
    </message>
    <message>
        <source>Nobody can spend or use &quot;%1&quot;: no card or die steps it.</source>
        <translation>Personne ne peut dépenser ni utiliser «&#xa0;%1&#xa0;»&#xa0;: aucune carte ni aucun dé ne le fait avancer.</translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot; in that way: it needs sides&apos; own cards, turned from a pile.</source>
        <translation>Personne ne peut dépenser «&#xa0;%1&#xa0;» ainsi&#xa0;: il faut des cartes propres aux camps, retournées d&apos;une pioche.</translation>
    </message>
    <message>
        <source>A choice of orders, or a test to obey, needs sides&apos; own cards, turned from a pile.</source>
        <translation>Un choix d&apos;ordres, ou un test d&apos;obéissance, demande des cartes propres aux camps, retournées d&apos;une pioche.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each general</source>
        <translation>
            <numerusform>%n carte par général</numerusform>
            <numerusform>%n cartes par général</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn has %n phase(s).</source>
        <translation>
            <numerusform>Un tour a %n phase.</numerusform>
            <numerusform>Un tour a %n phases.</numerusform>
        </translation>
    </message>
    <message>
        <source>One side plays them all, and then the next.</source>
        <translation>Un camp les joue toutes, puis le suivant.</translation>
    </message>
    <message>
        <source>Units are fresh again in each.</source>
        <translation>Les unités sont fraîches à chacune.</translation>
    </message>
    <message>
        <source>A unit that has acted in one is not fresh in the next.</source>
        <translation>Une unité qui a agi dans l&apos;une n&apos;est pas fraîche dans la suivante.</translation>
    </message>
    <message>
        <source>The sides take it in turns to start.</source>
        <translation>Les camps commencent à tour de rôle.</translation>
    </message>
    <message>
        <source>Whoever finished first starts the next turn.</source>
        <translation>Celui qui a fini le premier commence le tour suivant.</translation>
    </message>
    <message>
        <source>Each turn the sides roll a D%1.</source>
        <translation>À chaque tour, les camps lancent un D%1.</translation>
    </message>
    <message>
        <source>Each turn each side rolls its commander&apos;s die.</source>
        <translation>À chaque tour, chaque camp lance le dé de son commandant.</translation>
    </message>
    <message>
        <source>Each turn each side rolls a D%1, and adds its commander&apos;s bonus.</source>
        <translation>À chaque tour, chaque camp lance un D%1 et ajoute le bonus de son commandant.</translation>
    </message>
    <message>
        <source>The winner says who goes first, and a tie is rolled again.</source>
        <translation>Le gagnant dit qui commence, et une égalité se relance.</translation>
    </message>
    <message>
        <source>The winner goes first, and a tie is rolled again.</source>
        <translation>Le gagnant commence, et une égalité se relance.</translation>
    </message>
    <message>
        <source>The count starts again each go.</source>
        <translation>Le compte repart à chaque main.</translation>
    </message>
    <message>
        <source>The count starts again each phase.</source>
        <translation>Le compte repart à chaque phase.</translation>
    </message>
    <message>
        <source>The count starts again each turn.</source>
        <translation>Le compte repart à chaque tour.</translation>
    </message>
    <message>
        <source>At the limit it starts again, and gives a &quot;%1&quot; to keep.</source>
        <translation>À la limite il repart, et donne «&#xa0;%1&#xa0;» à garder.</translation>
    </message>
    <message>
        <source>A card that picks units is for those alone, and for all of them if it has no number.</source>
        <translation>Une carte qui désigne des unités ne vaut que pour elles, et pour toutes si elle n&apos;a pas de nombre.</translation>
    </message>
    <message>
        <source>a bonus of %1</source>
        <translation>un bonus de %1</translation>
    </message>
    <message>
        <source>%1 for the general</source>
        <translation>%1 pour le général</translation>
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
        <translation>la main est gardée</translation>
    </message>
    <message>
        <source>the turn ends once these are played</source>
        <translation>le tour finit une fois ceux-ci joués</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>the turn ends</source>
        <translation>le tour finit</translation>
    </message>
    <message>
        <source>cut to the limit</source>
        <translation>ramené à la limite</translation>
    </message>
    <message>
        <source>Blunder! %1</source>
        <translation>Bévue&#xa0;! %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>réussite</translation>
    </message>
    <message>
        <source>the command&apos;s go ends</source>
        <translation>le corps perd la main</translation>
    </message>
    <message>
        <source>the side&apos;s go ends</source>
        <translation>le camp perd la main</translation>
    </message>
    <message>
        <source>turned %1, needed %2</source>
        <translation>%1 retourné, il fallait %2</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>marge %1</translation>
    </message>
    <message numerus="yes">
        <source>no unit has acted for %n enemy go(es)</source>
        <translation>
            <numerusform>aucune unité n&apos;a agi depuis %n main ennemie</numerusform>
            <numerusform>aucune unité n&apos;a agi depuis %n mains ennemies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n activation(s) in three goes</source>
        <translation>
            <numerusform>seulement %n activation en trois mains</numerusform>
            <numerusform>seulement %n activations en trois mains</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under strength</source>
        <translation>%1 sous l’effectif</translation>
    </message>
    <message>
        <source>A unit acts only once a phase.</source>
        <translation>Une unité n&apos;agit qu&apos;une fois par phase.</translation>
    </message>
    <message>
        <source>A phase ends once every unit has acted, and the cards are shuffled again.</source>
        <translation>Une phase finit quand chaque unité a agi, et les cartes sont rebattues.</translation>
    </message>
    <message>
        <source>A phase ends with the last card, and the cards are shuffled again.</source>
        <translation>Une phase finit avec la dernière carte, et les cartes sont rebattues.</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Annexe</translation>
    </message>
    <message>
        <source>Recorded with Galloper. The seed was %1.</source>
        <translation>Enregistré avec Galloper. La graine était %1.</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>%1 à partir du tour %2</translation>
    </message>
    <message>
        <source>The lead in activations</source>
        <translation>L’avance en activations</translation>
    </message>
    <message>
        <source>Activations, against the average</source>
        <translation>Activations, face à la moyenne</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 en tête</translation>
    </message>
    <message>
        <source>Strength left</source>
        <translation>Force restante</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Le dénouement</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>Où l’on en est</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>In command: %1</source>
        <translation>Commandement&#xa0;: %1</translation>
    </message>
    <message>
        <source>In command: %1 (%2)</source>
        <translation>Commandement&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a figure and a side</comment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Victories: %1.</source>
        <translation>Victoires&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation>Parties nulles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Strength before and after each battle</source>
        <translation>Force avant et après chaque bataille</translation>
    </message>
    <message>
        <source>%1, and what followed</source>
        <translation>%1, et la suite</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n battle(s)</source>
        <translation>
            <numerusform>Une série de %n bataille</numerusform>
            <numerusform>Une série de %n batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>continued</source>
        <translation>suite</translation>
    </message>
    <message>
        <source>The sides took their goes in order, and nothing more was recorded.</source>
        <translation>Les camps jouèrent à tour de rôle, et rien d’autre ne fut noté.</translation>
    </message>
    <message>
        <source>There was little to choose in activations: %1.</source>
        <translation>L’écart en activations fut mince&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The sides kept pace in activations, with %1.</source>
        <translation>Les camps firent jeu égal en activations, avec %1.</translation>
    </message>
    <message>
        <source>Activations were evenly shared: %1.</source>
        <translation>Les activations furent bien partagées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Activations came to %1.</source>
        <translation>Les activations se répartirent ainsi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 had the better of every turn, with %2 in all against %3.</source>
        <translation>Le camp %1 eut le dessus à chaque tour, avec %2 en tout contre %3.</translation>
    </message>
    <message>
        <source>%1 set the pace, with %2 against %3.</source>
        <translation>Le camp %1 imposa son rythme, avec %2 contre %3.</translation>
    </message>
    <message>
        <source>%1 made the running, with %2 against %3.</source>
        <translation>Le camp %1 mena le jeu, avec %2 contre %3.</translation>
    </message>
    <message>
        <source>%1 got more done, with %2 against %3.</source>
        <translation>Le camp %1 en fit davantage, avec %2 contre %3.</translation>
    </message>
    <message>
        <source>%1 had the first go.</source>
        <translation>Le camp %1 joua en premier.</translation>
    </message>
    <message>
        <source>%1 had the first go in every turn.</source>
        <translation>Le camp %1 joua en premier à chaque tour.</translation>
    </message>
    <message>
        <source>%1 had the first go in %2 turns out of %3.</source>
        <translation>Le camp %1 joua en premier %2 tours sur %3.</translation>
    </message>
    <message>
        <source>%1 brought %2 into action.</source>
        <translation>Le camp %1 engagea %2.</translation>
    </message>
    <message>
        <source>%1 called on %2.</source>
        <translation>Le camp %1 fit agir %2.</translation>
    </message>
    <message>
        <source>%1 called most often on %2.</source>
        <translation>Le camp %1 engagea le plus souvent %2.</translation>
    </message>
    <message>
        <source>%1 leaned hardest on %2.</source>
        <translation>Le camp %1 s’appuya surtout sur %2.</translation>
    </message>
    <message>
        <source>%1 made most use of %2.</source>
        <translation>Le camp %1 sollicita avant tout %2.</translation>
    </message>
    <message>
        <source>%1 in turn %2</source>
        <translation>%1 au tour %2</translation>
    </message>
    <message>
        <source>Fresh troops reached %1: %2.</source>
        <translation>Le camp %1 reçut des renforts&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Chance brought %1.</source>
        <translation>Le hasard apporta %1.</translation>
    </message>
    <message>
        <source>The chance deck turned up %1.</source>
        <translation>Du paquet d’aléas, on tira %1.</translation>
    </message>
    <message>
        <source>All this passed without loss.</source>
        <translation>Tout cela se passa sans pertes.</translation>
    </message>
    <message>
        <source>No side lost any strength.</source>
        <translation>Aucun camp ne perdit de force.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n of these turns passed without loss.</source>
        <translation>
            <numerusform>Le premier de ces tours se passa sans pertes.</numerusform>
            <numerusform>Les %n premiers de ces tours se passèrent sans pertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Totals and luck</source>
        <translation>Totaux et chance</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>The rules were changed.</source>
        <translation>Les règles ont été modifiées.</translation>
    </message>
    <message>
        <source>%1 was wounded in turn %2.</source>
        <translation>%1 reçut une blessure au tour %2.</translation>
    </message>
    <message>
        <source>%1 was killed in turn %2.</source>
        <translation>%1 trouva la mort au tour %2.</translation>
    </message>
    <message>
        <source>%1 was captured in turn %2.</source>
        <translation>%1 tomba aux mains de l’ennemi au tour %2.</translation>
    </message>
    <message>
        <source>%1 fled the field in turn %2.</source>
        <translation>%1 prit la fuite au tour %2.</translation>
    </message>
    <message>
        <source>%1, in command of %2,</source>
        <translation>%1, à la tête du camp %2,</translation>
    </message>
    <message>
        <source>%1, a general of %2,</source>
        <translation>%1, du camp %2,</translation>
    </message>
    <message>
        <source>%1 took over.</source>
        <translation>%1 prit la relève.</translation>
    </message>
    <message>
        <source>From turn %1 the game went on under other rules: %2.</source>
        <translation>À partir du tour %1, la partie suivit d’autres règles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The rules were changed for turn %1.</source>
        <translation>Les règles furent modifiées pour le tour %1.</translation>
    </message>
    <message>
        <source>Exhaustion overtakes %1</source>
        <translation>Le camp %1 s’épuise</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>Une blessure pour %1</translation>
    </message>
    <message>
        <source>The death of %1</source>
        <translation>%1 trouve la mort</translation>
    </message>
    <message>
        <source>The capture of %1</source>
        <translation>%1 aux mains de l’ennemi</translation>
    </message>
    <message>
        <source>The flight of %1</source>
        <translation>%1 prend la fuite</translation>
    </message>
    <message>
        <source>The end of %1</source>
        <translation>La fin pour %1</translation>
    </message>
    <message>
        <source>A blunder by %1</source>
        <translation>Une bévue du camp %1</translation>
    </message>
    <message>
        <source>Fresh troops for %1</source>
        <translation>Des renforts pour %1</translation>
    </message>
    <message>
        <source>%1 takes command</source>
        <translation>%1 prend le commandement</translation>
    </message>
    <message>
        <source>Hard going for %1</source>
        <translation>Rude épreuve pour %1</translation>
    </message>
    <message>
        <source>More losses for %1</source>
        <translation>Nouvelles pertes pour %1</translation>
    </message>
    <message>
        <source>Losses all round</source>
        <translation>Des pertes de tous côtés</translation>
    </message>
    <message>
        <source>%1 to the fore</source>
        <translation>Le camp %1 mène le jeu</translation>
    </message>
    <message>
        <source>A good spell for %1</source>
        <translation>Une bonne passe pour %1</translation>
    </message>
    <message>
        <source>A lull</source>
        <translation>Une accalmie</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>Au coude à coude</translation>
    </message>
    <message>
        <source>In turn %1 came the best run of the day for %2: %3 without reply.</source>
        <translation>Au tour %1, le camp %2 eut sa meilleure série du jour&#xa0;: %3 sans réponse.</translation>
    </message>
    <message>
        <source>In turn %1, %2 strung together %3 without reply.</source>
        <translation>Au tour %1, le camp %2 enchaîna %3 sans réponse.</translation>
    </message>
    <message>
        <source>In turn %1, %2 took command of %3.</source>
        <translation>Au tour %1, %2 prit la tête du camp %3.</translation>
    </message>
    <message>
        <source>In turn %1, %2 reached the point of exhaustion.</source>
        <translation>Au tour %1, le camp %2 atteignit l’épuisement.</translation>
    </message>
    <message>
        <source>By turn %1 the losses had left %2 exhausted.</source>
        <translation>Au tour %1, les pertes avaient épuisé le camp %2.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 into the attack.</source>
        <translation>Au tour %1, une bévue lança %2 à l’attaque.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 back.</source>
        <translation>Au tour %1, une bévue fit reculer %2.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder kept %2 standing.</source>
        <translation>Au tour %1, une bévue cloua %2 sur place.</translation>
    </message>
    <message>
        <source>In turn %1 the counter “%2” reached its limit.</source>
        <translation>Au tour %1, le compteur «&#xa0;%2&#xa0;» atteignit sa limite.</translation>
    </message>
    <message>
        <source>A run of %1 for %2</source>
        <translation>Une série de %1 pour %2</translation>
    </message>
    <message>
        <source>Chance brings “%1”</source>
        <translation>Le hasard apporte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The counter “%1” reaches its limit</source>
        <translation>Le compteur «&#xa0;%1&#xa0;» atteint sa limite</translation>
    </message>
    <message>
        <source>The rules change</source>
        <translation>Les règles changent</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>The tide turns</source>
        <translation>Le vent tourne</translation>
    </message>
    <message>
        <source>Opening moves</source>
        <translation>Les premiers mouvements</translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation>Jusqu’au bout</translation>
    </message>
    <message>
        <source>The fight goes on</source>
        <translation>Le combat continue</translation>
    </message>
    <message>
        <source>all from %1</source>
        <translation>le tout pour %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>strength lost, and by whom</comment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <comment>strength lost</comment>
        <translation>%1 ailleurs</translation>
    </message>
    <message>
        <source>%1 lost %2</source>
        <translation>Le camp %1 perdit %2</translation>
    </message>
    <message>
        <source>The fighting cost %1 %2</source>
        <translation>Les combats coûtèrent %2 au camp %1</translation>
    </message>
    <message>
        <source>Losses for %1 came to %2</source>
        <translation>Les pertes du camp %1 s’élevèrent à %2</translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <comment>a loss, and its unit</comment>
        <translation>%1, pour %2.</translation>
    </message>
    <message>
        <source>The worst of it fell on %1.</source>
        <translation>Le plus dur fut pour %1.</translation>
    </message>
    <message>
        <source>No unit suffered more than %1.</source>
        <translation>Aucune unité ne fut plus éprouvée que l’unité %1.</translation>
    </message>
    <message>
        <source>%1 (turn %2)</source>
        <translation>%1 (tour %2)</translation>
    </message>
    <message>
        <source>Turn %1 cost %2 the last of %3.</source>
        <translation>Le tour %1 coûta %3 au camp %2.</translation>
    </message>
    <message>
        <source>%1 won back some strength.</source>
        <translation>Un peu de force fut regagné pour %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n still to arrive</source>
        <translation>
            <numerusform>%n encore en route</numerusform>
            <numerusform>%n encore en route</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1, que menait %2</translation>
    </message>
    <message>
        <source>%1 took the field with %2.</source>
        <translation>Le camp %1 entra en lice avec %2.</translation>
    </message>
    <message>
        <source>%1 brought %2 to the battle.</source>
        <translation>Le camp %1 alignait %2.</translation>
    </message>
    <message>
        <source>Opposite stood %1, with %2.</source>
        <translation>En face se tenait le camp %1, avec %2.</translation>
    </message>
    <message>
        <source>%1 answered with %2.</source>
        <translation>Le camp %1 répondit avec %2.</translation>
    </message>
    <message>
        <source>On the other side came %1, with %2.</source>
        <translation>De l’autre côté venait le camp %1, avec %2.</translation>
    </message>
    <message>
        <source>Against them all stood %1, with %2.</source>
        <translation>Contre eux tous se dressait le camp %1, avec %2.</translation>
    </message>
    <message>
        <source>The fourth army, also on its own, came from %1: %2.</source>
        <translation>La quatrième armée, seule elle aussi, était celle du camp %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Beside %1 stood %2, with %3.</source>
        <translation>Aux côtés du camp %1 se tenait le camp %2, avec %3.</translation>
    </message>
    <message>
        <source>%1 won after %2, in spite of the heavier losses: %3 of the army against %4.</source>
        <translation>Le camp %1 l’emporta après %2, malgré des pertes plus lourdes&#xa0;: %3 de l’armée contre %4.</translation>
    </message>
    <message>
        <source>%1 won after %2, for the loss of %3 of the army against %4.</source>
        <translation>Le camp %1 l’emporta après %2, au prix de %3 de l’armée contre %4.</translation>
    </message>
    <message>
        <source>%1 won after %2.</source>
        <translation>Le camp %1 l’emporta après %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>after so many</comment>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1 the battle was drawn.</source>
        <translation>Après %1, la bataille resta sans vainqueur.</translation>
    </message>
    <message>
        <source>The battle stands in turn %1, with no result yet.</source>
        <translation>La bataille en est au tour %1, sans résultat pour l’instant.</translation>
    </message>
    <message>
        <source>The turning point was turn %1, the worst of the day for %2, with %3 lost.</source>
        <translation>Le tournant fut le tour %1, le pire de la journée pour le camp %2, qui y perdit %3.</translation>
    </message>
    <message>
        <source>The hardest turn was turn %1 for %2, with %3 lost.</source>
        <translation>Le tour %1 fut le plus dur pour le camp %2, qui y perdit %3.</translation>
    </message>
    <message>
        <source>%1 led in activations at the end of the first turn, and of every turn after it.</source>
        <translation>Le camp %1 menait en activations à la fin du premier tour, et de tous les suivants.</translation>
    </message>
    <message>
        <source>In turn %1, %2 took the lead in activations, and kept it.</source>
        <translation>Au tour %1, le camp %2 prit la tête en activations, et la garda.</translation>
    </message>
    <message>
        <source>%1 was wounded</source>
        <translation>%1 reçut une blessure</translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation>%1 trouva la mort</translation>
    </message>
    <message>
        <source>%1 was captured</source>
        <translation>%1 tomba aux mains de l’ennemi</translation>
    </message>
    <message>
        <source>%1 fled</source>
        <translation>%1 prit la fuite</translation>
    </message>
    <message>
        <source>No general fell.</source>
        <translation>Aucun général ne tomba.</translation>
    </message>
    <message>
        <source>Of the generals, %1; the rest came through.</source>
        <translation>Parmi les généraux, %1&#xa0;; les autres s’en tirèrent.</translation>
    </message>
    <message>
        <source>Of the generals, %1.</source>
        <translation>Parmi les généraux, %1.</translation>
    </message>
    <message numerus="yes">
        <source>The unit of the day was %1, in action %n time(s).</source>
        <translation>
            <numerusform>L’unité du jour fut %1, engagée %n fois.</numerusform>
            <numerusform>L’unité du jour fut %1, engagée %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 never got a go.</source>
        <translation>Il n’y eut jamais d’activation pour %1.</translation>
    </message>
    <message>
        <source>The countdown gave the attack to %1.</source>
        <translation>Le prélude donna l’attaque au camp %1.</translation>
    </message>
    <message>
        <source>New: “%1”</source>
        <translation>Nouveau&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Dropped: “%1”</source>
        <translation>Retiré&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n strength point(s)</source>
        <translation>
            <numerusform>%n point de force</numerusform>
            <numerusform>%n points de force</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns %1–%2</source>
        <translation>Tours %1–%2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 megapixels</source>
        <translation>elle dépasse la limite de %1 mégapixels</translation>
    </message>
    <message>
        <source>it is damaged, or an animation</source>
        <translation>elle est endommagée, ou c’est une animation</translation>
    </message>
    <message>
        <source>%1 had %2 against %3, but came off worse.</source>
        <translation>Le camp %1 eut %2 contre %3, mais souffrit davantage.</translation>
    </message>
    <message>
        <source>It did %1 little good to have %2 against %3.</source>
        <translation>Le camp %1 eut beau avoir %2 contre %3, cela ne lui servit guère.</translation>
    </message>
    <message>
        <source>%1 brought %2 into action, among others.</source>
        <translation>Le camp %1 engagea entre autres %2.</translation>
    </message>
    <message>
        <source>%1 lost the last of %2.</source>
        <translation>Le camp %1 perdit pour de bon %2.</translation>
    </message>
    <message>
        <source>In turn %1, %2 lost the last of %3.</source>
        <translation>Au tour %1, le camp %2 perdit pour de bon %3.</translation>
    </message>
    <message>
        <source>That was the end of %1.</source>
        <translation>Ce fut la fin pour %1.</translation>
    </message>
    <message>
        <source>%1 won after %2. No losses were recorded, and in activations it was %3 against %4.</source>
        <translation>Le camp %1 l’emporta après %2. Aucune perte ne fut notée, et en activations ce fut %3 contre %4.</translation>
    </message>
    <message>
        <source>The tide turned in turn %1. %2 began it the harder hit, but lost %3 in it against %4, and never fell behind again.</source>
        <translation>Le vent tourna au tour %1. Le camp %2, le plus éprouvé jusque-là, y perdit %3 contre %4, et n’eut plus jamais le dessous.</translation>
    </message>
    <message>
        <source>Luck was fairly even: no side did much better or worse for activations than these rules usually allow.</source>
        <translation>La chance fut assez bien partagée&#xa0;: aucun camp n’eut beaucoup plus ou moins d’activations que ces règles n’en donnent d’ordinaire.</translation>
    </message>
    <message>
        <source>Luck was kind to %1, with about %2 more than these rules usually give.</source>
        <translation>La chance sourit au camp %1, avec environ %2 de plus que ces règles n’en donnent d’ordinaire.</translation>
    </message>
    <message>
        <source>The cards were kind to %1, with about %2 more than these rules usually give.</source>
        <translation>Les cartes sourirent au camp %1, avec environ %2 de plus que ces règles n’en donnent d’ordinaire.</translation>
    </message>
    <message>
        <source>Luck was hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation>Le camp %1 joua de malchance, avec environ %2 de moins que ces règles n’en donnent d’ordinaire.</translation>
    </message>
    <message>
        <source>The cards were hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation>Les cartes furent dures pour le camp %1, avec environ %2 de moins que ces règles n’en donnent d’ordinaire.</translation>
    </message>
    <message>
        <source>No empty transport is free there. Right-click a sea to send for one.</source>
        <translation>Aucun transport vide n’y est libre. Un clic droit sur une mer en fait venir un.</translation>
    </message>
    <message numerus="yes">
        <source>The muster brings %n stand(s): %1.</source>
        <translation>
            <numerusform>La levée donne %n socle&#xa0;: %1.</numerusform>
            <numerusform>La levée donne %n socles&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raised again, for %n point(s): %1.</source>
        <translation>
            <numerusform>Nouvelle levée, pour %n point&#xa0;: %1.</numerusform>
            <numerusform>Nouvelle levée, pour %n points&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty one sails home by itself, unless it is sent elsewhere.</source>
        <translation>Un transport vide rentre de lui-même, sauf s’il est envoyé ailleurs.</translation>
    </message>
    <message>
        <source>An empty one is ready at any coast.</source>
        <translation>Un transport vide est prêt sur toute côte.</translation>
    </message>
    <message numerus="yes">
        <source>At the start of a go, %n point(s) raise the largest lost stand again.</source>
        <translation>
            <numerusform>Avant de jouer, %n point relève le plus gros socle perdu.</numerusform>
            <numerusform>Avant de jouer, %n points relèvent le plus gros socle perdu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Points to raise a stand (0: never)</source>
        <translation>Points pour relever un socle (0&#xa0;: jamais)</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 tours</translation>
    </message>
    <message>
        <source>A crown marks a capital, and a star a resource town, in its holder&apos;s colour. A counter shows an army: its general&apos;s rating in a circle, each stand&apos;s figures, and a gun.</source>
        <translation>Une couronne marque une capitale, et une étoile une ville de ressources, à la couleur de qui la tient. Un pion montre une armée : la valeur de son général dans un cercle, les figurines de chaque socle, et un canon.</translation>
    </message>
    <message>
        <source>What is grey lies out of sight.</source>
        <translation>Ce qui est gris est hors de vue.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Batailles gagnées</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>États de service</translation>
    </message>
    <message>
        <source>Yet to muster</source>
        <translation>Encore à lever</translation>
    </message>
    <message>
        <source>Left the war</source>
        <translation>A quitté la guerre</translation>
    </message>
    <message>
        <source>A war diary</source>
        <translation>Un journal de guerre</translation>
    </message>
    <message>
        <source>As far as it is known to %1</source>
        <translation>D&apos;après ce que sait le camp %1</translation>
    </message>
    <message>
        <source>At the end of turn %1</source>
        <translation>À la fin du tour %1</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Comment cela finit</translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation>Où l&apos;on en est</translation>
    </message>
    <message>
        <source>The forces of %1</source>
        <translation>Les forces : %1</translation>
    </message>
    <message>
        <source>Victory for %1 in turn %2, by concession</source>
        <translation>Victoire pour %1 au tour %2, par abandon</translation>
    </message>
    <message numerus="yes">
        <source>Victory for %1 in turn %2, with %n resource town(s)</source>
        <translation>
            <numerusform>Victoire pour %1 au tour %2, avec %n ville de ressources</numerusform>
            <numerusform>Victoire pour %1 au tour %2, avec %n villes de ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>The umpire puts %1 in %2.</source>
        <translation>L&apos;arbitre place %1 à %2.</translation>
    </message>
    <message>
        <source>The umpire adds %1 in %2.</source>
        <translation>L&apos;arbitre ajoute %1 à %2.</translation>
    </message>
    <message>
        <source>The umpire removes %1 from %2.</source>
        <translation>L&apos;arbitre retire %1 de %2.</translation>
    </message>
    <message>
        <source>The umpire changes the losses of %1 in %2.</source>
        <translation>L&apos;arbitre change les pertes de %1 à %2.</translation>
    </message>
    <message>
        <source>The umpire changes the rules.</source>
        <translation>L&apos;arbitre change les règles.</translation>
    </message>
    <message>
        <source>This power has no ships.</source>
        <translation>Cette puissance n&apos;a pas de navires.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of foot</source>
        <translation>
            <numerusform>%n socle d&apos;infanterie</numerusform>
            <numerusform>%n socles d&apos;infanterie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of horse</source>
        <translation>
            <numerusform>%n socle de cavalerie</numerusform>
            <numerusform>%n socles de cavalerie</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too far for one march, or an enemy is in the way.</source>
        <translation>C&apos;est trop loin pour une marche, ou un ennemi barre la route.</translation>
    </message>
    <message>
        <source>Another power&apos;s capital cannot be entered.</source>
        <translation>On ne peut pas entrer dans la capitale d&apos;une autre puissance.</translation>
    </message>
    <message>
        <source>That army has no way there.</source>
        <translation>Cette armée n&apos;a aucun chemin pour y aller.</translation>
    </message>
    <message>
        <source>Finish the fight first, or undo it.</source>
        <translation>Terminez d&apos;abord le combat, ou annulez-le.</translation>
    </message>
    <message>
        <source>A power can have at most %1 of each arm.</source>
        <translation>Une puissance peut avoir au plus %1 de chaque arme.</translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation>Si tous sont alliés, il n&apos;y a personne à combattre.</translation>
    </message>
    <message>
        <source>Roll a D100 for the score.</source>
        <translation>Lancez un D100 pour le score.</translation>
    </message>
    <message>
        <source>Roll a D100 for %2 (%1): %3 or less.</source>
        <translation>Lancez un D100 pour %2 (%1) : %3 ou moins.</translation>
    </message>
    <message>
        <source>Victory for %1 at %2 (%3).</source>
        <translation>Victoire pour %1 à %2 (%3).</translation>
    </message>
    <message>
        <source>%2 (%1): destroyed.</source>
        <translation>%2 (%1) : hors de combat.</translation>
    </message>
    <message numerus="yes">
        <source>A transport is bought, for %n point(s).</source>
        <translation>
            <numerusform>Un transport est acheté, pour %n point.</numerusform>
            <numerusform>Un transport est acheté, pour %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded, and left the war.</source>
        <translation>Le camp %1 a abandonné et quitté la guerre.</translation>
    </message>
    <message>
        <source>In turn %1, %2 drove %3 out of %4.</source>
        <translation>Au tour %1, le camp %2 chassa le camp %3 de %4.</translation>
    </message>
    <message>
        <source>%4 fell to %2 in turn %1, and %3 had to fall back.</source>
        <translation>%4 tomba aux mains du camp %2 au tour %1, et le camp %3 dut reculer.</translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and won.</source>
        <translation>Au tour %1, le camp %2 attaqua le camp %3 à %4, et l&apos;emporta.</translation>
    </message>
    <message>
        <source>In turn %1, %3 held %4 against %2.</source>
        <translation>Au tour %1, le camp %3 tint %4 contre le camp %2.</translation>
    </message>
    <message>
        <source>An attack by %2 on %4 was thrown back by %3 in turn %1.</source>
        <translation>Une attaque du camp %2 sur %4 fut repoussée par le camp %3 au tour %1.</translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and lost.</source>
        <translation>Au tour %1, le camp %2 attaqua le camp %3 à %4, et fut battu.</translation>
    </message>
    <message>
        <source>It was fought out on the table.</source>
        <translation>Cela se joua sur la table.</translation>
    </message>
    <message>
        <source>%1 lost %2 there.</source>
        <translation>Le camp %1 y perdit %2.</translation>
    </message>
    <message>
        <source>In turn %1, %2 made a first landing, at %3.</source>
        <translation>Au tour %1, le camp %2 débarqua pour la première fois, à %3.</translation>
    </message>
    <message>
        <source>In turn %1, %2 conceded and left the war.</source>
        <translation>Au tour %1, le camp %2 abandonna et quitta la guerre.</translation>
    </message>
    <message>
        <source>Without a fight, %1 took %2.</source>
        <translation>Sans combat, le camp %1 prit %2.</translation>
    </message>
    <message numerus="yes">
        <source>The umpire stepped in %n time(s).</source>
        <translation>
            <numerusform>L&apos;arbitre intervint %n fois.</numerusform>
            <numerusform>L&apos;arbitre intervint %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, played by the computer, had %2.</source>
        <translation>Le camp %1, joué par l&apos;ordinateur, avait %2.</translation>
    </message>
    <message>
        <source>%1 had %2.</source>
        <translation>Le camp %1 avait %2.</translation>
    </message>
    <message numerus="yes">
        <source>The sides were %1 against %2, with %n resource town(s) at stake.</source>
        <translation>
            <numerusform>C&apos;était %1 contre %2, avec %n ville de ressources en jeu.</numerusform>
            <numerusform>C&apos;était %1 contre %2, avec %n villes de ressources en jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source> against </source>
        <translation> contre </translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Tours %1 à %2</translation>
    </message>
    <message>
        <source>The armies march</source>
        <translation>Les armées marchent</translation>
    </message>
    <message>
        <source>Gains for %1</source>
        <translation>Des gains pour %1</translation>
    </message>
    <message>
        <source>Nobody gets ahead</source>
        <translation>Personne ne prend l&apos;avantage</translation>
    </message>
    <message>
        <source>Towns held after that: %1.</source>
        <translation>Villes tenues ensuite : %1.</translation>
    </message>
    <message numerus="yes">
        <source>No regiment won more often than %1 (%2), with %n victory(s).</source>
        <translation>
            <numerusform>Aucun régiment ne vainquit plus souvent que %1 (%2), avec %n victoire.</numerusform>
            <numerusform>Aucun régiment ne vainquit plus souvent que %1 (%2), avec %n victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroyed at %1 (turn %2)</source>
        <translation>Destruction à %1 (tour %2)</translation>
    </message>
    <message>
        <source>Won at %1 (turn %2)</source>
        <translation>Victoire à %1 (tour %2)</translation>
    </message>
    <message>
        <source>Beaten at %1 (turn %2)</source>
        <translation>Défaite à %1 (tour %2)</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Transports are unlimited for %1.</source>
        <translation>Les transports sont illimités pour %1.</translation>
    </message>
    <message>
        <source>Transports for %1: %2 at first, and %3 more each turn, up to %4.</source>
        <translation>Transports pour %1 : %2 au début, et %3 de plus à chaque tour, jusqu&apos;à %4.</translation>
    </message>
    <message numerus="yes">
        <source>One more can be bought for %n point(s).</source>
        <translation>
            <numerusform>On peut en acheter un de plus pour %n point.</numerusform>
            <numerusform>On peut en acheter un de plus pour %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 stands</source>
        <translation>%1 à %2 socles</translation>
    </message>
    <message>
        <source>A go begins with a muster of %1 in the capital, while any are still to come.</source>
        <translation>Chaque puissance commence par lever %1 dans sa capitale, tant qu&apos;il en reste.</translation>
    </message>
    <message>
        <source>The first army of %1 starts on the mainland.</source>
        <translation>La première armée du camp %1 commence sur le continent.</translation>
    </message>
    <message numerus="yes">
        <source>For the first %n turn(s), the only muster is that of %1.</source>
        <translation>
            <numerusform>Pendant %n tour, seul le camp %1 lève des troupes.</numerusform>
            <numerusform>Pendant les %n premiers tours, seul le camp %1 lève des troupes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allies count their towns together. They may share an area, within the limits of one army, and then fight side by side.</source>
        <translation>Les alliés comptent leurs villes ensemble. Ils peuvent partager une zone, dans les limites d&apos;une armée, et combattent alors côte à côte.</translation>
    </message>
    <message numerus="yes">
        <source>A power sees %n area(s) around its troops, and one around its towns.</source>
        <translation>
            <numerusform>Une puissance voit à %n zone autour de ses troupes, et à une autour de ses villes.</numerusform>
            <numerusform>Une puissance voit à %n zones autour de ses troupes, et à une autour de ses villes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns in which only the first power musters</source>
        <translation>Tours où seule la première puissance lève des troupes</translation>
    </message>
    <message>
        <source>Points to buy a transport (0: never)</source>
        <translation>Points pour un transport (0 : jamais)</translation>
    </message>
    <message>
        <source>How far troops see in fog</source>
        <translation>Portée de vue dans le brouillard</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoires : %1</translation>
    </message>
    <message>
        <source>%1: back in</source>
        <translation>%1 : retour en</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Seulement pour %1</translation>
    </message>
    <message>
        <source>The enemy&apos;s plan</source>
        <translation>Le plan de l&apos;ennemi</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Enough towns for %1! It is victory if they are still held when that side&apos;s next go begins.</source>
        <translation>Assez de villes pour %1&#xa0;! C&apos;est la victoire si ce camp les tient encore quand il reprend la main.</translation>
    </message>
    <message numerus="yes">
        <source>To win, begin a go with %1 of the %n town(s) that have a star.</source>
        <translation>
            <numerusform>Pour gagner, prenez la main en tenant %1 sur %n ville étoilée.</numerusform>
            <numerusform>Pour gagner, prenez la main en tenant %1 des %n villes étoilées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 (%1): %n hit(s).</source>
        <translation>
            <numerusform>%2 (%1)&#xa0;: %n touche.</numerusform>
            <numerusform>%2 (%1)&#xa0;: %n touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>That same turn, %1 drove %2 out of %3.</source>
        <translation>Au même tour, le camp %1 chassa le camp %2 de %3.</translation>
    </message>
    <message>
        <source>%3 was lost by %2 to %1 in the same turn.</source>
        <translation>Le camp %2 perdit %3 face au camp %1 au même tour.</translation>
    </message>
    <message>
        <source>That same turn, %2 held %3 against %1.</source>
        <translation>Au même tour, le camp %2 tint %3 contre le camp %1.</translation>
    </message>
    <message>
        <source>%1 failed against %2 at %3 in the same turn.</source>
        <translation>Le camp %1 échoua contre le camp %2 à %3 au même tour.</translation>
    </message>
    <message>
        <source>%1 won %2</source>
        <translation>le camp %1 en gagna %2</translation>
    </message>
    <message numerus="yes">
        <source>Of %n lesser fight(s), %1.</source>
        <translation>
            <numerusform>Sur %n combat mineur, %1.</numerusform>
            <numerusform>Sur %n combats mineurs, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead is with %1</source>
        <translation>Le camp %1 mène</translation>
    </message>
    <message>
        <source>A stand has a strength of %1, which adds to its figures. A hit takes one away, and a resource point adds one, up to %2.</source>
        <translation>Un socle a une force de %1, qui s&apos;ajoute à ses figurines. Une touche en retire un, et un point de ressource en ajoute un, jusqu&apos;à %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each resource town yields %n point(s) a go.</source>
        <translation>
            <numerusform>Chaque ville à ressources rapporte %n point par tour.</numerusform>
            <numerusform>Chaque ville à ressources rapporte %n points par tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A stand that begins a go in its capital recovers from %n hit(s).</source>
        <translation>
            <numerusform>Un socle qui commence son tour dans sa capitale se remet de %n touche.</numerusform>
            <numerusform>Un socle qui commence son tour dans sa capitale se remet de %n touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set out your own troops</source>
        <translation>Déployez vos troupes</translation>
    </message>
    <message>
        <source>then press Space, and the enemy deploys</source>
        <translation>puis Espace, et l&apos;ennemi se déploie</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Oui.</translation>
    </message>
    <message>
        <source>Yes, and more so than you thought.</source>
        <translation>Oui, et plus encore que vous ne pensiez.</translation>
    </message>
    <message>
        <source>Yes, but there is a catch.</source>
        <translation>Oui, mais il y a un hic.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Non.</translation>
    </message>
    <message>
        <source>No, and quite the opposite.</source>
        <translation>Non, bien au contraire.</translation>
    </message>
    <message>
        <source>No, but it is a near thing.</source>
        <translation>Non, mais de justesse.</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Une question</translation>
    </message>
    <message>
        <source>(%1% likely)</source>
        <translation>(probable à %1 %)</translation>
    </message>
    <message>
        <source>cautious</source>
        <translation>prudent</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>posé</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>hardi</translation>
    </message>
    <message>
        <source>rash</source>
        <translation>téméraire</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Retardement</translation>
    </message>
    <message>
        <source>to attack in the centre</source>
        <translation>d&apos;attaquer au centre</translation>
    </message>
    <message>
        <source>to attack on both flanks</source>
        <translation>d&apos;attaquer sur les deux flancs</translation>
    </message>
    <message>
        <source>to feint on one flank, and strike on the other</source>
        <translation>de feinter sur un flanc et de frapper sur l&apos;autre</translation>
    </message>
    <message>
        <source>to hold, and then counter-attack</source>
        <translation>de tenir, puis de contre-attaquer</translation>
    </message>
    <message>
        <source>to delay, giving ground when pressed</source>
        <translation>de retarder, en cédant du terrain sous la pression</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Aile gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Aile droite</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>attack</source>
        <comment>a stance</comment>
        <translation>attaquer</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>sonder</translation>
    </message>
    <message>
        <source>hold</source>
        <comment>a stance</comment>
        <translation>tenir</translation>
    </message>
    <message>
        <source>withdraw</source>
        <translation>se replier</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Loin</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Près</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Engagé</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Chariots</translation>
    </message>
    <message>
        <source>Goes back</source>
        <translation>Recule</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Goes forward</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>stand fast</source>
        <translation>rester sur place</translation>
    </message>
    <message>
        <source>%1: the order &quot;%2&quot; made no sense, and another was given.</source>
        <translation>%1&#xa0;: l&apos;ordre «&#xa0;%2&#xa0;» n&apos;avait pas de sens, et un autre a été donné.</translation>
    </message>
    <message>
        <source>%1: taken by %2.</source>
        <translation>%1&#xa0;: aux mains du camp %2.</translation>
    </message>
    <message>
        <source>%1: held by nobody.</source>
        <translation>%1&#xa0;: aux mains de personne.</translation>
    </message>
    <message>
        <source>%1: rolled %2 for the reinforcements, which need %3.</source>
        <translation>%1&#xa0;: un %2 pour les renforts, auxquels il faut %3.</translation>
    </message>
    <message>
        <source>The objectives that win have been taken.</source>
        <translation>Les objectifs décisifs sont pris.</translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation>Le dernier tour est terminé.</translation>
    </message>
    <message>
        <source>By the scenario, that is victory for %1.</source>
        <translation>Selon le scénario, c&apos;est la victoire pour %1.</translation>
    </message>
    <message>
        <source>By the scenario, that is a draw.</source>
        <translation>Selon le scénario, c&apos;est un match nul.</translation>
    </message>
    <message>
        <source>at the start of turn %1</source>
        <translation>au début du tour %1</translation>
    </message>
    <message>
        <source>on joker %1</source>
        <translation>au joker n° %1</translation>
    </message>
    <message>
        <source>on a roll of %1 or more, made as each turn ends</source>
        <translation>sur un jet de %1 ou plus, fait à la fin de chaque tour</translation>
    </message>
    <message>
        <source>on a chance card, or when called</source>
        <translation>sur une carte aléa, ou sur appel</translation>
    </message>
    <message>
        <source>the army was exhausted</source>
        <translation>l&apos;armée était épuisée</translation>
    </message>
    <message>
        <source>its losses were too heavy</source>
        <translation>ses pertes étaient trop lourdes</translation>
    </message>
    <message>
        <source>the main effort had stalled</source>
        <translation>l&apos;effort principal piétinait</translation>
    </message>
    <message>
        <source>the main effort was going well</source>
        <translation>l&apos;effort principal progressait bien</translation>
    </message>
    <message>
        <source>the line was hard pressed</source>
        <translation>la ligne était durement pressée</translation>
    </message>
    <message>
        <source>the enemy was weakening</source>
        <translation>l&apos;ennemi faiblissait</translation>
    </message>
    <message>
        <source>an objective had been lost</source>
        <translation>un objectif avait été perdu</translation>
    </message>
    <message>
        <source>an objective lay open</source>
        <translation>un objectif était à prendre</translation>
    </message>
    <message>
        <source>the feint had had its time</source>
        <translation>la feinte avait assez duré</translation>
    </message>
    <message>
        <source>the moment had come to counter-attack</source>
        <translation>le moment de contre-attaquer était venu</translation>
    </message>
    <message>
        <source>the enemy had closed with it</source>
        <translation>l&apos;ennemi était au contact</translation>
    </message>
    <message>
        <source>it had gone far enough</source>
        <translation>c&apos;était assez loin</translation>
    </message>
    <message>
        <source>In command: %1.</source>
        <translation>Au commandement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The objectives, with their points: %1. Each belongs to the last side to have stood on it alone.</source>
        <translation>Les objectifs, avec leurs points&#xa0;: %1. Chacun appartient au dernier camp à l&apos;avoir occupé seul.</translation>
    </message>
    <message numerus="yes">
        <source>The battle lasts %n turn(s).</source>
        <translation>
            <numerusform>La bataille dure %n tour.</numerusform>
            <numerusform>La bataille dure %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The army in better shape then wins.</source>
        <translation>L&apos;armée en meilleur état l&apos;emporte alors.</translation>
    </message>
    <message>
        <source>An army that is exhausted loses at once.</source>
        <translation>Une armée épuisée perd aussitôt.</translation>
    </message>
    <message>
        <source>Galloper&apos;s plan for %1 was %2.</source>
        <translation>Le plan de Galloper pour le camp %1 était %2.</translation>
    </message>
    <message>
        <source>a change to the opponent</source>
        <translation>un changement de l&apos;adversaire</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>un autre ordre</translation>
    </message>
    <message>
        <source>“%1” changes hands</source>
        <translation>«&#xa0;%1&#xa0;» change de mains</translation>
    </message>
    <message>
        <source>In turn %1, %2 took the objective “%3”.</source>
        <translation>Au tour %1, le camp %2 prit l&apos;objectif «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>“%3” passed to %2 in turn %1.</source>
        <translation>«&#xa0;%3&#xa0;» passa au camp %2 au tour %1.</translation>
    </message>
    <message>
        <source>to attack with the left wing</source>
        <translation>d&apos;attaquer avec l&apos;aile gauche</translation>
    </message>
    <message>
        <source>to attack with the right wing</source>
        <translation>d&apos;attaquer avec l&apos;aile droite</translation>
    </message>
    <message>
        <source>to stand on the defensive</source>
        <translation>de rester sur la défensive</translation>
    </message>
    <message>
        <source>told to %1 in turn %2, since %3.</source>
        <translation>au tour %2, l&apos;ordre «&#xa0;%1&#xa0;», car %3.</translation>
    </message>
    <message>
        <source>D6: %1+</source>
        <translation>D6&#xa0;: %1+</translation>
    </message>
    <message>
        <source>the reinforcements come on at the left of their own edge.</source>
        <translation>les renforts entrent à gauche de leur propre bord.</translation>
    </message>
    <message>
        <source>the reinforcements come on in the middle of their own edge.</source>
        <translation>les renforts entrent au milieu de leur propre bord.</translation>
    </message>
    <message>
        <source>the reinforcements come on at the right of their own edge.</source>
        <translation>les renforts entrent à droite de leur propre bord.</translation>
    </message>
    <message>
        <source>the objective was in hand</source>
        <translation>l&apos;objectif était acquis</translation>
    </message>
    <message>
        <source>Its commander was %1.</source>
        <translation>Son commandant était %1.</translation>
    </message>
    <message>
        <source>The objectives came to %1.</source>
        <translation>Les objectifs valaient %1.</translation>
    </message>
    <message>
        <source>(a command)</source>
        <translation>(un commandement)</translation>
    </message>
    <message>
        <source>(the army)</source>
        <translation>(l&apos;armée)</translation>
    </message>
    <message>
        <source>%1 of %2 cards extend it</source>
        <translation>%1 cartes sur %2 la prolongent</translation>
    </message>
    <message>
        <source>guard the objective, and shoot or fight from there</source>
        <translation>garder l&apos;objectif, et tirer ou combattre de là</translation>
    </message>
    <message>
        <source>%1, and stop there</source>
        <translation>%1, et s&apos;y arrêter</translation>
    </message>
    <message>
        <source>the battle was wearing on</source>
        <translation>la bataille s&apos;éternisait</translation>
    </message>
    <message numerus="yes">
        <source>victory comes at once with %n point(s).</source>
        <translation>
            <numerusform>la victoire est immédiate avec %n point.</numerusform>
            <numerusform>la victoire est immédiate avec %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>this computer&apos;s libheif cannot read it (%1). Save the photo as a JPEG, or use Galloper&apos;s own download, which brings a libheif for today&apos;s iPhones</source>
        <translation>la libheif de cet ordinateur ne sait pas le lire (%1). Enregistrez la photo en JPEG, ou utilisez le téléchargement de Galloper, qui fournit une libheif pour les iPhone récents</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (sur %2)</translation>
    </message>
    <message>
        <source>%1 has also been changed outside this window, so Galloper has left it alone. Your version is kept as &quot;%2&quot;.</source>
        <translation>%1 a aussi été modifié hors de cette fenêtre, et Galloper n’y a pas touché. Votre version est gardée sous le nom «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The rule set %1 cannot be read, and is left out. The Workshop says why.</source>
        <translation>Le jeu de règles %1 est illisible, et n’apparaît pas. L’Atelier dit pourquoi.</translation>
    </message>
    <message>
        <source>roll a D%1 for the reinforcements.</source>
        <translation>lancez un D%1 pour les renforts.</translation>
    </message>
    <message>
        <source>roll a D%1 for where the reinforcements come on.</source>
        <translation>lancez un D%1 pour savoir où entrent les renforts.</translation>
    </message>
    <message>
        <source>for the reinforcements</source>
        <translation>pour les renforts</translation>
    </message>
    <message>
        <source>where do they come on?</source>
        <translation>où entrent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pique</translation>
    </message>
    <message>
        <source>Dragoon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Chameau</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (supposé)</translation>
    </message>
    <message>
        <source>The learnt types are not used until their file is mended or deleted. %1</source>
        <translation>Les types appris ne servent plus tant que leur fichier n&apos;est pas réparé ou supprimé. %1</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>on an order die</comment>
        <translation>À terre</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>L&apos;initiative</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Any section</source>
        <translation>Secteur au choix</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>a section</comment>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>a section</comment>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a section</comment>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Each flank</source>
        <translation>Chaque flanc</translation>
    </message>
    <message>
        <source>Each section</source>
        <translation>Chaque secteur</translation>
    </message>
    <message>
        <source>played by %1</source>
        <translation>joué par %1</translation>
    </message>
    <message>
        <source>Activate all</source>
        <translation>Tout activer</translation>
    </message>
    <message>
        <source>As many units act as the dice allow, once each, and the go ends.</source>
        <translation>Autant d&apos;unités que les dés le permettent agissent, une fois chacune, et la main passe.</translation>
    </message>
    <message>
        <source>Act with the group</source>
        <translation>Agir avec le groupe</translation>
    </message>
    <message>
        <source>Out of turn: it takes one of the side&apos;s dice from the bag.</source>
        <translation>Hors tour&#xa0;: retire du sac un des dés du camp.</translation>
    </message>
    <message>
        <source>Click once for each, up to %1 times. It holds for the next unit only.</source>
        <translation>Un clic pour chacun, jusqu&apos;à %1 fois. Ne vaut que pour la prochaine unité.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>The unit keeps its die, and may act at any moment of this turn.</source>
        <translation>L&apos;unité garde son dé, et peut agir à tout moment de ce tour.</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>placer %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>As a group</source>
        <translation>En groupe</translation>
    </message>
    <message>
        <source>click its units</source>
        <translation>cliquez sur ses unités</translation>
    </message>
    <message>
        <source>Click this, then each unit, and then Space. They act as one.</source>
        <translation>Cliquez ici, puis sur chaque unité, puis appuyez sur Espace. Elles agissent ensemble.</translation>
    </message>
    <message>
        <source>Click this, and then each unit. Only the first is paid for. Click it again to end the group.</source>
        <translation>Cliquez ici, puis sur chaque unité. Seule la première se paie. Cliquez de nouveau ici pour clore le groupe.</translation>
    </message>
    <message>
        <source>Seize the initiative</source>
        <translation>Prendre l&apos;initiative</translation>
    </message>
    <message>
        <source>Pass the initiative</source>
        <translation>Céder l&apos;initiative</translation>
    </message>
    <message>
        <source>Its die stays out of the bag this turn.</source>
        <translation>Son dé reste hors du sac ce tour-ci.</translation>
    </message>
    <message>
        <source>Goes next</source>
        <translation>Joue ensuite</translation>
    </message>
    <message>
        <source>The holder of the initiative says which side acts next.</source>
        <translation>Qui a l&apos;initiative désigne le camp qui agit ensuite.</translation>
    </message>
    <message>
        <source>any</source>
        <comment>die</comment>
        <translation>au choix</translation>
    </message>
    <message>
        <source>a group of %1</source>
        <translation>un groupe de %1</translation>
    </message>
    <message>
        <source>The players may also draw a chance card whenever they choose.</source>
        <translation>Les joueurs peuvent aussi tirer une carte aléa quand ils le veulent.</translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, %2 are events and the rest are blank.</source>
        <translation>Sur les %1 cartes de son paquet, %2 sont des événements et les autres sont blanches.</translation>
    </message>
    <message>
        <source>Every card in its deck is an event.</source>
        <translation>Chaque carte de son paquet est un événement.</translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, only one is an event.</source>
        <translation>Sur les %1 cartes de son paquet, une seule est un événement.</translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn.</source>
        <translation>Pour les bévues, chaque camp tire une carte à jouer secrète à chaque tour.</translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn, and may hold %1.</source>
        <translation>Pour les bévues, chaque camp tire une carte à jouer secrète à chaque tour, et peut en garder %1.</translation>
    </message>
    <message>
        <source>On a D6, it takes %1+ to force an attack and %2+ to force a retreat. Making it hold takes no roll. A command within %3 inches of its commander is immune.</source>
        <translation>Sur un D6, il faut %1+ pour forcer une attaque et %2+ pour forcer une retraite. Forcer à tenir ne demande aucun jet. Un corps à %3 pouces ou moins de son commandant est à l&apos;abri.</translation>
    </message>
    <message>
        <source>, by %2.</source>
        <comment>the enemy that caused a loss</comment>
        <translation>, sous les coups de %2.</translation>
    </message>
    <message>
        <source>%1: waiting, with its die.</source>
        <translation>%1&#xa0;: en attente, avec son dé.</translation>
    </message>
    <message>
        <source>%1: dice placed on &quot;%2&quot;.</source>
        <translation>%1&#xa0;: dés placés sur «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot;.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Not used, and now gone: %1.</source>
        <translation>Perdu sans avoir servi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Shown from the hand of %1: %2.</source>
        <translation>Carte montrée de la main (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The initiative is seized: %1.</source>
        <translation>L&apos;initiative est prise&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The initiative is passed: %1.</source>
        <translation>L&apos;initiative est cédée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Named to act next: %1.</source>
        <translation>Camp désigné pour agir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pile is empty: every card is in a hand, so none can be drawn.</source>
        <translation>La pioche est vide&#xa0;: toutes les cartes sont en main, on ne peut donc pas en tirer.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s)</source>
        <translation>
            <numerusform>%n dé</numerusform>
            <numerusform>%n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 dice extend it</source>
        <translation>%1 dés sur %2 la prolongent</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on each flank</source>
        <translation>
            <numerusform>%n unité sur chaque flanc</numerusform>
            <numerusform>%n unités sur chaque flanc</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in each section</source>
        <translation>
            <numerusform>%n unité dans chaque secteur</numerusform>
            <numerusform>%n unités dans chaque secteur</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first die</source>
        <translation>Tirer le premier dé</translation>
    </message>
    <message>
        <source>Draw a die</source>
        <translation>Tirer un dé</translation>
    </message>
    <message>
        <source>%1 belongs to another command. This go is for %2.</source>
        <translation>%1 appartient à un autre corps. A la main&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This card is for another part of the table than %1 (%2).</source>
        <translation>Cette carte ne vaut pas pour la partie de la table où se trouve %1 (%2).</translation>
    </message>
    <message>
        <source>%1 failed its test and is down, so it can take no order this turn.</source>
        <translation>%1 a raté son test et est à terre&#xa0;: aucun ordre possible ce tour-ci.</translation>
    </message>
    <message numerus="yes">
        <source>A group may have at most %n unit(s).</source>
        <translation>
            <numerusform>Un groupe compte au plus %n unité.</numerusform>
            <numerusform>Un groupe compte au plus %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>One general rolls for a group, so its units must all be his.</source>
        <translation>Un seul général lance pour le groupe&#xa0;: toutes les unités doivent donc être les siennes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: it needs more dice than the pool has, or a score that they cannot show.</source>
        <translation>«&#xa0;%1&#xa0;» ne pourrait jamais servir&#xa0;: il lui faut plus de dés que n&apos;en a la réserve, ou un résultat qu&apos;ils ne peuvent donner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: no phase rolls dice to place on it.</source>
        <translation>«&#xa0;%1&#xa0;» ne pourrait jamais servir&#xa0;: aucune phase ne lance de dés à y placer.</translation>
    </message>
    <message>
        <source>%1 is for a section, but could never order units there. That takes a card that activates, and names no unit or command.</source>
        <translation>%1 vaut pour un secteur, mais ne pourrait jamais y activer d&apos;unités. Il faut une carte qui active, et qui ne nomme ni unité ni corps.</translation>
    </message>
    <message>
        <source>%1 is for a whole section, but does not say which.</source>
        <translation>%1 vaut pour tout un secteur, mais ne dit pas lequel.</translation>
    </message>
    <message>
        <source>This cannot be one side&apos;s only. That takes several phases, which the sides share, and one in which they take goes in order.</source>
        <translation>Ceci ne peut pas être réservé à un camp. Il faut plusieurs phases, communes aux camps, dont une où ils jouent dans l&apos;ordre.</translation>
    </message>
    <message>
        <source>It is for a side that is not in the battle.</source>
        <translation>Cela concerne un camp absent de la bataille.</translation>
    </message>
    <message>
        <source>%1 has a number of its own for &quot;%2&quot;, which these rules do not use.</source>
        <translation>%1 a sa propre valeur pour «&#xa0;%2&#xa0;», que ces règles n&apos;utilisent pas.</translation>
    </message>
    <message>
        <source>no die can be used</source>
        <translation>aucun dé n&apos;est utilisable</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, and goes down</source>
        <translation>échoue, et se jette à terre</translation>
    </message>
    <message>
        <source>%1: %2 activations a turn on average, and none in %3 of turns.</source>
        <translation>%1&#xa0;: %2 activations par tour en moyenne, et aucune dans %3 des tours.</translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation>Plus longue attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>activations for %1, less those for %2</source>
        <translation>activations pour %1, moins celles pour %2</translation>
    </message>
    <message>
        <source>The lead is with %1 in %3 of turns, and with %2 in %4. On average it is %5 for %1.</source>
        <translation>L&apos;avantage est pour %1 dans %3 des tours, et pour %2 dans %4. En moyenne, il est de %5 pour %1.</translation>
    </message>
    <message>
        <source>No activation at all: %1</source>
        <translation>Aucune activation&#xa0;: %1</translation>
    </message>
    <message>
        <source>A given unit never acts: %1</source>
        <translation>Une unité donnée n&apos;agit jamais&#xa0;: %1</translation>
    </message>
    <message>
        <source>If the roll is under it by %1 or more, it draws three.</source>
        <translation>Si le jet lui est inférieur de %1 ou plus, il en tire trois.</translation>
    </message>
    <message>
        <source>is free</source>
        <translation>ne coûte rien</translation>
    </message>
    <message>
        <source>activates one unit</source>
        <translation>active une unité</translation>
    </message>
    <message>
        <source>activates %1 units</source>
        <translation>active %1 unités</translation>
    </message>
    <message>
        <source>draws one card</source>
        <translation>fait tirer une carte</translation>
    </message>
    <message>
        <source>draws %1 cards</source>
        <translation>fait tirer %1 cartes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2.</source>
        <comment>an action, and what it costs and does</comment>
        <translation>«&#xa0;%1&#xa0;» %2.</translation>
    </message>
    <message>
        <source>The sides alternate. Each has a hidden hand, which starts at %1 and may grow to %2.</source>
        <translation>Les camps alternent. Chacun a une main cachée, qui commence à %1 et peut monter à %2.</translation>
    </message>
    <message>
        <source>A side either plays a card for its event, or pays for an action with cards whose numbers cover the cost.</source>
        <translation>Un camp joue une carte pour son événement, ou paie une action avec des cartes dont les numéros couvrent le coût.</translation>
    </message>
    <message>
        <source>After an event it draws %1.</source>
        <translation>Après un événement, il en tire %1.</translation>
    </message>
    <message>
        <source>Each side is dealt %1 per cent of its cards, rounded up, and the sides alternate playing one. With an empty hand a side rolls a D%2: at or under its commander&apos;s stars it turns its next card, and over them it is done for the turn.</source>
        <translation>Chaque camp reçoit %1 pour cent de ses cartes, arrondi au supérieur, et les camps en jouent une à tour de rôle. La main vide, un camp lance un D%2&#xa0;: s&apos;il ne dépasse pas les étoiles de son commandant, il retourne sa carte suivante&#xa0;; sinon, il a fini pour ce tour.</translation>
    </message>
    <message>
        <source>Each command does this for its own units, with its own pile and hand.</source>
        <translation>Chaque corps le fait pour ses unités, avec sa propre pioche et sa propre main.</translation>
    </message>
    <message>
        <source>This does not count as activating.</source>
        <translation>Cela ne compte pas comme une activation.</translation>
    </message>
    <message>
        <source>The sides take goes in order, each with all its units.</source>
        <translation>Les camps jouent dans l&apos;ordre, chacun avec toutes ses unités.</translation>
    </message>
    <message>
        <source>It can count several times over.</source>
        <translation>Cela peut compter plusieurs fois.</translation>
    </message>
    <message>
        <source>Galloper counts those from the roster.</source>
        <translation>Galloper les compte d&apos;après la feuille d&apos;effectifs.</translation>
    </message>
    <message>
        <source>infantry</source>
        <comment>after for</comment>
        <translation>l&apos;infanterie</translation>
    </message>
    <message>
        <source>cavalry</source>
        <comment>after for</comment>
        <translation>la cavalerie</translation>
    </message>
    <message>
        <source>artillery</source>
        <comment>after for</comment>
        <translation>l&apos;artillerie</translation>
    </message>
    <message>
        <source>armour</source>
        <comment>after for</comment>
        <translation>les blindés</translation>
    </message>
    <message>
        <source>ships</source>
        <comment>after for</comment>
        <translation>les navires</translation>
    </message>
    <message>
        <source>aircraft</source>
        <comment>after for</comment>
        <translation>l&apos;aviation</translation>
    </message>
    <message>
        <source>units of no special type</source>
        <comment>after for</comment>
        <translation>les unités sans type particulier</translation>
    </message>
    <message>
        <source>units</source>
        <comment>after for</comment>
        <translation>les unités</translation>
    </message>
    <message>
        <source>%1 marked %2</source>
        <translation>%1 portant l&apos;étiquette %2</translation>
    </message>
    <message>
        <source>an average die</source>
        <translation>un dé moyen</translation>
    </message>
    <message>
        <source>a D%1</source>
        <translation>un D%1</translation>
    </message>
    <message>
        <source>%1 average dice</source>
        <translation>%1 dés moyens</translation>
    </message>
    <message>
        <source>Each command rolls %1 for points, and spends them on its own units.</source>
        <translation>Chaque corps lance %1 pour ses points, et les dépense pour ses propres unités.</translation>
    </message>
    <message>
        <source>Each side rolls %1 for its points.</source>
        <translation>Chaque camp lance %1 pour ses points.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; adds %2 to the cost.</source>
        <translation>«&#xa0;%1&#xa0;» ajoute %2 au coût.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 off the cost.</source>
        <translation>«&#xa0;%1&#xa0;» retire %2 du coût.</translation>
    </message>
    <message>
        <source>A side rolls %1, and reads each die as %2.</source>
        <translation>Un camp lance %1, et lit chaque dé comme %2.</translation>
    </message>
    <message>
        <source>The winner takes the difference as points to spend. Turning one of his cards costs %1, and acting on it costs %2 for each unit. A tied roll ends the turn, and the cards are shuffled.</source>
        <translation>Le gagnant reçoit la différence en points à dépenser. Retourner une de ses cartes coûte %1, et agir avec elle coûte %2 par unité. Une égalité termine le tour, et les cartes sont mélangées.</translation>
    </message>
    <message>
        <source>A side picks a unit, and chooses what to roll: %1.</source>
        <translation>Un camp choisit une unité, et décide quoi lancer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A side picks a unit, and rolls %1 for it.</source>
        <translation>Un camp choisit une unité, et lance %1 pour elle.</translation>
    </message>
    <message>
        <source>A side picks a unit, chooses %1, and rolls %2.</source>
        <translation>Un camp choisit une unité, opte pour %1, et lance %2.</translation>
    </message>
    <message>
        <source>The roll is a failure if any die misses, though the unit still uses its actions.</source>
        <translation>Le jet est un échec si un seul dé rate, mais l&apos;unité utilise quand même ses actions.</translation>
    </message>
    <message>
        <source>The roll is a failure if %1 dice miss, though the unit still uses its actions.</source>
        <translation>Le jet est un échec si %1 dés ratent, mais l&apos;unité utilise quand même ses actions.</translation>
    </message>
    <message>
        <source>A unit tries only once in a go.</source>
        <translation>Une unité n&apos;a qu&apos;un essai par main.</translation>
    </message>
    <message>
        <source>A unit may act up to %1 times in a go.</source>
        <translation>Une unité peut agir jusqu&apos;à %1 fois par main.</translation>
    </message>
    <message>
        <source>A unit may act any number of times in a go.</source>
        <translation>Une unité peut agir autant de fois que voulu par main.</translation>
    </message>
    <message>
        <source>Each try is harder than the last by %1.</source>
        <translation>Chaque essai est plus difficile de %1 que le précédent.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test harder by %2.</source>
        <translation>«&#xa0;%1&#xa0;» rend le test plus difficile de %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test easier by %2.</source>
        <translation>«&#xa0;%1&#xa0;» rend le test plus facile de %2.</translation>
    </message>
    <message>
        <source>The margin by which it passes gives the result: %1.</source>
        <translation>La marge de réussite donne le résultat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A total of %1 is a blunder, and a D%2 says which: %3.</source>
        <translation>Un total de %1 est une bévue, et un D%2 dit laquelle&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A side rolls %1.</source>
        <translation>Un camp lance %1.</translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units.</source>
        <translation>Un camp lance un D%1 pour chacune de ses unités.</translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units, but no more than %2.</source>
        <translation>Un camp lance un D%1 pour chacune de ses unités, mais pas plus de %2.</translation>
    </message>
    <message>
        <source>A die is %1.</source>
        <translation>Un dé est %1.</translation>
    </message>
    <message>
        <source>Any die activates the unit on which it is placed.</source>
        <translation>Tout dé active l&apos;unité sur laquelle il est placé.</translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or under its target.</source>
        <translation>Un dé placé sur une unité l&apos;active, et doit être au plus égal à son seuil.</translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or over its target.</source>
        <translation>Un dé placé sur une unité l&apos;active, et doit être au moins égal à son seuil.</translation>
    </message>
    <message>
        <source>A unit can be given a target of its own, as its &quot;%1&quot;.</source>
        <translation>Une unité peut recevoir son propre seuil, appelé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act at any moment of the turn.</source>
        <translation>Une unité peut attendre avec son dé, et agir à tout moment du tour.</translation>
    </message>
    <message>
        <source>any die</source>
        <translation>un dé quelconque</translation>
    </message>
    <message>
        <source>any %1 dice</source>
        <translation>%1 dés quelconques</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>a die that shows %1</source>
        <translation>un dé qui montre %1</translation>
    </message>
    <message>
        <source>%1 dice that show %2</source>
        <translation>%1 dés qui montrent %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, once in a go, and buys %3 more at once.</source>
        <translation>«&#xa0;%1&#xa0;» demande %2, une fois par main, et en donne aussitôt %3 de plus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, and can be used in the enemy&apos;s go too.</source>
        <translation>«&#xa0;%1&#xa0;» demande %2, et peut aussi servir quand l&apos;ennemi a la main.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2.</source>
        <translation>«&#xa0;%1&#xa0;» demande %2.</translation>
    </message>
    <message>
        <source>One test serves for them all.</source>
        <translation>Un seul test vaut pour toutes.</translation>
    </message>
    <message>
        <source>They all act in one go.</source>
        <translation>Elles agissent toutes dans la même main.</translation>
    </message>
    <message>
        <source>A group costs no more than one unit.</source>
        <translation>Un groupe ne coûte pas plus qu&apos;une unité.</translation>
    </message>
    <message>
        <source>A group takes only one activation.</source>
        <translation>Un groupe ne prend qu&apos;une activation.</translation>
    </message>
    <message>
        <source>as many units act as can, once each, and no ability is used</source>
        <translation>le plus d&apos;unités possible agissent, une fois chacune, et aucune capacité n&apos;est utilisée</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a target and some units</comment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>%1 for any other</source>
        <translation>%1 pour les autres</translation>
    </message>
    <message>
        <source>In that order, the usual targets are %1.</source>
        <translation>Dans cet ordre, les seuils habituels sont %1.</translation>
    </message>
    <message>
        <source>The usual target is %1.</source>
        <translation>Le seuil habituel est %1.</translation>
    </message>
    <message>
        <source>A side may also place dice on the abilities of its board. They stay there until they are spent, and leave it fewer to roll.</source>
        <translation>Un camp peut aussi placer des dés sur les capacités de son plateau. Ils y restent jusqu&apos;à ce qu&apos;ils soient dépensés, et lui en laissent moins à lancer.</translation>
    </message>
    <message>
        <source>Any number of units may act as one group.</source>
        <translation>Un nombre quelconque d&apos;unités peut agir en un seul groupe.</translation>
    </message>
    <message>
        <source>Up to %1 units may act as one group.</source>
        <translation>Jusqu&apos;à %1 unités peuvent agir en un seul groupe.</translation>
    </message>
    <message>
        <source>A unit with any %1 must test before it acts, by rolling its target or less on %2.</source>
        <translation>Une unité qui a des %1 doit réussir un test avant d&apos;agir, en obtenant son seuil ou moins sur %2.</translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts, by rolling its target or less on %1.</source>
        <translation>Une unité gênée par un compteur doit réussir un test avant d&apos;agir, en obtenant son seuil ou moins sur %1.</translation>
    </message>
    <message>
        <source>A unit that fails goes down, and is spent for the turn.</source>
        <translation>Une unité qui échoue se jette à terre, et n&apos;agit plus de ce tour.</translation>
    </message>
    <message>
        <source>After the card that ends the turn, each one that is unspent activates a unit that has not acted.</source>
        <translation>Après la carte qui termine le tour, chaque point non dépensé active une unité qui n&apos;a pas agi.</translation>
    </message>
    <message>
        <source>After the card that ends the turn, those that are unspent activate units that have not acted, at a cost of %1 each.</source>
        <translation>Après la carte qui termine le tour, les points non dépensés activent des unités qui n&apos;ont pas agi, au coût de %1 chacune.</translation>
    </message>
    <message>
        <source>A side can spend %1 on &quot;%2&quot;.</source>
        <translation>Un camp peut en dépenser %1 pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; adds an activation to the side&apos;s card.</source>
        <translation>En dépenser %1 pour «&#xa0;%2&#xa0;» ajoute une activation à la carte du camp.</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s undrawn cards at once.</source>
        <translation>En dépenser %1 pour «&#xa0;%2&#xa0;» fait jouer aussitôt une des cartes non tirées du camp.</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s drawn cards again.</source>
        <translation>En dépenser %1 pour «&#xa0;%2&#xa0;» fait rejouer une des cartes déjà tirées du camp.</translation>
    </message>
    <message>
        <source>The players change it by hand.</source>
        <translation>Les joueurs le modifient à la main.</translation>
    </message>
    <message>
        <source>It moves by %1 each turn.</source>
        <translation>Il varie de %1 à chaque tour.</translation>
    </message>
    <message>
        <source>It moves by %1 with each joker.</source>
        <translation>Il varie de %1 à chaque joker.</translation>
    </message>
    <message>
        <source>It moves by a D%1 each turn.</source>
        <translation>Il varie d&apos;un D%1 à chaque tour.</translation>
    </message>
    <message>
        <source>It moves by 1 whenever one of its cards comes up.</source>
        <translation>Il varie de 1 chaque fois qu&apos;une de ses cartes sort.</translation>
    </message>
    <message>
        <source>A side that has lost half its strength is exhausted.</source>
        <translation>Un camp qui a perdu la moitié de sa force est épuisé.</translation>
    </message>
    <message>
        <source>A side that has lost a third of its strength is exhausted.</source>
        <translation>Un camp qui a perdu un tiers de sa force est épuisé.</translation>
    </message>
    <message>
        <source>A side is exhausted only when it has lost all its strength.</source>
        <translation>Un camp n&apos;est épuisé que lorsqu&apos;il a perdu toute sa force.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s dice in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Une série est une suite de dés d&apos;un même camp. Galloper marque une série de %1, et annonce une série de %2.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s cards in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Une série est une suite de cartes d&apos;un même camp. Galloper marque une série de %1, et annonce une série de %2.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s activations in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Une série est une suite d&apos;activations d&apos;un même camp. Galloper marque une série de %1, et annonce une série de %2.</translation>
    </message>
    <message>
        <source>Galloper counts the enemy goes since a side last activated a unit. It marks a wait of %1, and announces a wait of %2.</source>
        <translation>Galloper compte les mains de l&apos;ennemi depuis la dernière activation d&apos;un camp. Il marque une attente de %1, et annonce une attente de %2.</translation>
    </message>
    <message>
        <source>Galloper adds up the activations in a side&apos;s last three goes. It marks a total of %1 or less, and announces a total of %2 or less.</source>
        <translation>Galloper additionne les activations des trois dernières mains d&apos;un camp. Il marque un total de %1 ou moins, et annonce un total de %2 ou moins.</translation>
    </message>
    <message>
        <source>Before a unit acts, the player names it and rolls a D%1. He needs its own general&apos;s target or more.</source>
        <translation>Avant qu&apos;une unité agisse, le joueur la désigne et lance un D%1. Il lui faut au moins le seuil du général de cette unité.</translation>
    </message>
    <message>
        <source>Before it activates anything, the side rolls a D%1. It needs its commander&apos;s target or more.</source>
        <translation>Avant toute activation, le camp lance un D%1. Il lui faut au moins le seuil de son commandant.</translation>
    </message>
    <message>
        <source>A unit that is activated takes one of these orders: %1.</source>
        <translation>Une unité activée reçoit l&apos;un de ces ordres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With %1, its die may stay out of the bag, and the order then holds in the next turn.</source>
        <translation>Avec %1, son dé peut rester hors du sac, et l&apos;ordre vaut alors au tour suivant.</translation>
    </message>
    <message>
        <source>With %1, its card may stay out of the pile, and the order then holds in the next turn.</source>
        <translation>Avec %1, sa carte peut rester hors de la pioche, et l&apos;ordre vaut alors au tour suivant.</translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by taking one of its dice from the bag.</source>
        <translation>Un camp peut ordonner %1 hors tour, en prenant un de ses dés dans le sac.</translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by pulling one of its undrawn cards.</source>
        <translation>Un camp peut ordonner %1 hors tour, en prenant une de ses cartes non tirées.</translation>
    </message>
    <message>
        <source>A unit may be given a new order whenever it is activated.</source>
        <translation>Une unité peut recevoir un nouvel ordre à chaque activation.</translation>
    </message>
    <message>
        <source>Every unit starts within the command radius, and stays there until the players say otherwise.</source>
        <translation>Chaque unité commence dans le rayon de commandement, et y reste jusqu&apos;à avis contraire des joueurs.</translation>
    </message>
    <message>
        <source>A unit within it needs no roll for its first activation.</source>
        <translation>Une unité dans ce rayon n&apos;a pas besoin de jet pour sa première activation.</translation>
    </message>
    <message>
        <source>A unit beyond it acts only if it rolls the general&apos;s target or more on a D%1.</source>
        <translation>Une unité hors de ce rayon n&apos;agit que si elle obtient au moins le seuil du général sur un D%1.</translation>
    </message>
    <message>
        <source>The second die of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation>Le deuxième dé d&apos;une série vaut 1 de moins, le troisième 2 de moins, et ainsi de suite.</translation>
    </message>
    <message>
        <source>The second card of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation>La deuxième carte d&apos;une série vaut 1 de moins, la troisième 2 de moins, et ainsi de suite.</translation>
    </message>
    <message>
        <source>None is worth less than %1.</source>
        <translation>La valeur ne descend jamais sous %1.</translation>
    </message>
    <message>
        <source>Only the first of a run is worth anything.</source>
        <translation>Seul le premier tirage d&apos;une série a une valeur.</translation>
    </message>
    <message>
        <source>After %1 dice of a run, the rest of it is worth nothing.</source>
        <translation>Après %1 dés d&apos;une série, le reste ne vaut rien.</translation>
    </message>
    <message>
        <source>A lost unit&apos;s die leaves the bag at once.</source>
        <translation>Le dé d&apos;une unité perdue quitte aussitôt le sac.</translation>
    </message>
    <message>
        <source>The battle has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>La bataille a un compteur «&#xa0;%1&#xa0;», qui va de %2 à %3.</translation>
    </message>
    <message>
        <source>Each side has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Chaque camp a un compteur «&#xa0;%1&#xa0;», qui va de %2 à %3.</translation>
    </message>
    <message>
        <source>Each command has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Chaque corps a un compteur «&#xa0;%1&#xa0;», qui va de %2 à %3.</translation>
    </message>
    <message>
        <source>Each unit has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Chaque unité a un compteur «&#xa0;%1&#xa0;», qui va de %2 à %3.</translation>
    </message>
    <message>
        <source>Each of those cards also draws a chance card.</source>
        <translation>Chacune de ces cartes fait aussi tirer une carte aléa.</translation>
    </message>
    <message>
        <source>When %1 of those cards come in a row, whichever side&apos;s they are, a chance card is drawn.</source>
        <translation>Quand %1 de ces cartes se suivent, quel que soit leur camp, on tire une carte aléa.</translation>
    </message>
    <message>
        <source>Each one makes a test harder by %1.</source>
        <translation>Chaque point rend un test plus difficile de %1.</translation>
    </message>
    <message>
        <source>Each one makes a test easier by %1.</source>
        <translation>Chaque point rend un test plus facile de %1.</translation>
    </message>
    <message>
        <source>Passing a test takes one away.</source>
        <translation>Réussir un test retire un point.</translation>
    </message>
    <message>
        <source>one die for %2</source>
        <translation>un dé pour %2</translation>
    </message>
    <message>
        <source>%1 dice for %2</source>
        <translation>%1 dés pour %2</translation>
    </message>
    <message>
        <source>one joker</source>
        <translation>un joker</translation>
    </message>
    <message>
        <source>%1 jokers</source>
        <translation>%1 jokers</translation>
    </message>
    <message>
        <source>one die worth %2</source>
        <translation>un dé de valeur %2</translation>
    </message>
    <message>
        <source>%1 dice worth %2</source>
        <translation>%1 dés de valeur %2</translation>
    </message>
    <message>
        <source>one die</source>
        <translation>un dé</translation>
    </message>
    <message>
        <source>%1 dice</source>
        <translation>%1 dés</translation>
    </message>
    <message>
        <source>one card called &quot;%1&quot;</source>
        <translation>une carte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>one card numbered %1</source>
        <translation>une carte de valeur %1</translation>
    </message>
    <message>
        <source>one plain card</source>
        <translation>une carte simple</translation>
    </message>
    <message>
        <source>one card naming each unit</source>
        <translation>une carte au nom de chaque unité</translation>
    </message>
    <message>
        <source>one card naming each command</source>
        <translation>une carte au nom de chaque corps</translation>
    </message>
    <message>
        <source>one card for each general</source>
        <translation>une carte par général</translation>
    </message>
    <message>
        <source>%1 each of %2</source>
        <translation>%2 en %1 exemplaires chacune</translation>
    </message>
    <message>
        <source>%1 different event cards</source>
        <translation>%1 cartes d&apos;événement différentes</translation>
    </message>
    <message>
        <source>one each of %1</source>
        <translation>%1 en un exemplaire chacune</translation>
    </message>
    <message>
        <source>one card for each of the numbers %1</source>
        <translation>une carte pour chacune des valeurs %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, ainsi que %2</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1&#xa0;; ainsi que %2</translation>
    </message>
    <message>
        <source>There is one bag of dice.</source>
        <translation>Il y a un sac de dés.</translation>
    </message>
    <message>
        <source>There is one bag of dice. Each side puts in %1.</source>
        <translation>Il y a un sac de dés. Chaque camp y met %1.</translation>
    </message>
    <message>
        <source>Each side has a pile of its own, with %1.</source>
        <translation>Chaque camp a sa propre pioche, avec %1.</translation>
    </message>
    <message>
        <source>Each general has a pile of his own, which is for his own units.</source>
        <translation>Chaque général a sa propre pioche, qui sert à ses unités.</translation>
    </message>
    <message>
        <source>Each holds %1.</source>
        <translation>Chacune contient %1.</translation>
    </message>
    <message>
        <source>The bag also holds %1.</source>
        <translation>Le sac contient aussi %1.</translation>
    </message>
    <message>
        <source>One court card is a tactic card, for the side of its colour.</source>
        <translation>Une figure est une carte tactique, pour le camp de sa couleur.</translation>
    </message>
    <message>
        <source>The %1 court cards are tactic cards, each for the side of its colour.</source>
        <translation>Les %1 figures sont des cartes tactiques, chacune pour le camp de sa couleur.</translation>
    </message>
    <message>
        <source>cards worth %1 more</source>
        <translation>des cartes valant %1 de plus</translation>
    </message>
    <message>
        <source>cards worth %1 less</source>
        <translation>des cartes valant %1 de moins</translation>
    </message>
    <message>
        <source>the usual cards</source>
        <translation>les cartes habituelles</translation>
    </message>
    <message>
        <source>a command level of %1</source>
        <translation>un niveau de commandement de %1</translation>
    </message>
    <message>
        <source>a rating of %1</source>
        <translation>une valeur de %1</translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>un bonus nul</translation>
    </message>
    <message>
        <source>a penalty of %1</source>
        <translation>un malus de %1</translation>
    </message>
    <message>
        <source>a target of %1</source>
        <translation>un seuil de %1</translation>
    </message>
    <message>
        <source>a radius of %1 inches</source>
        <translation>un rayon de %1 pouces</translation>
    </message>
    <message>
        <source>%1 (%2) has %3.</source>
        <translation>%1 (%2) a %3.</translation>
    </message>
    <message>
        <source>A die with a number lets its side activate up to that many different units.</source>
        <translation>Un dé numéroté permet à son camp d&apos;activer jusqu&apos;à ce nombre d&apos;unités différentes.</translation>
    </message>
    <message>
        <source>A die lets its side activate one unit.</source>
        <translation>Un dé permet à son camp d&apos;activer une unité.</translation>
    </message>
    <message>
        <source>A general&apos;s card activates as many of his own units as he has stars. The commander&apos;s is for any units of his side.</source>
        <translation>La carte d&apos;un général active autant de ses unités qu&apos;il a d&apos;étoiles. Celle du commandant vaut pour toute unité de son camp.</translation>
    </message>
    <message>
        <source>Each unit stands on the left, in the centre or on the right.</source>
        <translation>Chaque unité se trouve à gauche, au centre ou à droite.</translation>
    </message>
    <message>
        <source>A card for a section activates up to its number of the units there.</source>
        <translation>Une carte de secteur y active au plus autant d&apos;unités que son numéro.</translation>
    </message>
    <message>
        <source>One that is for several sections activates that many in each.</source>
        <translation>Si elle vaut pour plusieurs secteurs, elle en active autant dans chacun.</translation>
    </message>
    <message>
        <source>A card for a whole section activates every unit there.</source>
        <translation>Une carte pour tout un secteur y active toutes les unités.</translation>
    </message>
    <message>
        <source>A general is graded by his stars.</source>
        <translation>Un général est classé selon ses étoiles.</translation>
    </message>
    <message>
        <source>A card that has only words on it does what they say, and counts as no activation.</source>
        <translation>Une carte qui ne porte qu&apos;un texte fait ce qu&apos;il dit, et ne compte pas comme une activation.</translation>
    </message>
    <message>
        <source>A tactic card gives its side the bonus that is written on it.</source>
        <translation>Une carte tactique donne à son camp le bonus qui y est écrit.</translation>
    </message>
    <message>
        <source>A bonus that has not been used lapses as the turn ends.</source>
        <translation>Un bonus inutilisé expire à la fin du tour.</translation>
    </message>
    <message>
        <source>The enemy must show a card from his hand to whoever plays %1.</source>
        <translation>L&apos;ennemi doit montrer une carte de sa main à qui joue %1.</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartes en main</translation>
    </message>
    <message>
        <source>%1 holds a hand of %2.</source>
        <translation>%1 a une main de %2.</translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation>Cartes en main au départ</translation>
    </message>
    <message>
        <source>%1 starts with a hand of %2.</source>
        <translation>%1 commence avec une main de %2.</translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation>Cartes en main au plus</translation>
    </message>
    <message>
        <source>%1 may hold a hand of %2 at most.</source>
        <translation>%1 peut avoir une main de %2 au plus.</translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation>Cartes tirées après un événement</translation>
    </message>
    <message>
        <source>%1 draws %2 after an event.</source>
        <translation>%1 en tire %2 après un événement.</translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation>Part des cartes distribuées, en&#xa0;%</translation>
    </message>
    <message>
        <source>%1 is dealt %2 per cent of its cards.</source>
        <translation>%1 reçoit %2 pour cent de ses cartes.</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Dés lancés</translation>
    </message>
    <message>
        <source>%1 rolls %2 dice.</source>
        <translation>%1 lance %2 dés.</translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation>Dés dans la réserve</translation>
    </message>
    <message>
        <source>%1 has a pool of %2.</source>
        <translation>%1 a une réserve de %2.</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Faces du dé</translation>
    </message>
    <message>
        <source>%1 rolls with a D%2.</source>
        <translation>%1 lance un D%2.</translation>
    </message>
    <message>
        <source>Total that dice may be added up to</source>
        <translation>Total maximal des dés additionnés</translation>
    </message>
    <message>
        <source>%1 may add dice together up to %2.</source>
        <translation>%1 peut additionner des dés jusqu&apos;à %2.</translation>
    </message>
    <message>
        <source>Dice needed to keep the go</source>
        <translation>Dés pour garder la main</translation>
    </message>
    <message>
        <source>Dice needed to end the turn</source>
        <translation>Dés pour terminer le tour</translation>
    </message>
    <message>
        <source>%1 ends the turn on %2 or more of the dice that keep the go.</source>
        <translation>%1 termine le tour avec au moins %2 des dés qui gardent la main.</translation>
    </message>
    <message>
        <source>Cost of turning a card</source>
        <translation>Coût pour retourner une carte</translation>
    </message>
    <message>
        <source>%1 pays %2 to turn a card.</source>
        <translation>%1 paie %2 pour retourner une carte.</translation>
    </message>
    <message>
        <source>Cost of each unit that acts</source>
        <translation>Coût par unité qui agit</translation>
    </message>
    <message>
        <source>%1 pays %2 for each unit that acts.</source>
        <translation>%1 paie %2 pour chaque unité qui agit.</translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation>Fois où une unité peut agir par main</translation>
    </message>
    <message>
        <source>%1 may have a unit act up to %2 times.</source>
        <translation>%1 peut faire agir une unité jusqu&apos;à %2 fois.</translation>
    </message>
    <message>
        <source>Penalty for acting again</source>
        <translation>Malus pour agir de nouveau</translation>
    </message>
    <message>
        <source>%1 finds each further try harder by %2.</source>
        <translation>Pour %1, chaque nouvel essai est plus difficile de %2.</translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation>Dés ratés qui font un échec</translation>
    </message>
    <message>
        <source>%1 fails on %2 or more failed dice.</source>
        <translation>%1 échoue avec %2 dés ratés ou plus.</translation>
    </message>
    <message>
        <source>Tokens for the battle</source>
        <translation>Jetons pour la bataille</translation>
    </message>
    <message>
        <source>%1 has %2 tokens.</source>
        <translation>%1 a %2 jetons.</translation>
    </message>
    <message>
        <source>Sides of the command die</source>
        <translation>Faces du dé de commandement</translation>
    </message>
    <message>
        <source>%1 makes its command roll on a D%2.</source>
        <translation>%1 fait son jet de commandement avec un D%2.</translation>
    </message>
    <message>
        <source>Sides of the die for the first go</source>
        <translation>Faces du dé pour commencer</translation>
    </message>
    <message>
        <source>%1 rolls a D%2 for the first go.</source>
        <translation>%1 lance un D%2 pour savoir qui commence.</translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation>Unités par groupe au plus</translation>
    </message>
    <message>
        <source>%1 may form groups of up to %2.</source>
        <translation>%1 peut former des groupes de %2 au plus.</translation>
    </message>
    <message>
        <source>Loss that exhausts it, per cent</source>
        <translation>Pertes qui l&apos;épuisent, en %</translation>
    </message>
    <message>
        <source>%1 is exhausted on losing %2 per cent of its strength.</source>
        <translation>%1 s&apos;épuise en perdant %2 pour cent de sa force.</translation>
    </message>
    <message>
        <source>%1 rolls one die.</source>
        <translation>%1 lance un dé.</translation>
    </message>
    <message>
        <source>%1 has no tokens.</source>
        <translation>%1 n&apos;a aucun jeton.</translation>
    </message>
    <message>
        <source>%1 has one token.</source>
        <translation>%1 a un jeton.</translation>
    </message>
    <message>
        <source>%1 may try each unit only once.</source>
        <translation>%1 n&apos;a qu&apos;un essai par unité.</translation>
    </message>
    <message>
        <source>%1 may form no groups.</source>
        <translation>%1 ne peut pas former de groupes.</translation>
    </message>
    <message>
        <source>%1 may form groups of any size.</source>
        <translation>%1 peut former des groupes de toute taille.</translation>
    </message>
    <message>
        <source>%1 is never exhausted.</source>
        <translation>%1 ne s&apos;épuise jamais.</translation>
    </message>
    <message>
        <source>The sides are not alike.</source>
        <translation>Les camps ne sont pas identiques.</translation>
    </message>
    <message>
        <source>Only %1 plays it.</source>
        <translation>Elle n&apos;est jouée que par %1.</translation>
    </message>
    <message>
        <source>Each is finished before the next begins.</source>
        <translation>Chacune s&apos;achève avant que la suivante commence.</translation>
    </message>
    <message>
        <source>One side holds the initiative, and may say which side acts next. It can pass the initiative on, and another side can seize it.</source>
        <translation>Un camp a l&apos;initiative, et peut désigner le camp qui agit ensuite. Il peut la céder, et un autre camp peut la prendre.</translation>
    </message>
    <message>
        <source>A unit may act again with another die.</source>
        <translation>Une unité peut agir de nouveau avec un autre dé.</translation>
    </message>
    <message>
        <source>There are no cards.</source>
        <translation>Il n&apos;y a pas de cartes.</translation>
    </message>
    <message>
        <source>The sides alternate, each drawing a die.</source>
        <translation>Les camps tirent un dé à tour de rôle.</translation>
    </message>
    <message>
        <source>Draw the dice one at a time.</source>
        <translation>Tirez les dés un par un.</translation>
    </message>
    <message>
        <source>The turn ends when the bag is empty, and the dice then go back in.</source>
        <translation>Le tour se termine quand le sac est vide, et les dés y retournent alors.</translation>
    </message>
    <message>
        <source>A phase ends when the bag is empty, and the dice then go back in.</source>
        <translation>Une phase se termine quand le sac est vide, et les dés y retournent alors.</translation>
    </message>
    <message>
        <source>Then all the dice go back in the bag.</source>
        <translation>Puis tous les dés retournent dans le sac.</translation>
    </message>
    <message>
        <source>Then all the cards are shuffled again.</source>
        <translation>Puis toutes les cartes sont remélangées.</translation>
    </message>
    <message>
        <source>The side that ended the turn starts the next.</source>
        <translation>Le camp qui a terminé le tour commence le suivant.</translation>
    </message>
    <message>
        <source>Each side has one token for the battle.</source>
        <translation>Chaque camp a un jeton pour la bataille.</translation>
    </message>
    <message>
        <source>Each side has %1 tokens for the battle.</source>
        <translation>Chaque camp a %1 jetons pour la bataille.</translation>
    </message>
    <message>
        <source>Spending a token takes one of its dice from the bag, to be played at once.</source>
        <translation>Dépenser un jeton sort du sac un de ses dés, à jouer aussitôt.</translation>
    </message>
    <message>
        <source>Spending a token pulls any of its undrawn cards before the turn ends.</source>
        <translation>Dépenser un jeton permet de prendre une de ses cartes non tirées avant la fin du tour.</translation>
    </message>
    <message>
        <source>A unit needs a score of %1, which no die of the pool can show.</source>
        <translation>Il faut à une unité un %1, qu&apos;aucun dé de la réserve ne peut donner.</translation>
    </message>
    <message>
        <source>A unit that is &quot;%1&quot; needs a score of %2, which no die of the pool can show.</source>
        <translation>Il faut à une unité « %1 » un %2, qu&apos;aucun dé de la réserve ne peut donner.</translation>
    </message>
    <message>
        <source>Pick a die</source>
        <translation>Choisir un dé</translation>
    </message>
    <message>
        <source>Or click it. Otherwise the poorest die that will do is used.</source>
        <translation>Ou cliquez dessus. Sinon, le moins bon dé qui convient est utilisé.</translation>
    </message>
    <message>
        <source>%1 needs %2 or more dice of the right face to go again.</source>
        <translation>Il faut à %1 au moins %2 dés de la bonne face pour rejouer.</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Le champ de bataille</translation>
    </message>
    <message>
        <source>Your edge is at the bottom. Set up in the tinted zones.</source>
        <translation>Votre bord est en bas. Déployez-vous dans les zones teintées.</translation>
    </message>
    <message>
        <source>Each side sets up in the zones that are tinted with its colour.</source>
        <translation>Chaque camp se déploie dans les zones à sa couleur.</translation>
    </message>
    <message>
        <source>The next turn may be the last.</source>
        <translation>Le prochain tour sera peut-être le dernier.</translation>
    </message>
    <message>
        <source>make one move on the way %1</source>
        <translation>faire un mouvement en route %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>aller %1</translation>
    </message>
    <message>
        <source>%1, making for %2</source>
        <translation>%1, en direction de %2</translation>
    </message>
    <message>
        <source>%1, and guard it</source>
        <translation>%1 et garder la position</translation>
    </message>
    <message>
        <source>%1, and take it</source>
        <translation>%1 et prendre la position</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>l&apos;ennemi</translation>
    </message>
    <message>
        <source>fire on %1</source>
        <translation>tirer sur %1</translation>
    </message>
    <message>
        <source>fire on %1, %2</source>
        <translation>tirer sur %1, %2</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, puis %2</translation>
    </message>
    <message>
        <source>attack %1, %2</source>
        <translation>attaquer %1, %2</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>se rallier</translation>
    </message>
    <message>
        <source>withdraw one move on the way %1</source>
        <translation>se replier d&apos;un mouvement %1</translation>
    </message>
    <message>
        <source>withdraw %1</source>
        <translation>se replier %1</translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>the Crest</comment>
        <translation>tenir la position&#xa0;: %1</translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>left of the Crest</comment>
        <translation>tenir la position&#xa0;: %1</translation>
    </message>
    <message>
        <source>go with its marker</source>
        <translation>suivre son marqueur</translation>
    </message>
    <message>
        <source>It wants that objective.</source>
        <translation>L&apos;adversaire veut cet objectif.</translation>
    </message>
    <message>
        <source>It means to keep an objective that it holds.</source>
        <translation>L&apos;adversaire veut garder un objectif qu&apos;il tient.</translation>
    </message>
    <message>
        <source>The odds in that fight are good.</source>
        <translation>Ce combat s&apos;annonce favorable.</translation>
    </message>
    <message>
        <source>Friends are fighting there.</source>
        <translation>Des troupes amies s&apos;y battent.</translation>
    </message>
    <message>
        <source>The enemy there is too strong to attack yet.</source>
        <translation>L&apos;ennemi y est encore trop fort pour être attaqué.</translation>
    </message>
    <message>
        <source>Its fire tells most there.</source>
        <translation>C&apos;est là que son feu porte le plus.</translation>
    </message>
    <message>
        <source>That is good ground.</source>
        <translation>C&apos;est un bon terrain.</translation>
    </message>
    <message>
        <source>Otherwise it would be overwhelmed.</source>
        <translation>Sinon, elle serait submergée.</translation>
    </message>
    <message>
        <source>It is shaken.</source>
        <translation>Elle est ébranlée.</translation>
    </message>
    <message>
        <source>The army is exhausted, and may not advance.</source>
        <translation>L&apos;armée est à bout de forces et ne peut plus avancer.</translation>
    </message>
    <message>
        <source>Its side is behind, and time is short.</source>
        <translation>Son camp est mené, et le temps presse.</translation>
    </message>
    <message>
        <source>It keeps with the rest of its command.</source>
        <translation>Elle reste avec son corps.</translation>
    </message>
    <message>
        <source>A blunder leaves it no choice.</source>
        <translation>Une bévue ne lui laisse pas le choix.</translation>
    </message>
    <message>
        <source>Your own order tables say so.</source>
        <translation>Vos propres tables d&apos;ordres le disent.</translation>
    </message>
    <message>
        <source>That is its part in the plan.</source>
        <translation>C&apos;est son rôle dans le plan.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marqueur %1</translation>
    </message>
    <message>
        <source>Markers %1</source>
        <translation>Marqueurs %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>units, and where they stand</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Foot with no missiles</source>
        <translation>Infanterie sans armes de jet</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>%1: marker %2 moves from %3 to %4.</source>
        <translation>%1&#xa0;: le marqueur %2 va de %3 à %4.</translation>
    </message>
    <message>
        <source>%1: the order could not be carried out, and another was given.</source>
        <translation>%1&#xa0;: l&apos;ordre était inexécutable, et un autre a été donné.</translation>
    </message>
    <message>
        <source>a move %1 (%2)</source>
        <translation>un mouvement %1 (%2)</translation>
    </message>
    <message>
        <source>the revealing of a marker</source>
        <translation>la révélation d&apos;un marqueur</translation>
    </message>
    <message>
        <source>a change to the battlefield</source>
        <translation>un changement du champ de bataille</translation>
    </message>
    <message>
        <source>the hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>the wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>the town</source>
        <translation>Bourg</translation>
    </message>
    <message>
        <source>the field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>the works</source>
        <translation>Retranchement</translation>
    </message>
    <message>
        <source>the marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>the lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>the river</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>the road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>the bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>the ford</source>
        <translation>Gué</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a place</comment>
        <translation>à %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>a place</comment>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a place</comment>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <comment>a place</comment>
        <translation>jusqu&apos;à %1</translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation>à gauche de %1</translation>
    </message>
    <message>
        <source>right of %1</source>
        <translation>à droite de %1</translation>
    </message>
    <message>
        <source>on your side of %1</source>
        <translation>de votre côté de %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>a place&apos;s name, such as Crest</comment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The last turn is diced in secret, and is one of turns %1 to %2.</source>
        <translation>Le dernier tour est tiré en secret, entre les tours %1 et %2.</translation>
    </message>
    <message>
        <source>The die made turn %1 the last.</source>
        <translation>Le dé a fait du tour %1 le dernier.</translation>
    </message>
    <message>
        <source>The higher score then wins, and level scores draw.</source>
        <translation>Le meilleur score l&apos;emporte alors ; à égalité, la partie est nulle.</translation>
    </message>
    <message>
        <source>An army that is exhausted loses as soon as it is behind on points.</source>
        <translation>Une armée épuisée perd dès qu&apos;elle est menée aux points.</translation>
    </message>
    <message>
        <source>It is exhausted once it has lost %1 of its strength.</source>
        <translation>Elle est épuisée dès qu&apos;elle a perdu %1 de sa force.</translation>
    </message>
    <message>
        <source>exhausted by the loss of %1 of its strength.</source>
        <translation>épuisement après la perte de %1 de sa force.</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>à gauche</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>à droite</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>au centre</translation>
    </message>
    <message>
        <source>They come on in zone %1.</source>
        <translation>Ces troupes entrent dans la zone %1.</translation>
    </message>
    <message>
        <source>A die says where they come on along your edge: %1.</source>
        <translation>Un dé dit où ces troupes entrent sur votre bord : %1.</translation>
    </message>
    <message>
        <source>They come on along your edge, %1.</source>
        <translation>Ces troupes entrent sur votre bord, %1.</translation>
    </message>
    <message>
        <source>To come %1: %2.</source>
        <comment>when, and which units</comment>
        <translation>Arrivent %1 : %2.</translation>
    </message>
    <message>
        <source>The main effort fell to %1.</source>
        <translation>L&apos;effort principal revint à %1.</translation>
    </message>
    <message>
        <source>their go</source>
        <translation>à eux de jouer</translation>
    </message>
    <message>
        <source>stand on the defensive, %1</source>
        <translation>rester sur la défensive, %1</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>près de %1</translation>
    </message>
    <message>
        <source>it uses %1, and the others stand fast</source>
        <translation>il en utilise %1, et les autres tiennent bon</translation>
    </message>
    <message>
        <source>%1, and wait for support</source>
        <translation>%1 et attendre du soutien</translation>
    </message>
    <message>
        <source>fight on against %1, %2</source>
        <translation>poursuivre le combat contre %1, %2</translation>
    </message>
    <message>
        <source>It is already in that fight.</source>
        <translation>Elle est déjà dans ce combat.</translation>
    </message>
    <message>
        <source>It is too weak to go on alone.</source>
        <translation>Elle est trop faible pour continuer seule.</translation>
    </message>
    <message>
        <source>It wants a place from which it can shoot or charge.</source>
        <translation>Elle cherche un endroit d’où tirer ou charger.</translation>
    </message>
    <message>
        <source>Both armies are exhausted, so the points decide.</source>
        <translation>Les deux armées sont épuisées : les points décident.</translation>
    </message>
    <message>
        <source>The beaten army is exhausted.</source>
        <translation>L’armée battue est épuisée.</translation>
    </message>
    <message>
        <source>The beaten army is exhausted, and behind on points.</source>
        <translation>L’armée battue est épuisée, et menée aux points.</translation>
    </message>
    <message>
        <source>If both are exhausted at the same time, the points decide.</source>
        <translation>Si les deux sont épuisées en même temps, les points décident.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a map</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>%1, but do not charge yet</source>
        <translation>%1, sans charger encore</translation>
    </message>
    <message>
        <source>Archers or shot</source>
        <translation>Archers ou tireurs</translation>
    </message>
    <message>
        <source>The enemy deploys</source>
        <translation>L’ennemi se déploie</translation>
    </message>
    <message>
        <source>advance on the enemy %1</source>
        <translation>marcher sur l’ennemi %1</translation>
    </message>
</context>
<context>
    <name>galloper::ApproachBox</name>
    <message>
        <source>%1&apos;s extra points</source>
        <translation>%1&#xa0;: points bonus</translation>
    </message>
    <message>
        <source>For scouting cavalry, say</source>
        <translation>Pour des éclaireurs, par exemple</translation>
    </message>
    <message>
        <source>Sticks and assets…</source>
        <translation>Bâtonnets et atouts…</translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation>Points bonus</translation>
    </message>
    <message>
        <source>Chosen, and hidden.</source>
        <translation>Choix fait, et caché.</translation>
    </message>
    <message>
        <source>one stick more</source>
        <translation>un bâtonnet de plus</translation>
    </message>
    <message>
        <source>as the die says</source>
        <translation>selon le dé</translation>
    </message>
    <message>
        <source>one stick fewer</source>
        <translation>un bâtonnet de moins</translation>
    </message>
    <message>
        <source>%2: %3 (key %1)</source>
        <translation>%2&#xa0;: %3 (touche %1)</translation>
    </message>
    <message>
        <source>Let Galloper choose, unseen</source>
        <translation>Galloper choisit en secret</translation>
    </message>
    <message>
        <source>Let Galloper choose for %1</source>
        <translation>Galloper choisit pour %1</translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so it will borrow a sample set.</source>
        <translation>Cette armée n&apos;a pas ses propres bâtonnets&#xa0;: elle empruntera un lot d&apos;exemple.</translation>
    </message>
    <message>
        <source>What did the die show?</source>
        <translation>Qu&apos;a donné le dé&#xa0;?</translation>
    </message>
    <message>
        <source>On an average die:</source>
        <translation>Sur un dé moyen&#xa0;:</translation>
    </message>
    <message>
        <source>Marked 3</source>
        <translation>3 marqué</translation>
    </message>
    <message>
        <source>Marked 4</source>
        <translation>4 marqué</translation>
    </message>
    <message>
        <source>Wish: %1</source>
        <translation>Souhait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Galloper chooses, unseen.</source>
        <translation>Galloper choisit en secret.</translation>
    </message>
</context>
<context>
    <name>galloper::ArmyBox</name>
    <message>
        <source>The army</source>
        <translation>L&apos;armée</translation>
    </message>
    <message>
        <source>Choose an army</source>
        <translation>Choisissez une armée</translation>
    </message>
    <message>
        <source>March to…</source>
        <translation>Marcher sur…</translation>
    </message>
    <message>
        <source>attack, %1 to win</source>
        <translation>attaque, %1 de victoire</translation>
    </message>
    <message>
        <source>may move</source>
        <translation>peut bouger</translation>
    </message>
    <message>
        <source>Spend a point on %1</source>
        <translation>Dépenser un point pour %1</translation>
    </message>
    <message>
        <source>No army is left to move this turn.</source>
        <translation>Plus aucune armée ne peut bouger ce tour-ci.</translation>
    </message>
    <message>
        <source>Farther, go by go</source>
        <translation>Plus loin, par étapes</translation>
    </message>
    <message>
        <source>Stop where it is</source>
        <translation>S&apos;arrêter ici</translation>
    </message>
    <message>
        <source>Drag any army anywhere. Click one to pick which of its troops go.</source>
        <translation>Glissez n&apos;importe quelle armée n&apos;importe où. Cliquez-en une pour choisir les troupes qui partent.</translation>
    </message>
    <message>
        <source>On its way to %1.</source>
        <translation>En route pour %1.</translation>
    </message>
    <message>
        <source>Drag an army with a yellow edge to an area that lights up, or farther for a long march. Drag its round badge to send the general alone.</source>
        <translation>Glissez une armée bordée de jaune vers une zone qui s&apos;allume, ou plus loin pour une longue marche. Glissez son rond pour envoyer le général seul.</translation>
    </message>
    <message>
        <source>Put in…</source>
        <translation>Placer à…</translation>
    </message>
    <message>
        <source>Remove %1 from the war</source>
        <translation>Retirer %1 de la guerre</translation>
    </message>
    <message>
        <source>Only the ticked troops march.</source>
        <translation>Seules les troupes cochées marchent.</translation>
    </message>
    <message>
        <source>+ spends a point from your towns, to mend a stand.</source>
        <translation>+ dépense un point de vos villes pour remettre un socle en état.</translation>
    </message>
    <message>
        <source>Take a hit off %1</source>
        <translation>Retirer une touche à %1</translation>
    </message>
    <message>
        <source>Put a hit on %1</source>
        <translation>Mettre une touche sur %1</translation>
    </message>
</context>
<context>
    <name>galloper::ArmyListModel</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>(in reserve)</source>
        <translation>(en réserve)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type, or general</source>
        <translation>Type, ou général</translation>
    </message>
    <message>
        <source>Strength, stars</source>
        <translation>Force, étoiles</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>galloper::BattleList</name>
    <message>
        <source>Your battles</source>
        <translation>Vos batailles</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Show in its folder</source>
        <translation>Afficher dans son dossier</translation>
    </message>
    <message>
        <source>It is in this folder: %1</source>
        <translation>Le fichier est dans ce dossier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Renommer la partie</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin, from where you can restore it.</source>
        <translation>«&#xa0;%1&#xa0;» ira dans la corbeille de votre ordinateur, d&apos;où vous pourrez la restaurer.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>galloper::BattlefieldRow</name>
    <message>
        <source>A battlefield</source>
        <translation>Un champ de bataille</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Le champ de bataille</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Tirer une table</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>A sketch of the table, with a counter for each command</source>
        <translation>Un croquis de la table, avec un pion par commandement</translation>
    </message>
    <message>
        <source>Goes back to the scenario&apos;s own battlefield, or to an open plain</source>
        <translation>Revient au champ de bataille du scénario, ou à une plaine nue</translation>
    </message>
    <message>
        <source>Edit the battlefield</source>
        <translation>Modifier le champ de bataille</translation>
    </message>
    <message>
        <source>Add objectives…</source>
        <translation>Ajouter des objectifs…</translation>
    </message>
    <message>
        <source>Foot cross a zone in</source>
        <translation>À pied, une zone prend</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): about %1 inches a move, on a 6-foot table</source>
        <translation>
            <numerusform>%n mouvement : environ %1 pouces, sur une table de 180 cm</numerusform>
            <numerusform>%n mouvements : environ %1 pouces chacun, sur une table de 180 cm</numerusform>
        </translation>
    </message>
    <message>
        <source>less than twice as far as foot</source>
        <translation>moins du double de l’infanterie</translation>
    </message>
    <message>
        <source>twice as far as foot</source>
        <translation>le double de l’infanterie</translation>
    </message>
    <message>
        <source>Horse move</source>
        <translation>La cavalerie parcourt</translation>
    </message>
</context>
<context>
    <name>galloper::BattlesPage</name>
    <message>
        <source>Your battles</source>
        <translation>Vos batailles</translation>
    </message>
    <message>
        <source>A new battle</source>
        <translation>Une nouvelle bataille</translation>
    </message>
    <message>
        <source>A new campaign…</source>
        <translation>Nouvelle campagne…</translation>
    </message>
    <message>
        <source>A whole war, on a map</source>
        <translation>Toute une guerre, sur une carte</translation>
    </message>
    <message>
        <source>Search by name, side, rules or result</source>
        <translation>Chercher par nom, camp, règles ou résultat</translation>
    </message>
    <message>
        <source>Last played first</source>
        <translation>Les plus récentes d&apos;abord</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>By sides</source>
        <translation>Par camps</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
</context>
<context>
    <name>galloper::BenchColumn</name>
    <message>
        <source>Rule set</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Take it off the bench</source>
        <translation>Retirer du banc d&apos;essai</translation>
    </message>
    <message>
        <source>%1&apos;s commander</source>
        <translation>Commandant (%1)</translation>
    </message>
    <message>
        <source>%1: as mustered</source>
        <translation>%1&#xa0;: tel quel</translation>
    </message>
    <message>
        <source>%1 v %2 · %3</source>
        <translation>%1 contre %2 · %3</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>Calcul&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>galloper::BenchPage</name>
    <message>
        <source>+ Compare another</source>
        <translation>+ En comparer une autre</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation>Tous les chiffres</translation>
    </message>
    <message>
        <source>Grade against grade</source>
        <translation>Classe contre classe</translation>
    </message>
    <message>
        <source>Balance this</source>
        <translation>Équilibrer</translation>
    </message>
    <message>
        <source>Deal twenty turns</source>
        <translation>Tirer vingt tours</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The rule set that is studied</source>
        <translation>La règle étudiée</translation>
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
        <translation>Fiche de ce paquet</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copier le tableau</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation>Règles de cette bataille</translation>
    </message>
    <message>
        <source>The workshop&apos;s draft</source>
        <translation>Brouillon de l&apos;atelier</translation>
    </message>
</context>
<context>
    <name>galloper::CampaignForm</name>
    <message>
        <source>A new campaign</source>
        <translation>Une nouvelle campagne</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Start the campaign</source>
        <translation>Lancer la campagne</translation>
    </message>
    <message>
        <source>Galloper maps (*%1);;All files (*)</source>
        <translation>Cartes Galloper (*%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The war for %1</source>
        <translation>La guerre pour %1</translation>
    </message>
    <message>
        <source>An even game</source>
        <translation>Une partie équilibrée</translation>
    </message>
    <message>
        <source>As Wally Simon played it</source>
        <translation>Comme Wally Simon y jouait</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>Edit this map…</source>
        <translation>Modifier la carte…</translation>
    </message>
    <message>
        <source>Make my own…</source>
        <translation>Faire la mienne…</translation>
    </message>
    <message>
        <source>Another map…</source>
        <translation>Une autre carte…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D&apos;un fichier…</translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation>Si tous sont alliés, il n&apos;y a personne à combattre.</translation>
    </message>
    <message>
        <source>The powers: one for each capital on the map</source>
        <translation>Les puissances&#xa0;: une par capitale sur la carte</translation>
    </message>
    <message>
        <source>An uneven war: %1 figures for %2, and %3 for %4. To even it, click a power&apos;s forces, and give it a match for another&apos;s.</source>
        <translation>Une guerre inégale&#xa0;: %1 figurines pour %2, et %3 pour %4. Pour l&apos;équilibrer, cliquez sur les forces d&apos;une puissance et donnez-lui l&apos;équivalent de celles d&apos;une autre.</translation>
    </message>
</context>
<context>
    <name>galloper::CardForm</name>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Swords</source>
        <translation>Épées</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Jester&apos;s cap</source>
        <translation>Bonnet de fou</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Chaque camp</translation>
    </message>
    <message>
        <source>No side</source>
        <translation>Aucun camp</translation>
    </message>
    <message>
        <source>Change the card</source>
        <translation>Modifier la carte</translation>
    </message>
    <message>
        <source>A card of your own</source>
        <translation>Une carte à vous</translation>
    </message>
    <message>
        <source>My card</source>
        <translation>Ma carte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Activates units</source>
        <translation>Active des unités</translation>
    </message>
    <message>
        <source>Ends the turn</source>
        <translation>Met fin au tour</translation>
    </message>
    <message>
        <source>Reshuffles its pile</source>
        <translation>Fait rebattre sa pioche</translation>
    </message>
    <message>
        <source>Does what its text says</source>
        <translation>Fait ce que dit son texte</translation>
    </message>
    <message>
        <source>Gives a bonus, outside any run</source>
        <translation>Donne un bonus, hors série</translation>
    </message>
    <message>
        <source>Calls for a chance card</source>
        <translation>Fait tirer une carte aléa</translation>
    </message>
    <message>
        <source>Just these copies</source>
        <translation>Ces exemplaires seulement</translation>
    </message>
    <message>
        <source>These copies for every unit</source>
        <translation>Ces exemplaires par unité</translation>
    </message>
    <message>
        <source>A card naming each unit</source>
        <translation>Une carte au nom de chaque unité</translation>
    </message>
    <message>
        <source>A card naming each command</source>
        <translation>Une carte au nom de chaque corps</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Add to the pile</source>
        <translation>Ajouter à la pioche</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Votre image</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D&apos;un fichier…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>In the pile</source>
        <translation>Dans la pioche</translation>
    </message>
    <message>
        <source>Copies by grade</source>
        <translation>Exemplaires par classe</translation>
    </message>
    <message>
        <source>added to half the side&apos;s units</source>
        <translation>plus la moitié des unités du camp</translation>
    </message>
    <message>
        <source>A card for each general, worth his stars</source>
        <translation>Une carte par général, valant ses étoiles</translation>
    </message>
    <message>
        <source>Only for units</source>
        <translation>Seulement pour</translation>
    </message>
    <message>
        <source>with any name, command or tag</source>
        <translation>de tout nom, corps ou étiquette</translation>
    </message>
    <message>
        <source>Name, command or tag</source>
        <translation>Nom, corps ou étiquette</translation>
    </message>
    <message>
        <source>No rank or suit</source>
        <translation>Ni rang ni couleur</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Trèfle</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Carreau</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Pique</translation>
    </message>
    <message>
        <source>Suit</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>It shows</source>
        <translation>Elle montre</translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation>Ajoute à un compteur</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Secteur</translation>
    </message>
    <message>
        <source>When played</source>
        <translation>Une fois jouée</translation>
    </message>
    <message>
        <source>the enemy shows a card from his hand</source>
        <translation>l&apos;ennemi montre une carte</translation>
    </message>
    <message>
        <source>Where a card is for several sections, its number is for each.</source>
        <translation>Si une carte vaut pour plusieurs secteurs, son numéro s&apos;applique à chacun.</translation>
    </message>
    <message>
        <source>every unit there</source>
        <translation>toutes ses unités</translation>
    </message>
    <message>
        <source>Different copies for each side</source>
        <translation>Nombre différent par camp</translation>
    </message>
    <message>
        <source>This does nothing until you switch on a chance deck, under &quot;Luck and friction&quot;.</source>
        <translation>Sans effet tant que vous n&apos;activez pas un paquet d&apos;aléas sous « Chance et friction ».</translation>
    </message>
    <message>
        <source>0 means all the units chosen below, or one unit if none are chosen.</source>
        <translation>0 désigne toutes les unités choisies ci-dessous, ou une seule à défaut.</translation>
    </message>
    <message>
        <source>Each side gets a line of its own in the pile, where you set its copies.</source>
        <translation>Chaque camp reçoit sa propre ligne dans la pioche, où vous réglez ses exemplaires.</translation>
    </message>
</context>
<context>
    <name>galloper::CommandBox</name>
    <message>
        <source>The command&apos;s name</source>
        <translation>Le nom du corps</translation>
    </message>
    <message>
        <source>Remove this command. Its units join another.</source>
        <translation>Supprimer ce corps. Ses unités en rejoignent un autre.</translation>
    </message>
    <message>
        <source>+ Add a unit</source>
        <translation>+ Ajouter une unité</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>L&apos;unité</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Raw, veteran…</source>
        <translation>Recrues, vétérans…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>On the table from the start</source>
        <translation>Sur la table dès le début</translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation>Au début d&apos;un tour</translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation>Sur un joker</translation>
    </message>
    <message>
        <source>On a chance card, or when called</source>
        <translation>Sur une carte aléa, ou sur appel</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>As its type</source>
        <translation>Selon son type</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Tags, by which cards and targets pick it</source>
        <translation>Étiquettes, par lesquelles cartes et seuils la désignent</translation>
    </message>
    <message>
        <source>left, skirmisher</source>
        <translation>gauche, tirailleur</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituel</translation>
    </message>
    <message>
        <source>Targets of its own</source>
        <translation>Ses propres seuils</translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation>Sur un D6, à la fin de chaque tour</translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation>Quel tour, joker ou jet</translation>
    </message>
    <message>
        <source>The same type for all &quot;%1&quot;, here and in later lists</source>
        <translation>Le même type pour tous les «&#xa0;%1&#xa0;», ici et dans les prochaines listes</translation>
    </message>
    <message>
        <source>The command&apos;s player</source>
        <translation>Joueur du corps</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>By its command</source>
        <translation>Selon son corps</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Secteur</translation>
    </message>
    <message>
        <source>By its type and symbol</source>
        <translation>Selon son type et son symbole</translation>
    </message>
    <message>
        <source>The opponent takes it to fight as</source>
        <translation>Pour l&apos;adversaire, elle combat comme</translation>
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
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 this turn</source>
        <translation>%1 ce tour</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n card(s) this turn</source>
        <translation>
            <numerusform>%1 en %n carte ce tour</numerusform>
            <numerusform>%1 en %n cartes ce tour</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 en main</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Click if he is wounded, killed, captured or has fled.</source>
        <translation>Cliquez s&apos;il est blessé, tué, prisonnier ou en fuite.</translation>
    </message>
    <message>
        <source>Click to name a commander.</source>
        <translation>Cliquez pour nommer un commandant.</translation>
    </message>
    <message>
        <source>Strength %1 of %2</source>
        <translation>Force %1 sur %2</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Épuisement</translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation>épuisement à %1</translation>
    </message>
    <message>
        <source>With allies %1 of %2</source>
        <translation>Avec alliés %1 sur %2</translation>
    </message>
</context>
<context>
    <name>galloper::CountdownPage</name>
    <message>
        <source>We drew real sticks…</source>
        <translation>Vrais bâtonnets…</translation>
    </message>
    <message>
        <source>Ferocity table…</source>
        <translation>Table d&apos;intensité…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>To the table (Space)</source>
        <translation>À la table (Espace)</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>Lancer (Espace)</translation>
    </message>
    <message>
        <source>Draw them all (Space)</source>
        <translation>Tout tirer (Espace)</translation>
    </message>
    <message>
        <source>To keep it secret, press 1, 2 or 3.</source>
        <translation>Pour garder le secret, appuyez sur 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>What are the chances?</source>
        <translation>Quelles sont les chances&#xa0;?</translation>
    </message>
    <message>
        <source>Roll the depletion for me</source>
        <translation>Lancer l&apos;attrition pour moi</translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation>Dés d&apos;attrition</translation>
    </message>
    <message>
        <source>None counts twice</source>
        <translation>Aucun ne compte double</translation>
    </message>
    <message>
        <source>Twice: %1</source>
        <translation>Double&#xa0;: %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Type the two totals, or tick the sticks that you drew</source>
        <translation>Saisissez les deux totaux, ou cochez les bâtonnets tirés</translation>
    </message>
    <message>
        <source>See who attacks</source>
        <translation>Voir qui attaque</translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so just type its total.</source>
        <translation>Cette armée n&apos;a pas ses propres bâtonnets&#xa0;: saisissez simplement son total.</translation>
    </message>
    <message>
        <source>Or click the sticks one at a time. They stay beside the roster all battle. A cumulative stick is one that can happen twice.</source>
        <translation>Ou cliquez sur les bâtonnets un à un. Ils restent près des unités toute la bataille. Un bâtonnet cumulatif peut se produire deux fois.</translation>
    </message>
    <message>
        <source>%1: the exact chance of attacking</source>
        <translation>%1&#xa0;: la chance exacte d&apos;attaquer</translation>
    </message>
    <message>
        <source>against this choice by %1</source>
        <translation>face à ce choix adverse (%1)</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>Le prélude</translation>
    </message>
</context>
<context>
    <name>galloper::CounterBar</name>
    <message>
        <source>Counter %1 down</source>
        <translation>Diminuer le compteur %1</translation>
    </message>
    <message>
        <source>Counter %1 up</source>
        <translation>Augmenter le compteur %1</translation>
    </message>
</context>
<context>
    <name>galloper::CropView</name>
    <message>
        <source>Crop the picture</source>
        <translation>Recadrer l&apos;image</translation>
    </message>
    <message>
        <source>Click or drag to put the frame on his face</source>
        <translation>Cliquez ou faites glisser le cadre sur son visage</translation>
    </message>
    <message>
        <source>The frame&apos;s size</source>
        <translation>Taille du cadre</translation>
    </message>
    <message>
        <source>Crop it</source>
        <translation>Recadrer</translation>
    </message>
</context>
<context>
    <name>galloper::DiceTray</name>
    <message>
        <source>Dice to roll</source>
        <translation>Dés à lancer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>5, 3d6, d20+1</source>
        <translation>5, 3d6, d20+1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a handful of dice. Write a number of ordinary dice, or something like 3d6 or d20+1.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une poignée de dés. Indiquez un nombre de dés ordinaires, ou par exemple 3d6 ou d20+1.</translation>
    </message>
    <message>
        <source>Say how many dice, and press Enter.</source>
        <translation>Indiquez le nombre de dés, puis appuyez sur Entrée.</translation>
    </message>
</context>
<context>
    <name>galloper::EndPad</name>
    <message>
        <source>A rematch</source>
        <translation>Une revanche</translation>
    </message>
    <message>
        <source>The next battle, with the survivors…</source>
        <translation>Bataille suivante, avec les survivants…</translation>
    </message>
    <message>
        <source>The same armies again, as they were mustered</source>
        <translation>Les mêmes armées, telles qu&apos;au départ</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Le rapport</translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation>Modifier le résultat…</translation>
    </message>
    <message>
        <source>Open it again, and play on</source>
        <translation>La rouvrir, et continuer</translation>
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
        <translation>Avant cette bataille&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Reporter le résultat sur la carte</translation>
    </message>
</context>
<context>
    <name>galloper::EntryPad</name>
    <message>
        <source>Or press T to type any card, such as Red 7</source>
        <translation>Ou tapez T pour saisir une carte, comme Red 7</translation>
    </message>
</context>
<context>
    <name>galloper::Fan</name>
    <message>
        <source>Cards %1–%2 of %3</source>
        <translation>Cartes %1–%2 sur %3</translation>
    </message>
</context>
<context>
    <name>galloper::FieldBar</name>
    <message>
        <source>More</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>galloper::FieldView</name>
    <message>
        <source>The battlefield</source>
        <translation>Le champ de bataille</translation>
    </message>
    <message>
        <source>Arrows choose a counter. Return picks it up and puts it down. Shift+Return lists its units.</source>
        <translation>Les flèches choisissent un pion. Entrée le prend et le pose. Maj+Entrée liste ses unités.</translation>
    </message>
    <message>
        <source>%1: held by %2.</source>
        <translation>%1&#xa0;: aux mains de %2.</translation>
    </message>
    <message>
        <source>%1: click a zone, or use the arrows and Return.</source>
        <translation>%1&#xa0;: cliquez sur une zone, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
</context>
<context>
    <name>galloper::FightBox</name>
    <message>
        <source>With the dice, the attack wins %1% of the time.</source>
        <translation>Aux dés, l&apos;attaque l&apos;emporte dans %1&#xa0;% des cas.</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruit</translation>
    </message>
    <message>
        <source>none here</source>
        <translation>sans objet</translation>
    </message>
    <message>
        <source>Victory for %1 at %2</source>
        <translation>Victoire pour %1 à %2</translation>
    </message>
    <message>
        <source>An attack by %1 on %2</source>
        <translation>Attaque du camp %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place. Click a stand:</source>
        <translation>
            <numerusform>%n touche à placer. Cliquez sur un socle&#xa0;:</numerusform>
            <numerusform>%n touches à placer. Cliquez sur un socle&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place</source>
        <translation>
            <numerusform>%n touche à placer</numerusform>
            <numerusform>%n touches à placer</numerusform>
        </translation>
    </message>
    <message>
        <source>A hit on %2 (%1)</source>
        <translation>Une touche sur %2 (%1)</translation>
    </message>
</context>
<context>
    <name>galloper::FileNotice</name>
    <message numerus="yes">
        <source>turn %1, %n step(s)</source>
        <translation>
            <numerusform>tour %1, %n étape</numerusform>
            <numerusform>tour %1, %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an exact copy of this game.</source>
        <translation>%1 est une copie exacte de cette partie.</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that has gone further (%2, against %3 here).</source>
        <translation>%1 est une copie de cette partie, plus avancée (%2, contre %3 ici).</translation>
    </message>
    <message>
        <source>%1 is an earlier copy of this game (%2). This one has gone further (%3).</source>
        <translation>%1 est une copie plus ancienne de cette partie (%2). Celle-ci est plus avancée (%3).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and has gone further (%2, against %3 here).</source>
        <translation>%1 est une copie de cette partie qui a pris un autre cours, et qui est plus avancée (%2, contre %3 ici).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way (%2). This one has gone further (%3).</source>
        <translation>%1 est une copie de cette partie qui a pris un autre cours (%2). Celle-ci est plus avancée (%3).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and just as far (%2).</source>
        <translation>%1 est une copie de cette partie qui a pris un autre cours, et qui est aussi avancée (%2).</translation>
    </message>
    <message>
        <source>Keep to this one</source>
        <translation>Garder celle-ci</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Open that one</source>
        <translation>Ouvrir l’autre</translation>
    </message>
</context>
<context>
    <name>galloper::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Change this battle&apos;s rules</source>
        <translation>Changer les règles de cette bataille</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Now (if the cards differ, this ends the turn)</source>
        <translation>Maintenant (si les cartes diffèrent, le tour prend fin)</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Changer les règles</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Play by these</source>
        <translation>Jouer ainsi</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Remplacer ce fichier&#xa0;?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>A unit for every %n figure(s)</source>
        <translation>
            <numerusform>Une unité pour %n figurine</numerusform>
            <numerusform>Une unité pour %n figurines</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit for each stand</source>
        <translation>Une unité par socle</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>The size of the battle</source>
        <translation>La taille de la bataille</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>A stand of foot</source>
        <translation>Un socle d&apos;infanterie</translation>
    </message>
    <message>
        <source>A stand of horse</source>
        <translation>Un socle de cavalerie</translation>
    </message>
    <message>
        <source>A battery</source>
        <translation>Une batterie</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Add troops</source>
        <translation>Ajouter des troupes</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Figures, or a general&apos;s rating</source>
        <translation>Figurines, ou valeur du général</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Un nom, si vous voulez</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Powers and rules</source>
        <translation>Puissances et règles</translation>
    </message>
    <message>
        <source>Play on by these</source>
        <translation>Continuer ainsi</translation>
    </message>
    <message>
        <source>Losses come back to the map in proportion: a stand whose units lose half their strength is half way to being destroyed.</source>
        <translation>Les pertes reviennent sur la carte en proportion&#xa0;: un socle dont les unités perdent la moitié de leur force est à moitié détruit.</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>L&apos;adversaire</translation>
    </message>
    <message>
        <source>Galloper commands</source>
        <translation>Galloper commande</translation>
    </message>
    <message>
        <source>Its orders are for</source>
        <translation>Ses ordres sont pour</translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation>Ses troupes commencent cachées</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Ask the dice</source>
        <translation>Interroger les dés</translation>
    </message>
    <message>
        <source>A question, if you want it in the record</source>
        <translation>Une question, si vous la voulez dans le relevé</translation>
    </message>
    <message>
        <source>Do they see the ambush?</source>
        <translation>Voient-ils l&apos;embuscade&#xa0;?</translation>
    </message>
    <message>
        <source>Very unlikely</source>
        <translation>Très improbable</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Improbable</translation>
    </message>
    <message>
        <source>Evens</source>
        <translation>Une sur deux</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Very likely</source>
        <translation>Très probable</translation>
    </message>
    <message>
        <source>How likely is a yes?</source>
        <translation>Quelle est la probabilité d&apos;un oui&#xa0;?</translation>
    </message>
    <message>
        <source>What you have entered here is not saved yet.</source>
        <translation>Ce que vous avez saisi ici n’est pas encore enregistré.</translation>
    </message>
    <message>
        <source>When this turn ends</source>
        <translation>À la fin de ce tour</translation>
    </message>
    <message>
        <source>Its strengths are diced in secret</source>
        <translation>Ses forces sont tirées en secret</translation>
    </message>
    <message>
        <source>Each then lies somewhere around its listed value, and shows only as steady, shaken or broken.</source>
        <translation>Chacune se situe alors autour de sa valeur de liste, et n&apos;apparaît que comme ferme, ébranlée ou rompue.</translation>
    </message>
</context>
<context>
    <name>galloper::Gallery</name>
    <message>
        <source>Good rules to start with</source>
        <translation>De bonnes règles pour débuter</translation>
    </message>
    <message>
        <source>Back to &quot;%1&quot;</source>
        <translation>Retour à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Utiliser…</translation>
    </message>
    <message>
        <source>In a new battle</source>
        <translation>Dans une nouvelle bataille</translation>
    </message>
    <message>
        <source>In this battle…</source>
        <translation>Dans cette bataille…</translation>
    </message>
    <message>
        <source>Write up this deck</source>
        <translation>Fiche de ce paquet</translation>
    </message>
    <message>
        <source>Print its cards</source>
        <translation>Imprimer ses cartes</translation>
    </message>
    <message>
        <source>Export as a file…</source>
        <translation>Exporter en fichier…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Copy and change</source>
        <translation>Copier et modifier</translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation>Règles de cette bataille</translation>
    </message>
    <message>
        <source>Find rules by the name of a game, such as Bolt Action</source>
        <translation>Chercher des règles par le nom d&apos;un jeu, comme Bolt Action</translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation>Chercher des règles</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>Partir de rien</translation>
    </message>
    <message>
        <source>My own rules</source>
        <translation>Mes propres règles</translation>
    </message>
    <message>
        <source>No rules here name &quot;%1&quot;. Empty the field, pick the set that plays most like it, and change a copy.</source>
        <translation>Aucune règle ici ne cite «&#xa0;%1&#xa0;». Videz le champ, prenez celles qui s&apos;en rapprochent le plus, et modifiez une copie.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders…</source>
        <translation>Ordres de l&apos;adversaire…</translation>
    </message>
    <message>
        <source>One of your rule sets cannot be read, and is left out. %1</source>
        <translation>L’un de vos jeux de règles est illisible, et n’apparaît pas. %1</translation>
    </message>
</context>
<context>
    <name>galloper::Games</name>
    <message>
        <source>not renamed, since it is cut short or another program is changing it</source>
        <translation>non renommé, car il est tronqué ou un autre programme le modifie</translation>
    </message>
</context>
<context>
    <name>galloper::GeneralCard</name>
    <message>
        <source>no general</source>
        <translation>sans général</translation>
    </message>
    <message>
        <source>Drop to give him this side</source>
        <translation>Déposez pour lui confier ce camp</translation>
    </message>
    <message>
        <source>Drop to give him this command</source>
        <translation>Déposez pour lui confier ce corps</translation>
    </message>
    <message>
        <source>Drag a general here, or click</source>
        <translation>Glissez un général ici, ou cliquez</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>A new general…</source>
        <translation>Nouveau général…</translation>
    </message>
    <message>
        <source>Back to the reserve</source>
        <translation>Renvoyer en réserve</translation>
    </message>
    <message>
        <source>Remove him from your generals</source>
        <translation>Le retirer de vos généraux</translation>
    </message>
    <message>
        <source>The general</source>
        <translation>Le général</translation>
    </message>
    <message>
        <source>A new general</source>
        <translation>Un nouveau général</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>General %1</source>
        <translation>Général %1</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Add him</source>
        <translation>L&apos;ajouter</translation>
    </message>
    <message>
        <source>Put him in command: %1</source>
        <translation>Lui confier&#xa0;: %1</translation>
    </message>
    <message>
        <source>diced in secret</source>
        <translation>tiré aux dés en secret</translation>
    </message>
    <message>
        <source>Temperament, when Galloper commands</source>
        <translation>Tempérament, quand Galloper commande</translation>
    </message>
</context>
<context>
    <name>galloper::HouseSwitches</name>
    <message>
        <source>Cap a run at</source>
        <translation>Plafonner une série à</translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation>Les séries diminuent</translation>
    </message>
    <message>
        <source>to no less than 1</source>
        <translation>jusqu&apos;à 1</translation>
    </message>
    <message>
        <source>to nothing</source>
        <translation>jusqu&apos;à 0</translation>
    </message>
    <message>
        <source>Chance deck</source>
        <translation>Paquet d&apos;aléas</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Bévues</translation>
    </message>
    <message>
        <source>solo</source>
        <translation>en solo</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>A countdown for who attacks</source>
        <translation>Compte à rebours&#xa0;: qui attaque&#xa0;?</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartes</translation>
    </message>
    <message>
        <source>After so many cards in a row for one side, the rest of the run is worth nothing.</source>
        <translation>Après tant de cartes de suite pour un camp, le reste de la série ne vaut rien.</translation>
    </message>
    <message>
        <source>Each card of a run is worth 1 less for each card before it.</source>
        <translation>Chaque carte d&apos;une série vaut 1 de moins par carte qui la précède.</translation>
    </message>
    <message>
        <source>A card each turn, which may bring weather, help or mishaps.</source>
        <translation>Une carte par tour, qui peut apporter intempéries, aide ou mésaventures.</translation>
    </message>
    <message>
        <source>A secret card may make an enemy command attack, retreat or hold.</source>
        <translation>Une carte secrète peut forcer un corps ennemi à attaquer, reculer ou tenir.</translation>
    </message>
    <message>
        <source>Galloper says when it has been played.</source>
        <translation>Galloper vous prévient quand il est joué.</translation>
    </message>
    <message>
        <source>Before the battle, event sticks decide who attacks and how hard.</source>
        <translation>Avant la bataille, des bâtonnets décident qui attaque, et avec quelle vigueur.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation>Cartes tactiques</translation>
    </message>
    <message>
        <source>A King, a Queen and a Jack each give their side a bonus.</source>
        <translation>Un roi, une dame et un valet donnent chacun un bonus à leur camp.</translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation>Rayon de commandement</translation>
    </message>
    <message>
        <source>A unit that you mark as too far from its general must roll to act.</source>
        <translation>Une unité que vous marquez comme trop loin de son général doit faire un jet pour agir.</translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation>Agir de nouveau</translation>
    </message>
    <message>
        <source>A unit that has acted may try again, and each try is harder.</source>
        <translation>Une unité qui a agi peut réessayer, et chaque essai est plus difficile.</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>L&apos;initiative</translation>
    </message>
    <message>
        <source>A marker that a side holds, seizes or passes. Its holder says who acts next.</source>
        <translation>Un marqueur qu&apos;un camp détient, prend ou cède. Son détenteur dit qui agit ensuite.</translation>
    </message>
    <message>
        <source>between players</source>
        <translation>entre joueurs</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Ordres permanents</translation>
    </message>
    <message>
        <source>changed on activation</source>
        <translation>changés à l&apos;activation</translation>
    </message>
    <message>
        <source>delayed</source>
        <translation>différés</translation>
    </message>
    <message>
        <source>A unit keeps to its order until it is next activated. A delayed order is written beforehand.</source>
        <translation>Une unité suit son ordre jusqu&apos;à sa prochaine activation. Un ordre différé s&apos;écrit à l&apos;avance.</translation>
    </message>
</context>
<context>
    <name>galloper::ImportForm</name>
    <message>
        <source>Save this army</source>
        <translation>Enregistrer cette armée</translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation>Son nom dans votre bibliothèque</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Saisir une liste…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Importer une liste d&apos;armée</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>Use a sample army</source>
        <translation>Utiliser une armée d&apos;exemple</translation>
    </message>
    <message>
        <source>Sticks and assets</source>
        <translation>Bâtonnets et atouts</translation>
    </message>
    <message>
        <source>Save this army…</source>
        <translation>Enregistrer cette armée…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Export the army</source>
        <translation>Exporter l&apos;armée</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Inutilisée</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>General&apos;s stars</source>
        <translation>Étoiles du général</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Commander&apos;s stars</source>
        <translation>Étoiles du commandant</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Bring in an army list</source>
        <translation>Importer une liste d&apos;armée</translation>
    </message>
    <message>
        <source>Replace the units that the side has now</source>
        <translation>Remplacer les unités actuelles du camp</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Lignes ignorées</translation>
    </message>
    <message>
        <source>Bring it in</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Contenu de chaque colonne</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>Rien n&apos;a été ignoré.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) skipped. Double-click one to make it a unit.</source>
        <translation>
            <numerusform>%n ligne ignorée. Double-cliquez dessus pour en faire une unité.</numerusform>
            <numerusform>%n lignes ignorées. Double-cliquez sur l&apos;une d&apos;elles pour en faire une unité.</numerusform>
        </translation>
    </message>
    <message>
        <source>Service record: %1</source>
        <translation>États de service&#xa0;: %1</translation>
    </message>
    <message>
        <source>No battle has been fought to its end yet.</source>
        <translation>Aucune bataille n&apos;a encore été menée à son terme.</translation>
    </message>
    <message>
        <source>Battle honours</source>
        <translation>Honneurs de bataille</translation>
    </message>
    <message>
        <source>As mustered for this battle</source>
        <translation>Telle qu&apos;au début de cette bataille</translation>
    </message>
    <message>
        <source>As it stands, with its losses and its record</source>
        <translation>Telle qu&apos;elle est, avec ses pertes et ses états de service</translation>
    </message>
    <message>
        <source>Saved: %1. It is on offer whenever you set up a battle.</source>
        <translation>Armée enregistrée&#xa0;: %1. Elle est proposée à chaque nouvelle bataille.</translation>
    </message>
    <message>
        <source>Colour and emblem…</source>
        <translation>Couleur et emblème…</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>États de service</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Allied with</source>
        <translation>Allié à</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>Doutes</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (masquée)</translation>
    </message>
    <message numerus="yes">
        <source>%n doubt(s). Check these first.</source>
        <translation>
            <numerusform>%n doute. Vérifiez-le d&apos;abord.</numerusform>
            <numerusform>%n doutes. Vérifiez-les d&apos;abord.</numerusform>
        </translation>
    </message>
    <message>
        <source>This list holds %1 armies. Say whom each is for, or it is left out.</source>
        <translation>Cette liste contient %1 armées. Dites à qui va chacune, sinon elle est écartée.</translation>
    </message>
    <message>
        <source>Understood. Click a type to change it, double-click anything else, or untick it.</source>
        <translation>Compris. Cliquez sur un type, double-cliquez sur le reste, ou décochez.</translation>
    </message>
    <message>
        <source>Learnt types…</source>
        <translation>Types appris…</translation>
    </message>
</context>
<context>
    <name>galloper::InForce</name>
    <message>
        <source>In force for %1</source>
        <translation>En vigueur pour %1</translation>
    </message>
    <message>
        <source>In force for everyone</source>
        <translation>En vigueur pour tous</translation>
    </message>
</context>
<context>
    <name>galloper::KeptCardModel</name>
    <message>
        <source>used</source>
        <translation>utilisé</translation>
    </message>
</context>
<context>
    <name>galloper::LearntForm</name>
    <message>
        <source>Learnt types</source>
        <translation>Types appris</translation>
    </message>
    <message>
        <source>You corrected these, so lists are read this way unless they state a type. Forgetting one changes no battle.</source>
        <translation>Vous les avez corrigés&#xa0;: les listes sont lues ainsi, sauf si elles indiquent un type. En oublier un ne change aucune bataille.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Nothing is learnt.</source>
        <translation>Rien n&apos;est appris.</translation>
    </message>
</context>
<context>
    <name>galloper::LengthRow</name>
    <message>
        <source>The scenario&apos;s turns</source>
        <translation>Tours du scénario</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>A secret die adds up to %1.</source>
        <translation>Un dé secret en ajoute jusqu&apos;à %1.</translation>
    </message>
    <message numerus="yes">
        <source>Under these rules, that gives a unit about %n move(s).</source>
        <translation>
            <numerusform>Avec ces règles, cela donne à une unité environ %n mouvement.</numerusform>
            <numerusform>Avec ces règles, cela donne à une unité environ %n mouvements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario is made for %n move(s).</source>
        <translation>
            <numerusform>Le scénario est prévu pour %n mouvement.</numerusform>
            <numerusform>Le scénario est prévu pour %n mouvements.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::ListPreview</name>
    <message>
        <source>Understood</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>For: %1</source>
        <translation>Pour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écartée</translation>
    </message>
</context>
<context>
    <name>galloper::ListText</name>
    <message>
        <source>A unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La liste</translation>
    </message>
    <message>
        <source>North Wing: General Tarvick (Good)
  4 x Infantry (4 SP)
  Two units of hussars</source>
        <translation>Aile gauche : Général Tarvick (bon)
  4 x Infanterie (4 socles)
  Deux unités de hussards</translation>
    </message>
    <message>
        <source>Your list. Type or paste here, and click a line to say what it is.</source>
        <translation>Votre liste. Tapez ou collez ici, et cliquez sur une ligne pour dire ce qu&apos;elle est.</translation>
    </message>
    <message>
        <source>Split at commas</source>
        <translation>Couper aux virgules</translation>
    </message>
    <message>
        <source>Its number is</source>
        <translation>Son nombre est</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>une quantité</translation>
    </message>
    <message>
        <source>a strength</source>
        <translation>une force</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>son nom</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Oublier mes corrections</translation>
    </message>
    <message>
        <source>This line is (keys Alt+1 to Alt+0)</source>
        <translation>Cette ligne est (touches Alt+1 à Alt+0)</translation>
    </message>
    <message numerus="yes">
        <source>Do the same for the %n other line(s) like it (Alt+Enter)</source>
        <translation>
            <numerusform>De même pour %n ligne semblable (Alt+Entrée)</numerusform>
            <numerusform>De même pour %n lignes semblables (Alt+Entrée)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation>%1, la revanche</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>Cette partie n&apos;est pas enregistrée</translation>
    </message>
    <message>
        <source>Its latest steps could not be written. Save it somewhere else first?</source>
        <translation>Ses dernières étapes n&apos;ont pas pu être écrites. L&apos;enregistrer d&apos;abord ailleurs&#xa0;?</translation>
    </message>
    <message>
        <source>%1 – Galloper</source>
        <translation>%1 – Galloper</translation>
    </message>
    <message>
        <source>Not saved. %1. You can play on; nothing is lost while the window is open.</source>
        <translation>Non enregistré. %1. Vous pouvez continuer à jouer&#xa0;; rien n&apos;est perdu tant que la fenêtre reste ouverte.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est terminée.</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Reporter le résultat sur la carte</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminer la bataille…</translation>
    </message>
    <message>
        <source>Galloper games (*%1);;All files (*)</source>
        <translation>Parties Galloper (*%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>The &amp;rules in force</source>
        <translation>Les &amp;règles en vigueur</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Ra&amp;ccourcis</translation>
    </message>
    <message>
        <source>&amp;About Galloper</source>
        <translation>À &amp;propos de Galloper</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Fight this battle again</source>
        <translation>Re&amp;jouer cette bataille</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>Parties ré&amp;centes</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Rename the game</source>
        <translation>&amp;Renommer la partie</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Enregistrer en P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Thème &amp;clair</translation>
    </message>
    <message>
        <source>Larger &amp;text</source>
        <translation>&amp;Texte agrandi</translation>
    </message>
    <message>
        <source>Reduced &amp;motion</source>
        <translation>&amp;Animations réduites</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes when the window next opens.</source>
        <translation>La langue changera à la prochaine ouverture de la fenêtre.</translation>
    </message>
    <message>
        <source>Reopen it now</source>
        <translation>Rouvrir maintenant</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
        <source>The &amp;manual</source>
        <translation>Le &amp;manuel</translation>
    </message>
    <message>
        <source>&amp;New battle…</source>
        <translation>&amp;Nouvelle bataille…</translation>
    </message>
    <message>
        <source>Action at Tarn Bridge (a sample)</source>
        <translation>Combat du pont du Tarn (un exemple)</translation>
    </message>
    <message>
        <source>Click a unit to tick it off, its strength to enter a loss or a state, and a general when he falls.</source>
        <translation>Cliquez sur une unité pour la cocher, sur sa force pour une perte ou un état, et sur un général quand il tombe.</translation>
    </message>
    <message>
        <source>The survivors have already marched on</source>
        <translation>Les survivants ont déjà repris la route</translation>
    </message>
    <message>
        <source>Their next battle is &quot;%1&quot;.</source>
        <translation>Leur bataille suivante est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Set up a different one…</source>
        <translation>En préparer une autre…</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>This game has been played on elsewhere, and Galloper has caught up with it.</source>
        <translation>Cette partie a été poursuivie ailleurs, et Galloper l’a rattrapée.</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Ouvrir quand même</translation>
    </message>
    <message>
        <source>%1 (a sample)</source>
        <translation>%1 (un exemple)</translation>
    </message>
    <message>
        <source>The campaign waits for this battle&apos;s winner and losses. Click a unit&apos;s strength to enter a loss.</source>
        <translation>La campagne attend le vainqueur et les pertes de cette bataille. Cliquez sur la force d&apos;une unité pour noter une perte.</translation>
    </message>
    <message>
        <source>New &amp;campaign…</source>
        <translation>Nouvelle &amp;campagne…</translation>
    </message>
    <message>
        <source>Line %1 of this game&apos;s file was cut short. Every step before it is here. If you play on, it will be in a new file beside that one.</source>
        <translation>La ligne %1 du fichier de cette partie est tronquée. Toutes les étapes précédentes sont là. Si vous continuez, ce sera dans un nouveau fichier, à côté.</translation>
    </message>
    <message>
        <source>Galloper&apos;s files (*%1 *%1-*);;All files (*)</source>
        <translation>Fichiers Galloper (*%1 *%1-*);;Tous les fichiers (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n general(s) joined your spare generals.</source>
        <translation>
            <numerusform>%n général a rejoint vos généraux disponibles.</numerusform>
            <numerusform>%n généraux ont rejoint vos généraux disponibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Learnt types…</source>
        <translation>&amp;Types appris…</translation>
    </message>
</context>
<context>
    <name>galloper::Manual</name>
    <message>
        <source>The manual</source>
        <translation>Le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Le manuel n&apos;existe qu&apos;en anglais.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Introuvable.</translation>
    </message>
</context>
<context>
    <name>galloper::MapCanvas</name>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Toute la carte</translation>
    </message>
</context>
<context>
    <name>galloper::MapEditor</name>
    <message>
        <source>Mark at least two capitals, one for each power.</source>
        <translation>Marquez au moins deux capitales, une par puissance.</translation>
    </message>
    <message>
        <source>Mark some resource towns, to be fought for.</source>
        <translation>Marquez quelques villes de ressources, à se disputer.</translation>
    </message>
    <message>
        <source>No road leads to %1.</source>
        <translation>Aucune route ne mène à %1.</translation>
    </message>
    <message>
        <source>A map can have at most %1 areas.</source>
        <translation>Une carte peut avoir au plus %1 zones.</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Ma carte</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>L&apos;éditeur de carte</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Click to put a town on the map, and type its name. Drag a town to move it.</source>
        <translation>Cliquez pour poser une ville sur la carte, et tapez son nom. Glissez une ville pour la déplacer.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Drag from one town to another to join them. Do it again to take the road away.</source>
        <translation>Glissez d&apos;une ville à une autre pour les relier. Recommencez pour ôter la route.</translation>
    </message>
    <message>
        <source>Sea lanes</source>
        <translation>Voies maritimes</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Capitales</translation>
    </message>
    <message>
        <source>Click a town to make it a capital. There is a power for each, up to six.</source>
        <translation>Cliquez une ville pour en faire une capitale. Il y a une puissance pour chacune, jusqu&apos;à six.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>Click a town to give it a star. These are the towns that win the war.</source>
        <translation>Cliquez une ville pour lui donner une étoile. Ce sont ces villes qui gagnent la guerre.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Click a town or a sea to take it away, with its roads.</source>
        <translation>Cliquez une ville ou une mer pour l&apos;ôter, avec ses routes.</translation>
    </message>
    <message>
        <source>Load a picture…</source>
        <translation>Charger une image…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>The map&apos;s name</source>
        <translation>Le nom de la carte</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Enregistrer pour partager…</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation>Utiliser cette carte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This place&apos;s name</source>
        <translation>Le nom de ce lieu</translation>
    </message>
    <message>
        <source>Who holds it at the start</source>
        <translation>Qui le tient au début</translation>
    </message>
    <message>
        <source>Held by nobody at first</source>
        <translation>À personne au début</translation>
    </message>
    <message>
        <source>Held at first from %1</source>
        <translation>Dépend au début de %1</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with %n power(s). You name them next.</source>
        <translation>
            <numerusform>Prête à jouer, avec %n puissance. Vous la nommez ensuite.</numerusform>
            <numerusform>Prête à jouer, avec %n puissances. Vous les nommez ensuite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Reste à faire</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n de plus.</numerusform>
            <numerusform>Et %n de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw away what you have done to this map?</source>
        <translation>Jeter ce que vous avez fait à cette carte ?</translation>
    </message>
    <message>
        <source>Drag from one port to another, or to a sea that is already there. Then drag the sea to where the water is.</source>
        <translation>Glissez d&apos;un port à un autre, ou vers une mer déjà là. Glissez ensuite la mer là où est l&apos;eau.</translation>
    </message>
</context>
<context>
    <name>galloper::MapPage</name>
    <message>
        <source>Or press Space</source>
        <translation>Ou appuyez sur Espace</translation>
    </message>
    <message>
        <source>Fight it on the table…</source>
        <translation>La jouer sur table…</translation>
    </message>
    <message>
        <source>Use the dice after all</source>
        <translation>Revenir aux dés</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>I roll real &amp;dice</source>
        <translation>Je lance de vrais &amp;dés</translation>
    </message>
    <message>
        <source>Let %1 move</source>
        <translation>Laisser jouer %1</translation>
    </message>
    <message>
        <source>Roll the next step</source>
        <translation>Jet suivant</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Reporter le résultat sur la carte</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Move, add or remove troops, or change the rules</source>
        <translation>Déplacer, ajouter ou retirer des troupes, ou changer les règles</translation>
    </message>
    <message>
        <source>Or press E</source>
        <translation>Ou appuyez sur E</translation>
    </message>
    <message>
        <source>Add troops…</source>
        <translation>Ajouter des troupes…</translation>
    </message>
    <message>
        <source>Powers and rules…</source>
        <translation>Puissances, règles…</translation>
    </message>
    <message>
        <source>I am the &amp;umpire</source>
        <translation>Je suis l&apos;&amp;arbitre</translation>
    </message>
    <message>
        <source>Concede for %1</source>
        <translation>Abandonner pour %1</translation>
    </message>
    <message>
        <source>Skip the marches</source>
        <translation>Passer les marches</translation>
    </message>
    <message>
        <source>All are in place</source>
        <translation>Tous sont en place</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Show the map to %1</source>
        <translation>Montrer la carte : %1</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Jet pour %1</translation>
    </message>
    <message>
        <source>End the go</source>
        <translation>Passer la main</translation>
    </message>
    <message>
        <source>The next army</source>
        <translation>L&apos;armée suivante</translation>
    </message>
    <message>
        <source>Read the war diary</source>
        <translation>Lire le journal de guerre</translation>
    </message>
    <message>
        <source>Roll the whole combat</source>
        <translation>Lancer tout le combat</translation>
    </message>
    <message numerus="yes">
        <source>Buy a transport, for %n point(s)</source>
        <translation>
            <numerusform>Acheter un transport, pour %n point</numerusform>
            <numerusform>Acheter un transport, pour %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>First put each power&apos;s troops where they start.</source>
        <translation>Placez d&apos;abord les troupes de chaque puissance là où elles commencent.</translation>
    </message>
    <message>
        <source>Space does the next thing, and F1 gives the rules.</source>
        <translation>Espace fait la suite, et F1 donne les règles.</translation>
    </message>
    <message>
        <source>Where does it march?</source>
        <translation>Où marche-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Share out the hits</source>
        <translation>Répartir les touches</translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation>La campagne</translation>
    </message>
</context>
<context>
    <name>galloper::MapSheet</name>
    <message>
        <source>Let go on another town.</source>
        <translation>Relâchez sur une autre ville.</translation>
    </message>
    <message>
        <source>A sea cannot be a capital or a resource.</source>
        <translation>Une mer ne peut être ni capitale ni ressource.</translation>
    </message>
    <message>
        <source>There can be at most %1 powers.</source>
        <translation>Il peut y avoir au plus %1 puissances.</translation>
    </message>
    <message>
        <source>Town %1</source>
        <translation>Ville %1</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Haute mer</translation>
    </message>
</context>
<context>
    <name>galloper::MapView</name>
    <message>
        <source>%1 to win</source>
        <translation>%1 de victoire</translation>
    </message>
    <message>
        <source>Send an empty transport to wait here</source>
        <translation>Envoyer un transport vide attendre ici</translation>
    </message>
    <message>
        <source>Let those sent here sail home</source>
        <translation>Laisser rentrer ceux envoyés ici</translation>
    </message>
    <message>
        <source>On its way to %1. It marches by itself as each go ends.</source>
        <translation>En route pour %1. Elle marche d&apos;elle-même chaque fois que vous finissez de jouer.</translation>
    </message>
    <message>
        <source>Put the chosen troops here</source>
        <translation>Placer ici les troupes choisies</translation>
    </message>
    <message>
        <source>Add troops here…</source>
        <translation>Ajouter des troupes ici…</translation>
    </message>
    <message>
        <source>Send the chosen army here, go by go</source>
        <translation>Envoyer ici l&apos;armée choisie, par étapes</translation>
    </message>
    <message>
        <source>The map is for this player&apos;s eyes alone. Everyone else, look away.</source>
        <translation>La carte n&apos;est que pour ce joueur. Les autres, regardez ailleurs.</translation>
    </message>
    <message>
        <source>The rest stay behind.</source>
        <translation>Les autres restent en arrière.</translation>
    </message>
</context>
<context>
    <name>galloper::MusterPage</name>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>With these generals: %1</source>
        <translation>Avec ces généraux&#xa0;: %1</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>À partir du prochain tour&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>galloper::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>galloper::OpenGame</name>
    <message>
        <source>%1 was moved or deleted while it was open. Galloper has written it again.</source>
        <translation>%1 a été déplacé ou supprimé alors qu’il était ouvert. Galloper l’a réécrit.</translation>
    </message>
    <message>
        <source>%1 is now in this Galloper&apos;s format. The old file is beside it, ending in .bak.</source>
        <translation>%1 est maintenant au format de ce Galloper. L’ancien fichier est à côté, terminé par .bak.</translation>
    </message>
    <message>
        <source>Another program may have changed %1, so Galloper has left it alone. Your game goes on beside it, in %2.</source>
        <translation>Un autre programme a peut-être modifié %1, et Galloper n’y a pas touché. Votre partie continue à côté, dans %2.</translation>
    </message>
</context>
<context>
    <name>galloper::OpponentRow</name>
    <message>
        <source>As the period suggests</source>
        <translation>Selon la période</translation>
    </message>
    <message>
        <source>No set role</source>
        <translation>Sans rôle fixé</translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation>Ses troupes commencent cachées</translation>
    </message>
    <message>
        <source>Its strengths are secret</source>
        <translation>Ses forces sont secrètes</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation>Ordres de l&apos;adversaire</translation>
    </message>
    <message>
        <source>The opponent&apos;s role</source>
        <translation>Rôle de l&apos;adversaire</translation>
    </message>
    <message>
        <source>They are diced around their listed values, and show only as steady, shaken or broken.</source>
        <translation>Elles sont tirées autour des valeurs de la liste, et n&apos;apparaissent que comme solide, ébranlée ou rompue.</translation>
    </message>
    <message>
        <source>Ranges, in whole zones</source>
        <translation>Portées, en zones entières</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Bows or shot</source>
        <translation>Tireurs</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Portée : %1</translation>
    </message>
</context>
<context>
    <name>galloper::OrdersEditor</name>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>the weight must be a number from %1 to 100</source>
        <translation>le poids doit être un nombre de %1 à 100</translation>
    </message>
    <message>
        <source>it has no order</source>
        <translation>elle n&apos;a pas d&apos;ordre</translation>
    </message>
    <message>
        <source>it can never come up, since other lines take all its cases</source>
        <translation>elle ne peut jamais sortir, car d&apos;autres lignes prennent tous ses cas</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation>Ordres de l&apos;adversaire</translation>
    </message>
    <message>
        <source>The tables</source>
        <translation>Les tables</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Leur nom</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Galloper orders (*%1);;All files (*)</source>
        <translation>Ordres Galloper (*%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Enregistrer pour partager…</translation>
    </message>
    <message>
        <source>Change the plans&apos; odds…</source>
        <translation>Modifier les chances des plans…</translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation>%1, ma version</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Attitude</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Ébranlée</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>L&apos;unité</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>L&apos;ordre</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le plan</translation>
    </message>
    <message>
        <source>The weight of each plan, by the side&apos;s role</source>
        <translation>Le poids de chaque plan, selon le rôle du camp</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation>« %1 » doit être un nombre de 0 à %2</translation>
    </message>
    <message>
        <source>The opponent works out its orders from the battlefield. These tables tell it how troops fight in a period, and which plans to favour. A built-in one that you change is kept as a copy of your own.</source>
        <translation>L&apos;adversaire tire ses ordres du champ de bataille. Ces tables lui disent comment combattent les troupes d&apos;une période, et quels plans préférer. Une table intégrée que vous modifiez est gardée comme copie à vous.</translation>
    </message>
    <message>
        <source>Ranges, fire and melee…</source>
        <translation>Portées, tir et mêlée…</translation>
    </message>
    <message>
        <source>Orders of your own…</source>
        <translation>Vos propres ordres…</translation>
    </message>
    <message>
        <source>Range in zones</source>
        <translation>Portée en zones</translation>
    </message>
    <message>
        <source>Fire, %</source>
        <translation>Tir, %</translation>
    </message>
    <message>
        <source>Melee, %</source>
        <translation>Mêlée, %</translation>
    </message>
    <message>
        <source>these troops have a line already</source>
        <translation>ces troupes ont déjà une ligne</translation>
    </message>
    <message>
        <source>How troops fight, against 100% for ordinary foot</source>
        <translation>Comment combattent les troupes, pour 100 % à l&apos;infanterie ordinaire</translation>
    </message>
    <message>
        <source>Your own orders: the first lines that fit a unit are diced among</source>
        <translation>Vos propres ordres : on tire parmi les premières lignes qui conviennent</translation>
    </message>
</context>
<context>
    <name>galloper::OwnHands</name>
    <message>
        <source>Hand: %1</source>
        <translation>Main&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let go to hide the hand.</source>
        <translation>Relâchez pour cacher la main.</translation>
    </message>
    <message>
        <source>Hold to look at the hand</source>
        <translation>Maintenir pour voir la main</translation>
    </message>
    <message>
        <source>Hold it down to look.</source>
        <translation>Maintenez pour regarder.</translation>
    </message>
</context>
<context>
    <name>galloper::PhaseRow</name>
    <message>
        <source>The phases of a turn</source>
        <translation>Les phases d&apos;un tour</translation>
    </message>
    <message>
        <source>The whole turn</source>
        <translation>Le tour entier</translation>
    </message>
    <message>
        <source>Click to change it, or drag it along the row.</source>
        <translation>Cliquez pour la modifier, ou faites-la glisser.</translation>
    </message>
</context>
<context>
    <name>galloper::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D&apos;un fichier…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Pas d&apos;image</translation>
    </message>
    <message>
        <source>Drop a photo of the miniature here, or click</source>
        <translation>Déposez ici une photo de la figurine, ou cliquez</translation>
    </message>
    <message>
        <source>Crop…</source>
        <translation>Recadrer…</translation>
    </message>
    <message>
        <source>Click to crop or change it</source>
        <translation>Cliquez pour la recadrer ou la changer</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Images (%1);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>galloper::PileEditor</name>
    <message>
        <source>Per unit</source>
        <translation>Par unité</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>The pile</source>
        <translation>La pioche</translation>
    </message>
    <message>
        <source>Drag a card into the pile, or click it</source>
        <translation>Glissez une carte dans la pioche, ou cliquez dessus</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>Créer une carte…</translation>
    </message>
    <message>
        <source>Change card %1</source>
        <translation>Modifier la carte %1</translation>
    </message>
    <message>
        <source>Card %1. Click to change it.</source>
        <translation>Carte %1. Cliquez pour la modifier.</translation>
    </message>
    <message>
        <source>By grade</source>
        <translation>Par classe</translation>
    </message>
    <message>
        <source>One copy fewer of card %1</source>
        <translation>Un exemplaire de moins de la carte %1</translation>
    </message>
    <message>
        <source>One copy more of card %1</source>
        <translation>Un exemplaire de plus de la carte %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with this battle&apos;s forces</source>
        <translation>
            <numerusform>%n carte avec les forces de cette bataille</numerusform>
            <numerusform>%n cartes avec les forces de cette bataille</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag cards here</source>
        <translation>Glissez des cartes ici</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Click the card to type a number of copies.</source>
        <translation>Cliquez sur la carte pour taper un nombre d&apos;exemplaires.</translation>
    </message>
</context>
<context>
    <name>galloper::PlanCanvas</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Bend %1 of %2</source>
        <translation>Coude %1 sur %2</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>En entier</translation>
    </message>
</context>
<context>
    <name>galloper::PlanEditor</name>
    <message>
        <source>The battlefield</source>
        <translation>Le champ de bataille</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Tirer une table</translation>
    </message>
    <message>
        <source>My pieces…</source>
        <translation>Mes pièces…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Zones from left to right</source>
        <translation>Zones de gauche à droite</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Zones from edge to edge</source>
        <translation>Zones d&apos;un bord à l&apos;autre</translation>
    </message>
    <message>
        <source>The moves that foot take to cross a zone, under your rules</source>
        <translation>Les mouvements qu&apos;il faut à l&apos;infanterie pour traverser une zone, selon vos règles</translation>
    </message>
    <message>
        <source>Show what the opponent sees</source>
        <translation>Montrer ce que voit l&apos;adversaire</translation>
    </message>
    <message>
        <source>The going in each zone. A red bar is a step that a river bars, and a green arrow is a crossing.</source>
        <translation>Le terrain de chaque zone. Une barre rouge est un pas que barre une rivière, une flèche verte un passage.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Fair objectives</source>
        <translation>Objectifs équitables</translation>
    </message>
    <message>
        <source>A picture beneath…</source>
        <translation>Image de fond…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D&apos;un fichier…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Pas d&apos;image</translation>
    </message>
    <message>
        <source>%1 Put that right before you keep the table.</source>
        <translation>%1 Corrigez cela avant de garder la table.</translation>
    </message>
    <message>
        <source>Moves to a zone</source>
        <translation>Mouv. par zone</translation>
    </message>
    <message>
        <source>The zones that horse cross in the time that foot cross one</source>
        <translation>Les zones que la cavalerie traverse pendant que l’infanterie en traverse une</translation>
    </message>
    <message>
        <source>Horse speed</source>
        <translation>Cavalerie</translation>
    </message>
</context>
<context>
    <name>galloper::PlanWords</name>
    <message>
        <source>The pieces that you own</source>
        <translation>Les pièces que vous possédez</translation>
    </message>
    <message>
        <source>A dealt table uses no more than these. A river needs a bridge or a ford.</source>
        <translation>Une table tirée au sort n&apos;en utilise pas plus. Une rivière demande un pont ou un gué.</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Tirer une table</translation>
    </message>
    <message>
        <source>What is picked</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>Aucune sélection</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Earthworks</source>
        <translation>Redoute</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Gué</translation>
    </message>
    <message>
        <source>A stronger position, with a view over woods and towns.</source>
        <translation>Une position plus forte, qui voit par-dessus bois et villages.</translation>
    </message>
    <message>
        <source>Cover that blocks sight. Horse and vehicles are slow and weak there.</source>
        <translation>Un couvert qui bloque la vue. Cavalerie et véhicules y sont lents et faibles.</translation>
    </message>
    <message>
        <source>Cover that does not block sight.</source>
        <translation>Un couvert qui ne bloque pas la vue.</translation>
    </message>
    <message>
        <source>Slow, and closed to guns.</source>
        <translation>Lent, et fermé aux canons.</translation>
    </message>
    <message>
        <source>Closed to all but ships.</source>
        <translation>Fermé à tous sauf aux navires.</translation>
    </message>
    <message>
        <source>Troops cross only by a bridge or ford, but can shoot across.</source>
        <translation>On ne passe que par un pont ou un gué, mais on peut tirer par-dessus.</translation>
    </message>
    <message>
        <source>Troops are faster along it.</source>
        <translation>Les troupes y vont plus vite.</translation>
    </message>
    <message>
        <source>It opens the nearest straight step across its river.</source>
        <translation>Il ouvre le pas droit le plus proche à travers sa rivière.</translation>
    </message>
    <message>
        <source>ships only</source>
        <translation>navires seuls</translation>
    </message>
    <message>
        <source>high ground</source>
        <translation>hauteur</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>couvert</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>bloque la vue</translation>
    </message>
    <message>
        <source>slow, no guns</source>
        <translation>lent, sans canons</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>Near set-up</source>
        <translation>Départ proche</translation>
    </message>
    <message>
        <source>Far set-up</source>
        <translation>Départ éloigné</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Objectif %1</translation>
    </message>
    <message>
        <source>The near side has nowhere to set up.</source>
        <translation>Le camp proche ne peut se déployer nulle part.</translation>
    </message>
    <message>
        <source>The far side has nowhere to set up.</source>
        <translation>Le camp éloigné ne peut se déployer nulle part.</translation>
    </message>
    <message>
        <source>“%1” is in a lake.</source>
        <translation>« %1 » est dans un lac.</translation>
    </message>
    <message>
        <source>The near side cannot reach “%1”.</source>
        <translation>Le camp proche ne peut pas atteindre « %1 ».</translation>
    </message>
    <message>
        <source>The far side cannot reach “%1”.</source>
        <translation>Le camp éloigné ne peut pas atteindre « %1 ».</translation>
    </message>
    <message>
        <source>This bridge is on no river.</source>
        <translation>Ce pont n&apos;est sur aucune rivière.</translation>
    </message>
    <message>
        <source>This ford is on no river.</source>
        <translation>Ce gué n&apos;est sur aucune rivière.</translation>
    </message>
    <message>
        <source>That side sets up here, and not along its edge.</source>
        <translation>Ce camp se déploie ici, et non le long de son bord.</translation>
    </message>
    <message>
        <source>Click on the table, drag out its size, or press Enter.</source>
        <translation>Cliquez sur la table, tracez sa taille, ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Draw it in one stroke, or press Enter.</source>
        <translation>Tracez-la d&apos;un trait, ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Click on the table, or press Enter.</source>
        <translation>Cliquez sur la table, ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Drag it or its handles. The arrow keys move it, and with Shift they stretch it.</source>
        <translation>Glissez la pièce ou ses poignées. Les flèches la déplacent, et avec Maj l&apos;étirent.</translation>
    </message>
    <message>
        <source>Drag it or its bends. Space picks a bend for the arrow keys, and + adds one.</source>
        <translation>Glissez-la, ou ses coudes. Espace choisit un coude pour les flèches, et + en ajoute un.</translation>
    </message>
    <message>
        <source>Drag it, or move it with the arrow keys.</source>
        <translation>Glissez-le, ou déplacez-le avec les flèches.</translation>
    </message>
    <message>
        <source>Page Down picks an objective, and the arrow keys move it.</source>
        <translation>Page suivante choisit un objectif, et les flèches le déplacent.</translation>
    </message>
    <message>
        <source>Drag a piece onto the table. Click one that is there, or press Page Down, to change or name it.</source>
        <translation>Glissez une pièce sur la table. Cliquez sur une pièce posée, ou appuyez sur Page suivante, pour la modifier ou la nommer.</translation>
    </message>
</context>
<context>
    <name>galloper::PowersBox</name>
    <message>
        <source>from %1</source>
        <translation>depuis %1</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>Computer, strong</source>
        <translation>Ordinateur, fort</translation>
    </message>
    <message>
        <source>Computer, cautious</source>
        <translation>Ordinateur, prudent</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Joué par</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Allié</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Navires</translation>
    </message>
    <message>
        <source>The usual forces…</source>
        <translation>Les forces habituelles…</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Bleu canard</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brun</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Olive</translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation>Combat seul</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>The usual forces</source>
        <translation>Les forces habituelles</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Saisir une liste…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D&apos;un fichier…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Importer une liste d&apos;armée</translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation>Une armée d&apos;exemple</translation>
    </message>
    <message>
        <source>A power needs some foot or horse, and can have at most %1 of each arm.</source>
        <translation>Il faut à une puissance de l&apos;infanterie ou de la cavalerie, et au plus %1 de chaque arme.</translation>
    </message>
    <message>
        <source>The ships in that list are left out: a campaign&apos;s ships only carry armies.</source>
        <translation>Les navires de cette liste sont laissés de côté : en campagne, ils ne font que porter des armées.</translation>
    </message>
    <message numerus="yes">
        <source>Its own: %n stand(s)…</source>
        <translation>
            <numerusform>Les siennes&#xa0;: %n socle…</numerusform>
            <numerusform>Les siennes&#xa0;: %n socles…</numerusform>
        </translation>
    </message>
    <message>
        <source>Others may join it</source>
        <translation>Ouverte aux alliés</translation>
    </message>
    <message>
        <source>A match for %1</source>
        <translation>L&apos;équivalent de %1</translation>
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
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Ce tour</translation>
    </message>
    <message>
        <source>Find a unit (Ctrl+F)</source>
        <translation>Chercher (Ctrl+F)</translation>
    </message>
    <message>
        <source>Find a unit of %1</source>
        <translation>Chercher une unité (%1)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Boxes: left, centre or right</source>
        <translation>Cases&#xa0;: gauche, centre ou droite</translation>
    </message>
    <message>
        <source>Ring: within the command radius</source>
        <translation>Anneau&#xa0;: dans le rayon de commandement</translation>
    </message>
    <message>
        <source>Flag: with a general</source>
        <translation>Drapeau&#xa0;: avec un général</translation>
    </message>
    <message>
        <source>Next die</source>
        <translation>Prochain dé</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Le briefing</translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation>Cliquez pour le briefing</translation>
    </message>
</context>
<context>
    <name>galloper::ReportPage</name>
    <message>
        <source>A note for the report</source>
        <translation>Une note pour le rapport</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>Que s&apos;est-il passé&#xa0;?</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Garder la note</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>La photo</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>La note</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Avant la bataille</translation>
    </message>
    <message>
        <source>Before the first</source>
        <translation>Avant la première</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Au tour</translation>
    </message>
    <message>
        <source>Beside card</source>
        <translation>Près de la carte</translation>
    </message>
    <message>
        <source>Remove it from the battle</source>
        <translation>La retirer de la bataille</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Avec vos mots</translation>
    </message>
    <message>
        <source>Empty it to remove the sentence.</source>
        <translation>Videz le champ pour supprimer la phrase.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Le résultat</translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>It is not over after all</source>
        <translation>Finalement, elle continue</translation>
    </message>
    <message>
        <source>In a sentence</source>
        <translation>En une phrase</translation>
    </message>
    <message>
        <source>Record the result</source>
        <translation>Noter le résultat</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) joined the card that is showing.</source>
        <translation>
            <numerusform>%n photo jointe à la carte visible.</numerusform>
            <numerusform>%n photos jointes à la carte visible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) placed by the time of taking.</source>
        <translation>
            <numerusform>%n photo placée selon l&apos;heure de prise de vue.</numerusform>
            <numerusform>%n photos placées selon l&apos;heure de prise de vue.</numerusform>
        </translation>
    </message>
    <message>
        <source>With backs, for duplex</source>
        <translation>Avec les dos (recto verso)</translation>
    </message>
    <message>
        <source>The pages</source>
        <translation>Les pages</translation>
    </message>
    <message>
        <source>The battle report</source>
        <translation>Le rapport de bataille</translation>
    </message>
    <message>
        <source>A write-up of the deck</source>
        <translation>La fiche du paquet</translation>
    </message>
    <message>
        <source>Cards to cut out</source>
        <translation>Cartes à découper</translation>
    </message>
    <message>
        <source>Sticks, counters, army cards</source>
        <translation>Bâtonnets, pions, cartes d&apos;armée</translation>
    </message>
    <message>
        <source>Roster sheets</source>
        <translation>Feuilles d&apos;effectifs</translation>
    </message>
    <message>
        <source>The rules on one page</source>
        <translation>Les règles en une page</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Quoi imprimer</translation>
    </message>
    <message>
        <source>Poker size, 63 × 88 mm</source>
        <translation>Format poker, 63 × 88 mm</translation>
    </message>
    <message>
        <source>Small, 45 × 63 mm</source>
        <translation>Petites, 45 × 63 mm</translation>
    </message>
    <message>
        <source>Chits, 24 × 24 mm</source>
        <translation>Pions, 24 × 24 mm</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Format des cartes</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Restore Galloper&apos;s sentences</source>
        <translation>Rétablir les phrases de Galloper</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Ajouter une note…</translation>
    </message>
    <message>
        <source>Add photos…</source>
        <translation>Ajouter des photos…</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminer la bataille…</translation>
    </message>
    <message>
        <source>Step back through it</source>
        <translation>Revoir pas à pas</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>One HTML file…</source>
        <translation>Un fichier HTML…</translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation>Markdown…</translation>
    </message>
    <message>
        <source>The step log, as CSV…</source>
        <translation>Journal des étapes, en CSV…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>print at 100%, and flip on the long edge</source>
        <translation>imprimez à 100&#xa0;%, et retournez sur le bord long</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Save them as a PDF, and print that.</source>
        <translation>L&apos;imprimante n&apos;a pas accepté les pages. Enregistrez-les en PDF, puis imprimez ce fichier.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Where shall the folder of pictures go?</source>
        <translation>Où placer le dossier des images&#xa0;?</translation>
    </message>
    <message>
        <source>%1 pictures</source>
        <translation>%1 images</translation>
    </message>
    <message>
        <source>Enter starts a new line, and Ctrl+Enter keeps the note.</source>
        <translation>Entrée va à la ligne, et Ctrl+Entrée garde la note.</translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation>Modifier le résultat…</translation>
    </message>
    <message>
        <source>With the cards of absent units</source>
        <translation>Avec les unités absentes</translation>
    </message>
    <message>
        <source>Units that have been lost, or have yet to arrive.</source>
        <translation>Les unités perdues, ou qui ne sont pas encore arrivées.</translation>
    </message>
    <message>
        <source>A one-page summary</source>
        <translation>Un résumé d’une page</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Le récit</translation>
    </message>
    <message>
        <source>The story and its appendix</source>
        <translation>Le récit et son annexe</translation>
    </message>
    <message>
        <source>To change a sentence, note or photo, click it, or reach it with the arrow keys and press Enter.</source>
        <translation>Pour modifier une phrase, une note ou une photo, cliquez dessus, ou atteignez-la avec les flèches et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Set the scene…</source>
        <translation>Planter le décor…</translation>
    </message>
    <message>
        <source>One picture, for a forum or a chat…</source>
        <translation>Une image, pour un forum ou une messagerie…</translation>
    </message>
    <message>
        <source>Copy to post…</source>
        <translation>Copier pour publier…</translation>
    </message>
    <message>
        <source>For a forum, as BBCode…</source>
        <translation>Pour un forum, en BBCode…</translation>
    </message>
    <message>
        <source>The whole series of battles</source>
        <translation>Toute la série de batailles</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is %1.</source>
        <translation>Rien n’a été imprimé&#xa0;: la dernière page est la %1.</translation>
    </message>
    <message>
        <source>Copied. Paste it into your post, then upload the numbered pictures from %1.</source>
        <translation>Copié. Collez-le dans votre message, puis téléversez les images numérotées de %1.</translation>
    </message>
    <message>
        <source>Copied. Paste it into your post.</source>
        <translation>Copié. Collez-le dans votre message.</translation>
    </message>
    <message>
        <source>The war diary</source>
        <translation>Le journal de guerre</translation>
    </message>
    <message>
        <source>A map for each player</source>
        <translation>Une carte pour chaque joueur</translation>
    </message>
    <message>
        <source>What to print of the campaign</source>
        <translation>Quoi imprimer de la campagne</translation>
    </message>
    <message>
        <source>For a blog, as HTML</source>
        <translation>Pour un blog, en HTML</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Le briefing</translation>
    </message>
</context>
<context>
    <name>galloper::Reserve</name>
    <message>
        <source>+ New general</source>
        <translation>+ Nouveau général</translation>
    </message>
    <message>
        <source>Spare generals: make one, then drag him to a side</source>
        <translation>Généraux disponibles&#xa0;: créez-en un, puis glissez-le vers un camp</translation>
    </message>
    <message>
        <source>Spare generals: drag one to a side or a command. Double-click any general to change him.</source>
        <translation>Généraux disponibles&#xa0;: glissez-en un vers un camp ou un corps. Un double-clic modifie un général.</translation>
    </message>
</context>
<context>
    <name>galloper::RoomDisplay</name>
    <message>
        <source>For the room</source>
        <translation>Pour la salle</translation>
    </message>
</context>
<context>
    <name>galloper::Roster</name>
    <message>
        <source>In turn</source>
        <translation>Au tour</translation>
    </message>
    <message>
        <source>Strength points, of %1 left</source>
        <translation>Points de force (reste %1)</translation>
    </message>
    <message>
        <source>The whole unit was lost</source>
        <translation>Toute l&apos;unité a été perdue</translation>
    </message>
    <message>
        <source>The cards turned since then stand.</source>
        <translation>Les cartes retournées depuis restent valables.</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>Noter</translation>
    </message>
    <message>
        <source>An order</source>
        <translation>Un ordre</translation>
    </message>
    <message>
        <source>Advance to the bridge</source>
        <translation>Avancer jusqu&apos;au pont</translation>
    </message>
    <message>
        <source>It takes effect when the unit is next activated.</source>
        <translation>Il prend effet à la prochaine activation de l&apos;unité.</translation>
    </message>
    <message>
        <source>Giving it uses an activation, and ticks the unit off.</source>
        <translation>Le donner coûte une activation et coche l&apos;unité.</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Donner l&apos;ordre</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Nobody: he carries on</source>
        <translation>Personne&#xa0;: il reste à son poste</translation>
    </message>
    <message>
        <source>A deputy</source>
        <translation>Un adjoint</translation>
    </message>
    <message>
        <source>%1, from the reserve</source>
        <translation>%1, de la réserve</translation>
    </message>
    <message>
        <source>Nobody: the post stays empty</source>
        <translation>Personne&#xa0;: le poste reste vacant</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>Une perte</translation>
    </message>
    <message>
        <source>A state of your own</source>
        <translation>Un état à vous</translation>
    </message>
    <message>
        <source>In square</source>
        <translation>en carré</translation>
    </message>
    <message>
        <source>It is cleared at the turn&apos;s end</source>
        <translation>Il s&apos;efface à la fin du tour</translation>
    </message>
    <message>
        <source>Mark the unit</source>
        <translation>Marquer l&apos;unité</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessé</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tué</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Prisonnier</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>En fuite</translation>
    </message>
    <message>
        <source>Well again</source>
        <translation>Rétabli</translation>
    </message>
    <message>
        <source>What has befallen him?</source>
        <translation>Que lui est-il arrivé&#xa0;?</translation>
    </message>
    <message>
        <source>Who takes over?</source>
        <translation>Qui prend la relève&#xa0;?</translation>
    </message>
    <message>
        <source>The deputy&apos;s name</source>
        <translation>Nom de l&apos;adjoint</translation>
    </message>
    <message>
        <source>Deputy of %1</source>
        <translation>Adjoint (%1)</translation>
    </message>
    <message>
        <source>leaves %1 without a general</source>
        <translation>laisse %1 sans général</translation>
    </message>
    <message>
        <source>Units of %1</source>
        <translation>Unités&#xa0;: %1</translation>
    </message>
    <message>
        <source>beyond the radius</source>
        <translation>hors du rayon</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Strength points</source>
        <translation>Points de force</translation>
    </message>
</context>
<context>
    <name>galloper::RosterModel</name>
    <message>
        <source>strength %1</source>
        <translation>force %1</translation>
    </message>
    <message>
        <source>Click to bring it on now</source>
        <translation>Cliquez pour la faire entrer</translation>
    </message>
    <message>
        <source>Click its name to tick it off, a dot for a loss, or its symbol for states and more.</source>
        <translation>Cliquez sur son nom pour la cocher, sur un point pour une perte, ou sur son symbole pour les états et le reste.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marqueur %1</translation>
    </message>
    <message>
        <source>It may hide troops, or nothing. Reveal it when your troops can see it.</source>
        <translation>Il peut cacher des troupes, ou rien. Révélez-le quand vos troupes peuvent le voir.</translation>
    </message>
    <message>
        <source>They will deploy under markers.</source>
        <translation>Elles se déploieront sous des marqueurs.</translation>
    </message>
</context>
<context>
    <name>galloper::RulePicker</name>
    <message>
        <source>Rule set</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (modifiée)</translation>
    </message>
</context>
<context>
    <name>galloper::RuleShelf</name>
    <message>
        <source>Rule set</source>
        <translation>Règle</translation>
    </message>
</context>
<context>
    <name>galloper::RulesBox</name>
    <message>
        <source>By rated generals</source>
        <translation>Par valeur des généraux</translation>
    </message>
    <message>
        <source>By groups</source>
        <translation>Par groupes</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activation</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Towns to win, of %1</source>
        <translation>Villes pour gagner, sur %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>Brouillard de guerre</translation>
    </message>
    <message>
        <source>A power sees only what is near its troops and towns.</source>
        <translation>Une puissance ne voit que ce qui est près de ses troupes et de ses villes.</translation>
    </message>
    <message>
        <source>A loser falls back to a friendly town, and not to its capital.</source>
        <translation>Le vaincu se replie sur une ville amie, et non sur sa capitale.</translation>
    </message>
    <message>
        <source>Every other number…</source>
        <translation>Tous les autres nombres…</translation>
    </message>
    <message>
        <source>Infantry stands&apos; figures</source>
        <translation>Figurines des socles d&apos;infanterie</translation>
    </message>
    <message>
        <source>Cavalry stands&apos; figures</source>
        <translation>Figurines des socles de cavalerie</translation>
    </message>
    <message>
        <source>Generals&apos; ratings</source>
        <translation>Valeurs des généraux</translation>
    </message>
    <message>
        <source>Empty transports are ready at any coast</source>
        <translation>Les transports vides sont prêts sur toute côte</translation>
    </message>
    <message>
        <source>Every other number</source>
        <translation>Tous les autres nombres</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Utiliser ceux-ci</translation>
    </message>
    <message>
        <source>%1: give at most %2 numbers, each from 1 to %3.</source>
        <translation>%1&#xa0;: donnez au plus %2 nombres, chacun de 1 à %3.</translation>
    </message>
</context>
<context>
    <name>galloper::SavedGameModel</name>
    <message>
        <source>A campaign</source>
        <translation>Une campagne</translation>
    </message>
    <message>
        <source>Ended in turn %1</source>
        <translation>Terminée au tour %1</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n linked battle(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n bataille liée</numerusform>
            <numerusform>%1&#xa0;: %n batailles liées</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to hide.</source>
        <translation>Préparées, mais pas commencées&#xa0;: %1. Cliquez pour masquer.</translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to show.</source>
        <translation>Préparées, mais pas commencées&#xa0;: %1. Cliquez pour afficher.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>One of %1 copies</source>
        <translation>L’une de %1 copies</translation>
    </message>
    <message>
        <source>The copy that has gone furthest</source>
        <translation>La copie la plus avancée</translation>
    </message>
    <message>
        <source>Another copy has gone further</source>
        <translation>Une autre copie est plus avancée</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioBar</name>
    <message>
        <source>End the battle…</source>
        <translation>Terminer la bataille…</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Le briefing</translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation>Cliquez pour le briefing</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioEditor</name>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation>&quot;%1&quot; n&apos;est pas un nombre de %2 à %3</translation>
    </message>
    <message>
        <source>My scenario</source>
        <translation>Mon scénario</translation>
    </message>
    <message>
        <source>The near side</source>
        <translation>Le camp proche</translation>
    </message>
    <message>
        <source>The far side</source>
        <translation>Le camp éloigné</translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation>Un scénario</translation>
    </message>
    <message>
        <source>At the bottom of the picture</source>
        <translation>En bas de l&apos;image</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>An army that is exhausted loses</source>
        <translation>Une armée épuisée perd</translation>
    </message>
    <message>
        <source>Its title</source>
        <translation>Son titre</translation>
    </message>
    <message>
        <source>The briefing, for everyone</source>
        <translation>Le briefing, pour tous</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Objectives…</source>
        <translation>Objectifs…</translation>
    </message>
    <message>
        <source>Under any rules</source>
        <translation>Avec n&apos;importe quelles règles</translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation>Ses règles</translation>
    </message>
    <message>
        <source>Its role</source>
        <translation>Son rôle</translation>
    </message>
    <message>
        <source>The side&apos;s name</source>
        <translation>Le nom du camp</translation>
    </message>
    <message>
        <source>Its secret briefing</source>
        <translation>Son briefing secret</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Points that win at once</source>
        <translation>Points qui font gagner aussitôt</translation>
    </message>
    <message>
        <source>Reinforcements…</source>
        <translation>Renforts…</translation>
    </message>
    <message>
        <source>Any army…</source>
        <translation>N&apos;importe quelle armée…</translation>
    </message>
    <message>
        <source>Any army</source>
        <translation>N&apos;importe quelle armée</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Tenu au départ par</translation>
    </message>
    <message>
        <source>% from the left</source>
        <translation>% depuis la gauche</translation>
    </message>
    <message>
        <source>% from the top</source>
        <translation>% depuis le haut</translation>
    </message>
    <message>
        <source>Where the player likes</source>
        <translation>Où le joueur veut</translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation>Au début d&apos;un tour</translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation>Sur un joker</translation>
    </message>
    <message>
        <source>On a chance card</source>
        <translation>Sur une carte aléa</translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation>Sur un D6, à la fin de chaque tour</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>They come</source>
        <translation>Ils arrivent</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sans limite</translation>
    </message>
    <message>
        <source>Set-up then proposes a last turn that gives a unit about so many moves under the chosen rules.</source>
        <translation>La préparation propose alors un dernier tour qui donne à une unité environ autant de mouvements selon les règles choisies.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non fixé</translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation>Modifier le champ de bataille…</translation>
    </message>
    <message>
        <source>At an arrow on the battlefield</source>
        <translation>À une flèche du champ de bataille</translation>
    </message>
    <message>
        <source>Commands, with ; between</source>
        <translation>Corps, séparés par ;</translation>
    </message>
    <message>
        <source>Or % of the units</source>
        <translation>Ou % des unités</translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation>Quel tour, joker ou jet</translation>
    </message>
    <message>
        <source>Where (several are diced for)</source>
        <translation>Où (tiré au dé si plusieurs)</translation>
    </message>
    <message>
        <source>Moves that each unit should get, under any rules</source>
        <translation>Mouvements par unité, quelles que soient les règles</translation>
    </message>
    <message>
        <source>Extra turns at most, diced in secret</source>
        <translation>Tours en plus au maximum, tirés en secret</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioRow</name>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Who has which part</source>
        <translation>Qui a quel rôle</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Surprenez-moi</translation>
    </message>
    <message>
        <source>A scenario, your part in it, and an enemy from your saved armies for Galloper to command</source>
        <translation>Un scénario, votre rôle, et un ennemi tiré de vos armées enregistrées, que Galloper commande</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Les vôtres…</translation>
    </message>
    <message>
        <source>None: just a battle</source>
        <translation>Aucun&#xa0;: une simple bataille</translation>
    </message>
    <message>
        <source>Make a new scenario…</source>
        <translation>Créer un scénario…</translation>
    </message>
    <message>
        <source>Change this one…</source>
        <translation>Modifier celui-ci…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Galloper scenarios (*%1);;All files (*)</source>
        <translation>Scénarios Galloper (*%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Enregistrer pour partager…</translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation>%1, ma version</translation>
    </message>
</context>
<context>
    <name>galloper::ScoreBoard</name>
    <message numerus="yes">
        <source>%n town(s)</source>
        <translation>
            <numerusform>%n ville</numerusform>
            <numerusform>%n villes</numerusform>
        </translation>
    </message>
    <message>
        <source>conceded</source>
        <translation>abandon</translation>
    </message>
    <message>
        <source>in the fog</source>
        <translation>dans le brouillard</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>%1 to come</source>
        <translation>%1 à venir</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) free</source>
        <translation>
            <numerusform>%n navire libre</numerusform>
            <numerusform>%n navires libres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::SecretBox</name>
    <message>
        <source>Play %1&apos;s blunder</source>
        <translation>%1&#xa0;: jouer la bévue</translation>
    </message>
    <message>
        <source>On the command that is being activated</source>
        <translation>Sur le corps en cours d&apos;activation</translation>
    </message>
    <message>
        <source>It is within %1&quot; of %2, and so immune</source>
        <translation>Il est à %1&quot; ou moins de son chef (%2), donc à l&apos;abri</translation>
    </message>
    <message>
        <source>It must</source>
        <translation>Il doit</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>sans jet</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Montrer la carte</translation>
    </message>
    <message>
        <source>%1: a blunder</source>
        <translation>%1&#xa0;: une bévue</translation>
    </message>
    <message>
        <source>The card says what it must do: a King attack, a Queen hold, a Jack retreat.</source>
        <translation>La carte dit ce qu&apos;il doit faire&#xa0;: roi, attaquer&#xa0;; dame, tenir&#xa0;; valet, reculer.</translation>
    </message>
    <message>
        <source>There is no need to look until you would like to play it.</source>
        <translation>Inutile de la regarder avant de vouloir la jouer.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Les autres, détournez les yeux.</translation>
    </message>
    <message>
        <source>Hold to look at your card</source>
        <translation>Maintenir pour voir la carte</translation>
    </message>
</context>
<context>
    <name>galloper::SequelForm</name>
    <message>
        <source>The next battle, with the survivors</source>
        <translation>La bataille suivante, avec les survivants</translation>
    </message>
    <message>
        <source>Lost strength points that come back</source>
        <translation>Points de force perdus qui reviennent</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Honour</source>
        <translation>Honneur</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdue</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>jet de %1</translation>
    </message>
    <message>
        <source>Destroyed units come back too</source>
        <translation>Les unités détruites reviennent aussi</translation>
    </message>
    <message>
        <source>Change whatever you like. A unit with a strength of 0 is gone. An honour is this battle&apos;s name, which the unit carries from now on.</source>
        <translation>Modifiez ce que vous voulez. Une unité de force 0 disparaît. Un honneur est le nom de cette bataille, que l’unité porte désormais.</translation>
    </message>
    <message>
        <source>Ended with</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Repart avec</translation>
    </message>
    <message>
        <source>%1 (%2) is back at his post after all</source>
        <translation>%1 (%2) reprend finalement son poste</translation>
    </message>
    <message>
        <source>Set up the next battle</source>
        <translation>Préparer la bataille suivante</translation>
    </message>
</context>
<context>
    <name>galloper::SettingsPanel</name>
    <message>
        <source>Ferocity table…</source>
        <translation>Table d&apos;intensité…</translation>
    </message>
    <message>
        <source>A countdown by event sticks</source>
        <translation>Un prélude aux bâtonnets d&apos;événement</translation>
    </message>
    <message>
        <source>Edit the events…</source>
        <translation>Modifier les événements…</translation>
    </message>
    <message>
        <source>A chance deck</source>
        <translation>Un paquet d&apos;aléas</translation>
    </message>
    <message>
        <source>Its events</source>
        <translation>Ses événements</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>Blank cards</source>
        <translation>Cartes blanches</translation>
    </message>
    <message>
        <source>A card is drawn</source>
        <translation>On tire une carte</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>À chaque tour</translation>
    </message>
    <message>
        <source>On the Queen of Spades</source>
        <translation>Sur la dame de pique</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À la main</translation>
    </message>
    <message>
        <source>Reshuffle it after every draw</source>
        <translation>Le rebattre après chaque tirage</translation>
    </message>
    <message>
        <source>Blunders, from a secret card</source>
        <translation>Bévues, par carte secrète</translation>
    </message>
    <message>
        <source>Solo: Galloper holds and plays the cards</source>
        <translation>Solo&#xa0;: Galloper garde et joue les cartes</translation>
    </message>
    <message>
        <source>Live cards</source>
        <translation>Cartes actives</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Court cards</source>
        <translation>Figures</translation>
    </message>
    <message>
        <source>Cards that a side may hold</source>
        <translation>Cartes qu&apos;un camp peut garder</translation>
    </message>
    <message>
        <source>Reshuffle the pack every turn</source>
        <translation>Rebattre le jeu à chaque tour</translation>
    </message>
    <message>
        <source>Immune within, in inches</source>
        <translation>Rayon à l&apos;abri, en pouces</translation>
    </message>
    <message>
        <source>A forced attack needs</source>
        <translation>Attaque forcée sur</translation>
    </message>
    <message>
        <source>A forced retreat needs</source>
        <translation>Recul forcé sur</translation>
    </message>
    <message>
        <source>Grades of general</source>
        <translation>Classes de généraux</translation>
    </message>
    <message>
        <source>Turn the top card</source>
        <translation>Retourner la carte du dessus</translation>
    </message>
    <message>
        <source>Roll, draw a few, and play one</source>
        <translation>Un jet, quelques cartes, une jouée</translation>
    </message>
    <message>
        <source>Deal a hand, then roll for the rest</source>
        <translation>Une main, puis un jet pour le reste</translation>
    </message>
    <message>
        <source>Pay for actions from a hidden hand</source>
        <translation>Payer les actions d&apos;une main cachée</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Pioches</translation>
    </message>
    <message>
        <source>One, shared</source>
        <translation>Une, commune</translation>
    </message>
    <message>
        <source>One for each side</source>
        <translation>Une par camp</translation>
    </message>
    <message>
        <source>One for each general</source>
        <translation>Une par général</translation>
    </message>
    <message>
        <source>Until a joker, or the last card</source>
        <translation>Jusqu&apos;au joker ou à la dernière carte</translation>
    </message>
    <message>
        <source>One go for each side</source>
        <translation>Une phase par camp</translation>
    </message>
    <message>
        <source>Sides take it in turns to draw</source>
        <translation>Les camps tirent à tour de rôle</translation>
    </message>
    <message>
        <source>Roll off for the first go</source>
        <translation>Jet d&apos;initiative</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Faces du dé</translation>
    </message>
    <message>
        <source>Its commander&apos;s</source>
        <translation>Du commandant</translation>
    </message>
    <message>
        <source>%1&apos;s command level</source>
        <translation>%1&#xa0;: niveau de commandement</translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation>Part des cartes distribuées, en&#xa0;%</translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation>Cartes en main au départ</translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation>Cartes en main au plus</translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation>Cartes tirées après un événement</translation>
    </message>
    <message>
        <source>A joker reshuffles only its own pile</source>
        <translation>Un joker ne fait rebattre que sa pioche</translation>
    </message>
    <message>
        <source>Jokers or stop cards needed to end the turn</source>
        <translation>Jokers ou cartes Stop pour finir le tour</translation>
    </message>
    <message>
        <source>Taming runs</source>
        <translation>Brider les séries</translation>
    </message>
    <message>
        <source>Cap a run at so many cards</source>
        <translation>Plafonner une série à tant de cartes</translation>
    </message>
    <message>
        <source>Diminish each card of a run, to a floor</source>
        <translation>Séries dégressives, jusqu&apos;à un plancher</translation>
    </message>
    <message>
        <source>Mark at</source>
        <translation>Signaler à</translation>
    </message>
    <message>
        <source>announce at</source>
        <translation>annoncer à</translation>
    </message>
    <message>
        <source>Runs are measured in</source>
        <translation>Séries mesurées en</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartes</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>activations</translation>
    </message>
    <message>
        <source>The command roll</source>
        <translation>Le jet de commandement</translation>
    </message>
    <message>
        <source>Each card needs a roll against the general&apos;s target</source>
        <translation>Chaque carte exige un jet contre le seuil du général</translation>
    </message>
    <message>
        <source>The unit&apos;s own general rolls</source>
        <translation>Le général de l&apos;unité fait le jet</translation>
    </message>
    <message>
        <source>A unit may act again, at a harder target</source>
        <translation>Une unité peut rejouer, à un seuil plus élevé</translation>
    </message>
    <message>
        <source>Activations a turn at most</source>
        <translation>Activations par tour au plus</translation>
    </message>
    <message>
        <source>Added to the target each time</source>
        <translation>Ajouté au seuil à chaque fois</translation>
    </message>
    <message>
        <source>A card is wasted once every unit has acted</source>
        <translation>Carte perdue si toutes les unités ont agi</translation>
    </message>
    <message>
        <source>Tactic cards: King, Queen and Jack</source>
        <translation>Cartes tactiques&#xa0;: roi, dame et valet</translation>
    </message>
    <message>
        <source>Tokens a side, each pulling an undrawn card</source>
        <translation>Jetons par camp, pour une carte non tirée</translation>
    </message>
    <message>
        <source>A unit with a general needs no card or roll</source>
        <translation>Ni carte ni jet pour une unité avec un général</translation>
    </message>
    <message>
        <source>Only units beyond the command radius roll</source>
        <translation>Jet seulement hors du rayon de commandement</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Ordres permanents</translation>
    </message>
    <message>
        <source>Delayed orders</source>
        <translation>Ordres différés</translation>
    </message>
    <message>
        <source>Sides at most</source>
        <translation>Camps au plus</translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once</source>
        <translation>La carte d&apos;une unité perdue sort aussitôt</translation>
    </message>
    <message>
        <source>Flag a unit that is idle for so many turns</source>
        <translation>Signaler une unité inactive depuis tant de tours</translation>
    </message>
    <message>
        <source>A side is exhausted on losing</source>
        <translation>Un camp est épuisé s&apos;il perd</translation>
    </message>
    <message>
        <source>Of its strength</source>
        <translation>De sa force</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>For the gallery</source>
        <translation>Pour la galerie</translation>
    </message>
    <message>
        <source>Designer</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>How it plays; left empty, Galloper says</source>
        <translation>Comment ça se joue&#xa0;; si vide, Galloper le dit</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Comment ça se joue</translation>
    </message>
    <message>
        <source>Stars
from</source>
        <translation>Étoiles
de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Added
to cards</source>
        <translation>Ajout
aux cartes</translation>
    </message>
    <message>
        <source>Low
copies</source>
        <translation>Cartes
basses</translation>
    </message>
    <message>
        <source>High
copies</source>
        <translation>Cartes
hautes</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>The designer&apos;s scales</source>
        <translation>Les échelles de l&apos;auteur</translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation>Tous les généraux se valent avec ces règles.</translation>
    </message>
    <message>
        <source>+ Add a grade</source>
        <translation>+ Ajouter une classe</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Classe %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>+ Add an action</source>
        <translation>+ Ajouter une action</translation>
    </message>
    <message>
        <source>New action</source>
        <translation>Nouvelle action</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Each joker</source>
        <translation>À chaque joker</translation>
    </message>
    <message>
        <source>A die a turn</source>
        <translation>Un dé par tour</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>Tombée de la nuit</translation>
    </message>
    <message>
        <source>Counter %1</source>
        <translation>Compteur %1</translation>
    </message>
    <message>
        <source>Bonus cards are shared out among the generals&apos; piles</source>
        <translation>Répartir les bonus entre les pioches des généraux</translation>
    </message>
    <message>
        <source>It has a last turn</source>
        <translation>Elle a un dernier tour</translation>
    </message>
    <message>
        <source>States that a unit can be in</source>
        <translation>États possibles d&apos;une unité</translation>
    </message>
    <message>
        <source>It moves</source>
        <translation>Il avance</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>D</source>
        <comment>as in D6</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>It is cleared</source>
        <translation>Il s&apos;efface</translation>
    </message>
    <message>
        <source>Cleared by hand</source>
        <translation>Effacé à la main</translation>
    </message>
    <message>
        <source>Cleared at the turn&apos;s end</source>
        <translation>Effacé à la fin du tour</translation>
    </message>
    <message>
        <source>+ Add a state, such as disordered</source>
        <translation>+ Ajouter un état, comme en désordre</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>État %1</translation>
    </message>
    <message>
        <source>Each command has its own pile and hand</source>
        <translation>Chaque corps a sa pioche et sa main</translation>
    </message>
    <message>
        <source>A roll so far under the level draws a third card</source>
        <translation>Un jet autant sous le niveau tire une troisième carte</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartes en main</translation>
    </message>
    <message>
        <source>A card is dealt to</source>
        <translation>Une carte est donnée à</translation>
    </message>
    <message>
        <source>Each unit</source>
        <translation>Chaque unité</translation>
    </message>
    <message>
        <source>Each command</source>
        <translation>Chaque corps</translation>
    </message>
    <message>
        <source>Jokers in the pack</source>
        <translation>Jokers dans le jeu</translation>
    </message>
    <message>
        <source>Aces are high</source>
        <translation>Les as sont forts</translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later</source>
        <translation>L&apos;appelé peut attendre, et interrompre plus tard</translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and picks who acts</source>
        <translation>Cartes secrètes, et chaque camp choisit qui agit</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Dés lancés</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Le dé</translation>
    </message>
    <message>
        <source>Activates</source>
        <translation>Active</translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation>Ajoute à un compteur</translation>
    </message>
    <message>
        <source>Keeps the go</source>
        <translation>Garde la main</translation>
    </message>
    <message>
        <source>Does nothing</source>
        <translation>Ne fait rien</translation>
    </message>
    <message>
        <source>+ Add a line</source>
        <translation>+ Ajouter une ligne</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Résultat %1</translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>What a unit may try</source>
        <translation>Ce qu&apos;une unité peut tenter</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>+ Add something to try</source>
        <translation>+ Ajouter une chose à tenter</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translation>Action %1</translation>
    </message>
    <message>
        <source>Space tries</source>
        <translation>Espace tente</translation>
    </message>
    <message>
        <source>Results, by how much the roll beats its target</source>
        <translation>Résultats, selon la marge du jet sur son seuil</translation>
    </message>
    <message>
        <source>+ Add a result</source>
        <translation>+ Ajouter un résultat</translation>
    </message>
    <message>
        <source>This total is a blunder</source>
        <translation>Ce total est une bévue</translation>
    </message>
    <message>
        <source>Sides of the blunder die</source>
        <translation>Faces du dé de bévue</translation>
    </message>
    <message>
        <source>+ Add a blunder</source>
        <translation>+ Ajouter une bévue</translation>
    </message>
    <message>
        <source>Average dice: 2, 3, 3, 4, 4, 5</source>
        <translation>Dés moyens&#xa0;: 2, 3, 3, 4, 4, 5</translation>
    </message>
    <message>
        <source>Each command rolls for itself</source>
        <translation>Chaque corps lance pour lui</translation>
    </message>
    <message>
        <source>The general adds a bonus by his grade</source>
        <translation>Le général ajoute un bonus selon sa classe</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>Surcoût</translation>
    </message>
    <message>
        <source>Dice may be added together, up to</source>
        <translation>Les dés peuvent s&apos;additionner, jusqu&apos;à</translation>
    </message>
    <message>
        <source>A go that was kept has fewer dice, by</source>
        <translation>Dés en moins pour une main gardée</translation>
    </message>
    <message>
        <source>Each commander rolls a die by his grade</source>
        <translation>Chaque commandant lance le dé de sa classe</translation>
    </message>
    <message>
        <source>Turning a card costs</source>
        <translation>Retourner une carte coûte</translation>
    </message>
    <message>
        <source>Each unit that acts on it costs</source>
        <translation>Chaque unité qui agit dessus coûte</translation>
    </message>
    <message>
        <source>Points come in rounds of at most</source>
        <translation>Les points viennent par tranches d&apos;au plus</translation>
    </message>
    <message>
        <source>The loser has the same points afterwards</source>
        <translation>Le perdant a ensuite les mêmes points</translation>
    </message>
    <message>
        <source>The test is</source>
        <translation>Le test est</translation>
    </message>
    <message>
        <source>The total of the dice</source>
        <translation>Le total des dés</translation>
    </message>
    <message>
        <source>Each die on its own</source>
        <translation>Chaque dé à part</translation>
    </message>
    <message>
        <source>A card from the side&apos;s pile</source>
        <translation>Une carte de la pioche du camp</translation>
    </message>
    <message>
        <source>It must be</source>
        <translation>Il faut</translation>
    </message>
    <message>
        <source>at or over</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>at or under</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Le seuil</translation>
    </message>
    <message>
        <source>its general&apos;s rating</source>
        <translation>la valeur de son général</translation>
    </message>
    <message>
        <source>the unit&apos;s target</source>
        <translation>le seuil de l&apos;unité</translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation>Dés ratés qui font un échec</translation>
    </message>
    <message>
        <source>A failure stops</source>
        <translation>Un échec arrête</translation>
    </message>
    <message>
        <source>Only that unit</source>
        <translation>Cette unité seule</translation>
    </message>
    <message>
        <source>Its command</source>
        <translation>Son corps</translation>
    </message>
    <message>
        <source>The whole side</source>
        <translation>Tout le camp</translation>
    </message>
    <message>
        <source>The commander&apos;s failure ends the side&apos;s go</source>
        <translation>L&apos;échec du commandant fait perdre la main</translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation>Fois où une unité peut agir par main</translation>
    </message>
    <message>
        <source>Each time is harder by</source>
        <translation>Chaque fois plus dur de</translation>
    </message>
    <message>
        <source>Harder by</source>
        <translation>Plus dur de</translation>
    </message>
    <message>
        <source>Each go is for</source>
        <translation>Chaque main est pour</translation>
    </message>
    <message>
        <source>A whole side</source>
        <translation>Tout un camp</translation>
    </message>
    <message>
        <source>One command</source>
        <translation>Un corps</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Une unité</translation>
    </message>
    <message>
        <source>All sides at once</source>
        <translation>Tous les camps à la fois</translation>
    </message>
    <message>
        <source>It counts as activating the units</source>
        <translation>Cela compte comme activation des unités</translation>
    </message>
    <message>
        <source>Take it in turns: a side, command or unit</source>
        <translation>À tour de rôle&#xa0;: camp, corps ou unité</translation>
    </message>
    <message>
        <source>Keep a hand: play one card, draw another</source>
        <translation>Garder une main&#xa0;: jouer une carte, en piocher une</translation>
    </message>
    <message>
        <source>Deal everyone a card, and call them in order</source>
        <translation>Donner une carte à chacun, et les appeler dans l&apos;ordre</translation>
    </message>
    <message>
        <source>Roll for points, and spend them</source>
        <translation>Lancer pour des points, et les dépenser</translation>
    </message>
    <message>
        <source>Roll a handful, and read each die</source>
        <translation>Lancer une poignée, et lire chaque dé</translation>
    </message>
    <message>
        <source>Both roll: the winner spends the difference</source>
        <translation>Les deux lancent&#xa0;: le gagnant dépense l&apos;écart</translation>
    </message>
    <message>
        <source>Test unit after unit, until one fails</source>
        <translation>Tester unité après unité, jusqu&apos;à l&apos;échec</translation>
    </message>
    <message>
        <source>How units are activated</source>
        <translation>Comment les unités sont activées</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Sides of
his die</source>
        <translation>Faces de
son dé</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>It can be spent on</source>
        <translation>Se dépense pour</translation>
    </message>
    <message>
        <source>Which gives</source>
        <translation>Ce qui donne</translation>
    </message>
    <message>
        <source>What its name says</source>
        <translation>Ce que dit son nom</translation>
    </message>
    <message>
        <source>One more activation</source>
        <translation>Une activation de plus</translation>
    </message>
    <message>
        <source>An undrawn card, now</source>
        <translation>Une carte non tirée, aussitôt</translation>
    </message>
    <message>
        <source>A drawn card again</source>
        <translation>Rejouer une carte tirée</translation>
    </message>
    <message>
        <source>A unit, after the end card</source>
        <translation>Une unité, après la carte de fin</translation>
    </message>
    <message>
        <source>+ Add something to spend it on</source>
        <translation>+ Ajouter une dépense</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Each step makes a unit&apos;s tests harder by</source>
        <translation>Chaque cran durcit les tests de l&apos;unité de</translation>
    </message>
    <message>
        <source>A test that is passed takes a step off</source>
        <translation>Un test réussi retire un cran</translation>
    </message>
    <message>
        <source>At its limit it makes a kept token called</source>
        <translation>À sa limite, il donne un jeton nommé</translation>
    </message>
    <message>
        <source>So many of its cards in a row draw a chance card</source>
        <translation>Autant de ses cartes de suite tirent un aléa</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <translation>À qui il est</translation>
    </message>
    <message>
        <source>One for the battle</source>
        <translation>Un pour la bataille</translation>
    </message>
    <message>
        <source>One for each command</source>
        <translation>Un par corps</translation>
    </message>
    <message>
        <source>One for each unit</source>
        <translation>Un par unité</translation>
    </message>
    <message>
        <source>By a card or a roll</source>
        <translation>Par une carte ou un jet</translation>
    </message>
    <message>
        <source>It starts again</source>
        <translation>Il repart</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Each go</source>
        <translation>À chaque main</translation>
    </message>
    <message>
        <source>Each phase</source>
        <translation>À chaque phase</translation>
    </message>
    <message>
        <source>+ Add a counter, such as nightfall, pins or flags</source>
        <translation>+ Ajouter un compteur&#xa0;: nuit, clouages, drapeaux…</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>Cette phase</translation>
    </message>
    <message>
        <source>The phase&apos;s name</source>
        <translation>Nom de la phase</translation>
    </message>
    <message>
        <source>A reminder, shown as it is played</source>
        <translation>Un rappel, affiché quand on la joue</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>The sides share each phase</source>
        <translation>Les camps partagent chaque phase</translation>
    </message>
    <message>
        <source>One side plays them all, then the next</source>
        <translation>Un camp les joue toutes, puis le suivant</translation>
    </message>
    <message>
        <source>Units may act again</source>
        <translation>Les unités peuvent agir de nouveau</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>À chaque phase</translation>
    </message>
    <message>
        <source>In the next turn</source>
        <translation>Au tour suivant</translation>
    </message>
    <message>
        <source>Each turn is started by</source>
        <translation>Chaque tour est ouvert par</translation>
    </message>
    <message>
        <source>The same side</source>
        <translation>Le même camp</translation>
    </message>
    <message>
        <source>The sides by turns</source>
        <translation>Les camps à tour de rôle</translation>
    </message>
    <message>
        <source>Whoever finished first</source>
        <translation>Celui qui a fini le premier</translation>
    </message>
    <message>
        <source>The winner of a roll</source>
        <translation>Le gagnant d&apos;un jet</translation>
    </message>
    <message>
        <source>A commander&apos;s grade</source>
        <translation>La classe d&apos;un commandant</translation>
    </message>
    <message>
        <source>Makes no difference</source>
        <translation>Ne change rien</translation>
    </message>
    <message>
        <source>Gives him his own die</source>
        <translation>Lui donne son propre dé</translation>
    </message>
    <message>
        <source>Gives him a bonus</source>
        <translation>Lui donne un bonus</translation>
    </message>
    <message>
        <source>The winner chooses who goes first</source>
        <translation>Le gagnant choisit qui commence</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Alertes</translation>
    </message>
    <message>
        <source>Warn of long runs or waits</source>
        <translation>Signaler les longues séries ou attentes</translation>
    </message>
    <message>
        <source>goes waited</source>
        <translation>mains d&apos;attente</translation>
    </message>
    <message>
        <source>activations in 3 goes</source>
        <translation>activations en 3 mains</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Orders and pins</source>
        <translation>Ordres et clouages</translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts</source>
        <translation>Une unité gênée doit tester avant d&apos;agir</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Tout type</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Ce que cela veut dire</translation>
    </message>
    <message>
        <source>May be
kept</source>
        <translation>Peut
rester</translation>
    </message>
    <message>
        <source>Out of
turn</source>
        <translation>Hors
tour</translation>
    </message>
    <message>
        <source>+ Add an order to choose when a card comes up</source>
        <translation>+ Ajouter un ordre à choisir quand une carte sort</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Ordre %1</translation>
    </message>
    <message>
        <source>+ Add a modifier, such as distance</source>
        <translation>+ Ajouter un modificateur, comme la distance</translation>
    </message>
    <message>
        <source>Modifier %1</source>
        <translation>Modificateur %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Units of type</source>
        <translation>Unités de type</translation>
    </message>
    <message>
        <source>Name, quality or tag</source>
        <translation>Nom, qualité ou étiquette</translation>
    </message>
    <message>
        <source>any</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>+ Add targets for some units; the first row that fits counts</source>
        <translation>+ Seuils pour certaines unités&#xa0;; la première ligne qui convient compte</translation>
    </message>
    <message>
        <source>It lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Or until every unit has acted once</source>
        <translation>Ou jusqu&apos;à ce que chaque unité ait agi une fois</translation>
    </message>
    <message>
        <source>From here down, the settings hold in every phase.</source>
        <translation>À partir d&apos;ici, les réglages valent dans chaque phase.</translation>
    </message>
    <message>
        <source>A unit acts only once, until it is fresh again</source>
        <translation>Une unité n&apos;agit qu&apos;une fois, jusqu&apos;à être de nouveau fraîche</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Tous les camps</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>%1 seulement</translation>
    </message>
    <message>
        <source>It is played by</source>
        <translation>Jouée par</translation>
    </message>
    <message>
        <source>Each side&apos;s board</source>
        <translation>Plateau de chaque camp</translation>
    </message>
    <message>
        <source>The pile is dice in a bag</source>
        <translation>La pioche est un sac de dés</translation>
    </message>
    <message>
        <source>Several units may act as one group</source>
        <translation>Des unités peuvent agir en groupe</translation>
    </message>
    <message>
        <source>A group may be of any size</source>
        <translation>Groupes de toute taille</translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation>Unités par groupe au plus</translation>
    </message>
    <message>
        <source>The initiative: its holder says who acts next</source>
        <translation>Initiative&#xa0;: son détenteur dit qui agit</translation>
    </message>
    <message>
        <source>Numbers that differ by side</source>
        <translation>Valeurs propres à un camp</translation>
    </message>
    <message>
        <source>Such a die is called</source>
        <translation>Un tel dé s&apos;appelle</translation>
    </message>
    <message>
        <source>+ Add a name for some faces</source>
        <translation>+ Ajouter un nom pour des faces</translation>
    </message>
    <message>
        <source>Units have none</source>
        <translation>Les unités n&apos;en ont pas</translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation>Dés dans la réserve</translation>
    </message>
    <message>
        <source>But no more than one for each unit</source>
        <translation>Mais pas plus d&apos;un par unité</translation>
    </message>
    <message>
        <source>A die must show</source>
        <translation>Un dé doit donner</translation>
    </message>
    <message>
        <source>The target or more</source>
        <translation>Le seuil ou plus</translation>
    </message>
    <message>
        <source>The target or less</source>
        <translation>Le seuil ou moins</translation>
    </message>
    <message>
        <source>A unit&apos;s own target is called</source>
        <translation>Nom du seuil d&apos;une unité</translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act later</source>
        <translation>Une unité peut attendre avec son dé</translation>
    </message>
    <message>
        <source>Roll a pool, and place its dice</source>
        <translation>Lancer une réserve et placer ses dés</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un plateau</translation>
    </message>
    <message>
        <source>Dice in a bag</source>
        <translation>Dés dans un sac</translation>
    </message>
    <message>
        <source>Each unit acts once</source>
        <translation>Chaque unité agit une fois</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>A roll for the first go</source>
        <translation>Un jet pour commencer</translation>
    </message>
    <message>
        <source>The sides start by turns</source>
        <translation>On commence à tour de rôle</translation>
    </message>
    <message>
        <source>The first to finish starts</source>
        <translation>Le premier à finir commence</translation>
    </message>
    <message>
        <source>A roll each turn</source>
        <translation>Un jet à chaque tour</translation>
    </message>
    <message>
        <source>One side plays every phase</source>
        <translation>Un camp joue toutes les phases</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>L&apos;initiative</translation>
    </message>
    <message>
        <source>Runs capped at %1</source>
        <translation>Séries plafonnées à %1</translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation>Les séries diminuent</translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation>Agir de nouveau</translation>
    </message>
    <message>
        <source>Units with a general</source>
        <translation>Unités avec un général</translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation>Rayon de commandement</translation>
    </message>
    <message>
        <source>A choice of orders</source>
        <translation>Un choix d&apos;ordres</translation>
    </message>
    <message>
        <source>A morale test</source>
        <translation>Un test de moral</translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation>Cartes tactiques</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>A countdown</source>
        <translation>Un compte à rebours</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Bévues</translation>
    </message>
    <message>
        <source>Lost units leave the pile</source>
        <translation>Les unités perdues quittent la pioche</translation>
    </message>
    <message>
        <source>Idle units are flagged</source>
        <translation>Unités inactives signalées</translation>
    </message>
    <message>
        <source>Exhaustion at %1/%2</source>
        <translation>Épuisement à %1/%2</translation>
    </message>
    <message>
        <source>Turn %1 is the last</source>
        <translation>Le tour %1 est le dernier</translation>
    </message>
    <message>
        <source>%1 sides at most</source>
        <translation>%1 camps au plus</translation>
    </message>
    <message>
        <source>%1 has its own numbers</source>
        <translation>%1 a ses propres valeurs</translation>
    </message>
    <message>
        <source>Who goes next</source>
        <translation>Qui joue ensuite</translation>
    </message>
    <message>
        <source>Generals and orders</source>
        <translation>Généraux et ordres</translation>
    </message>
    <message>
        <source>Luck and friction</source>
        <translation>Chance et friction</translation>
    </message>
    <message>
        <source>Losses and counters</source>
        <translation>Pertes et compteurs</translation>
    </message>
    <message>
        <source>The battle and its sides</source>
        <translation>La bataille et ses camps</translation>
    </message>
    <message>
        <source>Nothing is switched on</source>
        <translation>Rien n&apos;est activé</translation>
    </message>
    <message>
        <source>Has its own</source>
        <translation>Réglage propre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>+ Add a number for one side</source>
        <translation>+ Ajouter une valeur pour un camp</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Son effet</translation>
    </message>
    <message>
        <source>Dice
bought</source>
        <translation>Dés
achetés</translation>
    </message>
    <message>
        <source>+ Add an ability to place dice on</source>
        <translation>+ Ajouter une capacité où placer des dés</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>Capacité %1</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Once, if clicked</source>
        <translation>Une fois, sur clic</translation>
    </message>
    <message>
        <source>For each click</source>
        <translation>Par clic</translation>
    </message>
    <message>
        <source>For each loss</source>
        <translation>Par perte</translation>
    </message>
    <message>
        <source>Each side has one go a turn: no dice keep the go or end the turn</source>
        <translation>Chaque camp joue une fois par tour : aucun dé ne garde la main ni ne finit le tour</translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to go again</source>
        <translation>Dés qui gardent la main requis pour rejouer</translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to end the turn</source>
        <translation>Dés qui gardent la main requis pour finir le tour</translation>
    </message>
    <message>
        <source>Opponent
sets it if</source>
        <translation>L&apos;adversaire
l&apos;applique si</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>the opponent sets a modifier</comment>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>General far</source>
        <translation>Général loin</translation>
    </message>
    <message>
        <source>General near</source>
        <translation>Général proche</translation>
    </message>
    <message>
        <source>Enemy near</source>
        <translation>Ennemi proche</translation>
    </message>
    <message>
        <source>Opponent&apos;s
moves</source>
        <translation>Mouv. de
l&apos;adversaire</translation>
    </message>
</context>
<context>
    <name>galloper::SetupPage</name>
    <message>
        <source>As the lists suggest</source>
        <translation>D&apos;après les listes</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antique et médiéval</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Poudre noire</translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation>Colonial</translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation>Vingtième siècle</translation>
    </message>
    <message>
        <source>1. How are turns taken?</source>
        <translation>1. Comment joue-t-on&#xa0;?</translation>
    </message>
    <message>
        <source>+ Add a side</source>
        <translation>+ Ajouter un camp</translation>
    </message>
    <message>
        <source>− Remove a side</source>
        <translation>− Retirer un camp</translation>
    </message>
    <message>
        <source>2. Who is fighting?</source>
        <translation>2. Qui se bat&#xa0;?</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>House rules, if you like</source>
        <translation>Règles maison, au choix</translation>
    </message>
    <message>
        <source>The battle&apos;s name</source>
        <translation>Nom de la bataille</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Commencer la bataille</translation>
    </message>
    <message>
        <source>‹ Your battles</source>
        <translation>‹ Vos batailles</translation>
    </message>
    <message>
        <source>Battle of %1</source>
        <translation>Bataille du %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Find rules by the name of a game</source>
        <translation>Chercher des règles par le nom d&apos;un jeu</translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation>Chercher des règles</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pique et mousquet</translation>
    </message>
    <message>
        <source>It picks the units&apos; symbols, the chance deck, and how the opponent fights.</source>
        <translation>Elle choisit les symboles des unités, le paquet d&apos;aléas et la façon de combattre de l&apos;adversaire.</translation>
    </message>
    <message>
        <source>%1 against %2, battle %3</source>
        <translation>%1 contre %2, bataille %3</translation>
    </message>
    <message>
        <source>The battlefield needs mending. Edit it, to see where.</source>
        <translation>Le champ de bataille a un défaut. Modifiez-le pour voir où.</translation>
    </message>
</context>
<context>
    <name>galloper::SideBox</name>
    <message>
        <source>%1+ on a D%2</source>
        <translation>%1+ sur un D%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>activations a turn</source>
        <translation>activations par tour</translation>
    </message>
    <message>
        <source>Paste or drop an army list here, or click</source>
        <translation>Collez ou déposez une liste d&apos;armée ici, ou cliquez</translation>
    </message>
    <message>
        <source>+ Add a command</source>
        <translation>+ Ajouter un corps</translation>
    </message>
    <message>
        <source>%1&apos;s army</source>
        <translation>Armée (%1)</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>Cliquez pour renommer</translation>
    </message>
    <message>
        <source>Name the army</source>
        <translation>Nommer l&apos;armée</translation>
    </message>
    <message>
        <source>Army…</source>
        <translation>Armée…</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>force %1</translation>
    </message>
    <message>
        <source>Cards in the deck, from the next shuffle</source>
        <translation>Cartes du paquet, dès le prochain mélange</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartes du paquet</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Corps %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s)</source>
        <translation>
            <numerusform>%1 sur %n unité</numerusform>
            <numerusform>%1 sur %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1 of %2</source>
        <translation>force %1 sur %2</translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation>Couleurs…</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Nom du joueur</translation>
    </message>
    <message>
        <source>Who plays it, for the table and the report</source>
        <translation>Qui le joue, pour la table et le rapport</translation>
    </message>
    <message>
        <source>%1&apos;s player</source>
        <translation>%1&#xa0;: joueur</translation>
    </message>
    <message>
        <source>Troops that you have not seen yet are left out.</source>
        <translation>Les troupes que vous n&apos;avez pas encore vues sont omises.</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>Les montrer quand même</translation>
    </message>
</context>
<context>
    <name>galloper::SideSetup</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation>Couleurs…</translation>
    </message>
    <message>
        <source>%1: type a name</source>
        <translation>%1&#xa0;: tapez un nom</translation>
    </message>
    <message>
        <source>%1&apos;s units</source>
        <translation>Unités (%1)</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Saved, or a file…</source>
        <translation>Enregistrée, ou fichier…</translation>
    </message>
    <message>
        <source>Or just a number of units</source>
        <translation>Ou juste un nombre d&apos;unités</translation>
    </message>
    <message>
        <source>Correct it…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>D&apos;un fichier…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Importer une liste d&apos;armée</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Saisir une liste…</translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation>Une armée d&apos;exemple</translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation>Combat seul</translation>
    </message>
    <message>
        <source>%1&apos;s ally</source>
        <translation>Allié de %1</translation>
    </message>
    <message>
        <source>Allied with %1</source>
        <translation>Allié à %1</translation>
    </message>
    <message>
        <source>Galloper commands this side</source>
        <translation>Galloper commande ce camp</translation>
    </message>
    <message>
        <source>In reserve: %1</source>
        <translation>En réserve&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more type(s) assumed</source>
        <translation>
            <numerusform>%n autre type supposé</numerusform>
            <numerusform>%n autres types supposés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::Stage</name>
    <message>
        <source>The deck</source>
        <translation>Le paquet</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Worth nothing</source>
        <translation>Ne vaut rien</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>Vaut %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation>sur %1+</translation>
    </message>
    <message>
        <source>Chance: %1</source>
        <translation>Aléas&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>galloper::StickTable</name>
    <message numerus="yes">
        <source>%1&apos;s sticks: %n point(s)</source>
        <translation>
            <numerusform>Bâtonnets (%1)&#xa0;: %n point</numerusform>
            <numerusform>Bâtonnets (%1)&#xa0;: %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::StudiesView</name>
    <message>
        <source>Cancel (%1%)</source>
        <translation>Annuler (%1&#xa0;%)</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation>Tous les généraux se valent avec ces règles.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Long runs</source>
        <translation>Longues séries</translation>
    </message>
    <message>
        <source>These rules have no numbered cards whose values and copies could be changed.</source>
        <translation>Ces règles n&apos;ont pas de cartes numérotées dont changer les valeurs et les exemplaires.</translation>
    </message>
    <message>
        <source>The decks of about this size that come nearest, with the fewest long runs.</source>
        <translation>Les paquets de taille voisine les plus proches du but, avec le moins de longues séries.</translation>
    </message>
    <message>
        <source>%1 to 1, with a run of %2 cards or more in %3 of turns</source>
        <translation>%1 contre 1, avec une série de %2 cartes ou plus dans %3 des tours</translation>
    </message>
    <message>
        <source>Open in the workshop</source>
        <translation>Ouvrir dans l&apos;atelier</translation>
    </message>
    <message>
        <source>Use in this battle</source>
        <translation>Utiliser dans cette bataille</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimation</translation>
    </message>
    <message>
        <source>Twenty turns, dealt apart from your battle.</source>
        <translation>Vingt tours, tirés à l&apos;écart de votre bataille.</translation>
    </message>
    <message>
        <source>Activations, %1</source>
        <translation>Activations, %1</translation>
    </message>
    <message>
        <source>Activations a turn, %1, exactly.</source>
        <translation>Activations par tour, %1, valeurs exactes.</translation>
    </message>
    <message>
        <source>Activations a turn, %1, estimated.</source>
        <translation>Activations par tour, %1, valeurs estimées.</translation>
    </message>
    <message>
        <source>Activations a turn: %1 %2, %3 %4</source>
        <translation>Activations par tour&#xa0;: %1 %2, %3 %4</translation>
    </message>
</context>
<context>
    <name>galloper::StudyPage</name>
    <message>
        <source>Campaigns under each rule</source>
        <translation>Campagnes par règle</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>Les résultats</translation>
    </message>
    <message>
        <source>Which cure works?</source>
        <translation>Quel remède fonctionne&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play them</source>
        <translation>Les jouer</translation>
    </message>
    <message>
        <source>%1% played</source>
        <translation>%1&#xa0;% jouées</translation>
    </message>
    <message>
        <source>Each line is one standard error either way</source>
        <translation>Chaque trait couvre une erreur type de part et d&apos;autre</translation>
    </message>
    <message>
        <source>A beaten islander must cross the sea again, and the designer offered three cures. Here the computer plays both sides, on this campaign&apos;s map and with its numbers.</source>
        <translation>Un insulaire battu doit retraverser la mer, et l&apos;auteur proposait trois remèdes. Ici l&apos;ordinateur joue les deux camps, sur la carte de cette campagne et avec ses nombres.</translation>
    </message>
    <message>
        <source>The share of wins for %1</source>
        <translation>La part des victoires pour %1</translation>
    </message>
</context>
<context>
    <name>galloper::TableForm</name>
    <message>
        <source>+ Add a row</source>
        <translation>+ Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Coller un tableau</translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation>D&apos;un classeur…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>galloper::TablePage</name>
    <message>
        <source>&amp;Next card</source>
        <translation>Carte &amp;suivante</translation>
    </message>
    <message>
        <source>Roll &amp;dice…</source>
        <translation>Lancer des &amp;dés…</translation>
    </message>
    <message>
        <source>&amp;Find a unit</source>
        <translation>C&amp;hercher une unité</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Ajouter une note…</translation>
    </message>
    <message>
        <source>Paste a photo</source>
        <translation>Coller une photo</translation>
    </message>
    <message>
        <source>Note for next &amp;time…</source>
        <translation>&amp;Note pour la prochaine fois…</translation>
    </message>
    <message>
        <source>I turn real &amp;cards</source>
        <translation>Je tire de vraies &amp;cartes</translation>
    </message>
    <message>
        <source>I roll real d&amp;ice</source>
        <translation>Je lance de &amp;vrais dés</translation>
    </message>
    <message>
        <source>&amp;Keep turning until somebody may act</source>
        <translation>Retourner &amp;jusqu&apos;à ce qu&apos;un camp puisse agir</translation>
    </message>
    <message>
        <source>Show &amp;hands at once (solo play)</source>
        <translation>&amp;Montrer les mains d&apos;emblée (solo)</translation>
    </message>
    <message>
        <source>&amp;End the turn</source>
        <translation>&amp;Finir le tour</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminer la bataille…</translation>
    </message>
    <message>
        <source>Gather and &amp;reshuffle</source>
        <translation>&amp;Ramasser et rebattre</translation>
    </message>
    <message>
        <source>Shuffle the &amp;undrawn cards</source>
        <translation>Battre les cartes non t&amp;irées</translation>
    </message>
    <message>
        <source>Di&amp;scard a card</source>
        <translation>Défa&amp;usser une carte</translation>
    </message>
    <message>
        <source>S&amp;pend a token</source>
        <translation>Dé&amp;penser un jeton</translation>
    </message>
    <message>
        <source>Dra&amp;w a chance card</source>
        <translation>&amp;Tirer une carte aléa</translation>
    </message>
    <message>
        <source>&amp;Match a real chance card</source>
        <translation>Saisir une vraie carte &amp;aléa</translation>
    </message>
    <message>
        <source>The card that is showing</source>
        <translation>La carte visible</translation>
    </message>
    <message>
        <source>The top card of the pile</source>
        <translation>La carte du dessus de la pioche</translation>
    </message>
    <message>
        <source>No token can be spent now</source>
        <translation>Aucun jeton ne peut être dépensé maintenant</translation>
    </message>
    <message>
        <source>Commanders and &amp;rosters</source>
        <translation>Commandants et &amp;effectifs</translation>
    </message>
    <message>
        <source>&amp;Odds of the next card</source>
        <translation>P&amp;robabilités de la carte suivante</translation>
    </message>
    <message>
        <source>A &amp;display for the room</source>
        <translation>Un écran pour la &amp;salle</translation>
    </message>
    <message>
        <source>Looking back: card %1 of %2. Page Up and Page Down step through them.</source>
        <translation>Retour en arrière&#xa0;: carte %1 sur %2. Page préc. et Page suiv. les font défiler.</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Revenir au présent</translation>
    </message>
    <message numerus="yes">
        <source>(%n more)</source>
        <translation>
            <numerusform>(%n autre)</numerusform>
            <numerusform>(%n autres)</numerusform>
        </translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Votre note&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>A note for next time</source>
        <translation>Une note pour la prochaine fois</translation>
    </message>
    <message>
        <source>Shown whenever this battle is opened. Empty it to remove it.</source>
        <translation>Affichée à chaque ouverture de cette bataille. Videz-la pour la supprimer.</translation>
    </message>
    <message>
        <source>Black still has two units to move</source>
        <translation>Noir a encore deux unités à déplacer</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Garder la note</translation>
    </message>
    <message>
        <source>The &amp;cards</source>
        <translation>Les &amp;cartes</translation>
    </message>
    <message>
        <source>&amp;Real cards and dice</source>
        <translation>&amp;Vraies cartes et vrais dés</translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation>Saisir le jet retourne la carte suivante</translation>
    </message>
    <message>
        <source>N&amp;otes, photos and dice</source>
        <translation>N&amp;otes, photos et dés</translation>
    </message>
    <message>
        <source>Ho&amp;use rules…</source>
        <translation>Règles &amp;maison…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Or drop one here, or paste one</source>
        <translation>Ou déposez-en une ici, ou collez-la</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>End the &amp;phase</source>
        <translation>Finir la p&amp;hase</translation>
    </message>
    <message>
        <source>End the phase</source>
        <translation>Finir la phase</translation>
    </message>
    <message>
        <source>The opponent…</source>
        <translation>L&apos;adversaire…</translation>
    </message>
    <message>
        <source>Ask the dice…</source>
        <translation>Interroger les dés…</translation>
    </message>
    <message>
        <source>The briefing…</source>
        <translation>Le briefing…</translation>
    </message>
    <message>
        <source>Playing alone? Galloper can command the enemy.</source>
        <translation>Vous jouez seul&#xa0;? Galloper peut commander l&apos;ennemi.</translation>
    </message>
    <message>
        <source>Try a solo battle</source>
        <translation>Essayer en solo</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Galloper still rolls for reinforcements</source>
        <translation>Galloper lance toujours pour les renforts</translation>
    </message>
    <message>
        <source>Show a &amp;battlefield</source>
        <translation>Afficher un champ de &amp;bataille</translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation>Modifier le champ de bataille…</translation>
    </message>
    <message>
        <source>&amp;Move troops by keys</source>
        <translation>Déplacer les troupes au cla&amp;vier</translation>
    </message>
</context>
<context>
    <name>galloper::TopBar</name>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banc d&apos;essai</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Prélude</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>Le nom de la partie</translation>
    </message>
    <message>
        <source>Click to rename the game</source>
        <translation>Cliquez pour renommer la partie</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
</context>
<context>
    <name>galloper::Trial</name>
    <message>
        <source>Trial deal</source>
        <translation>Donne d&apos;essai</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%1 en %2&#xa0;: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s) for %1</source>
        <translation>
            <numerusform>%n activation pour %1</numerusform>
            <numerusform>%n activations pour %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns under these rules are so long that one is likely never to end. Make the end of a turn easier to reach.</source>
        <translation>Avec ces règles, les tours sont si longs que l&apos;un risque de ne jamais finir. Rendez la fin du tour plus facile.</translation>
    </message>
    <message>
        <source>Activations a turn: %1.</source>
        <translation>Activations par tour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the start of a long turn</source>
        <translation>le début d&apos;un long tour</translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>En %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>galloper::UnitList</name>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove from the muster</source>
        <translation>Retirer de l&apos;armée</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>Déplacer vers&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>galloper::UnitModel</name>
    <message>
        <source>Drag to move it, or double-click to change it</source>
        <translation>Glissez pour la déplacer, double-cliquez pour la modifier</translation>
    </message>
</context>
<context>
    <name>galloper::UnitSlip</name>
    <message>
        <source>States</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Another state…</source>
        <translation>Un autre état…</translation>
    </message>
    <message>
        <source>Give an order…</source>
        <translation>Donner un ordre…</translation>
    </message>
    <message>
        <source>A bigger loss, or one in an earlier turn…</source>
        <translation>Une perte plus lourde, ou à un tour précédent…</translation>
    </message>
    <message>
        <source>Change the unit…</source>
        <translation>Modifier l&apos;unité…</translation>
    </message>
    <message>
        <source>Section of the table</source>
        <translation>Secteur</translation>
    </message>
</context>
<context>
    <name>galloper::Viewer</name>
    <message>
        <source>You are looking back. Go back to the present to play on.</source>
        <translation>Vous regardez en arrière. Revenez au présent pour continuer à jouer.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>galloper::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>Une partie est en cours</translation>
    </message>
</context>
<context>
    <name>galloper::WorkshopPage</name>
    <message>
        <source>Galloper rule sets (*%1 *.json);;All files (*)</source>
        <translation>Règles Galloper (*%1 *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import a rule set</source>
        <translation>Importer une règle</translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation>%1, règles maison</translation>
    </message>
    <message>
        <source>Based on: %1</source>
        <translation>D&apos;après&#xa0;: %1</translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation>En clair</translation>
    </message>
    <message>
        <source>The rule set&apos;s name</source>
        <translation>Le nom de la règle</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Use in this battle…</source>
        <translation>Utiliser dans la bataille…</translation>
    </message>
    <message>
        <source>‹ Gallery</source>
        <translation>‹ Galerie</translation>
    </message>
    <message>
        <source>Keep this version…</source>
        <translation>Garder cette version…</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend, marked in yellow</source>
        <translation>
            <numerusform>%n point à corriger, en jaune</numerusform>
            <numerusform>%n points à corriger, en jaune</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Garder cette version</translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation>Son nom dans votre bibliothèque</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>%1 was imported, but needs mending. %2</source>
        <translation>La règle %1 a été importée, mais reste à corriger. %2</translation>
    </message>
    <message>
        <source>Export the rule set</source>
        <translation>Exporter la règle</translation>
    </message>
    <message>
        <source>Delete this rule set?</source>
        <translation>Supprimer cette règle&#xa0;?</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>+ Add a phase</source>
        <translation>+ Ajouter une phase</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept among your own rules.</source>
        <translation>«&#xa0;%1&#xa0;» est gardé parmi vos règles.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin. Battles that use it keep their own copy.</source>
        <translation>«&#xa0;%1&#xa0;» ira dans la corbeille de votre ordinateur. Les batailles qui l’utilisent gardent leur propre copie.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>The bag</source>
        <translation>Le sac</translation>
    </message>
    <message>
        <source>After Bob Cordery&apos;s pack</source>
        <translation>D&apos;après le paquet de Bob Cordery</translation>
    </message>
    <message>
        <source>A card for every unit and no roll, like drawing order dice from a bag. Every unit acts once a turn, in an order that nobody knows.</source>
        <translation>Une carte par unité et aucun jet, comme des dés d&apos;ordre tirés d&apos;un sac. Chaque unité agit une fois par tour, dans un ordre que nul ne connaît.</translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation>Colonial</translation>
    </message>
    <message>
        <source>Command blunder</source>
        <translation>Bévue du commandement</translation>
    </message>
    <message>
        <source>The enemy gives one of your units its next order.</source>
        <translation>L&apos;ennemi donne son prochain ordre à l&apos;une de vos unités.</translation>
    </message>
    <message>
        <source>Dust storm</source>
        <translation>Tempête de sable</translation>
    </message>
    <message>
        <source>All ranges are halved.</source>
        <translation>Toutes les portées sont divisées par deux.</translation>
    </message>
    <message>
        <source>Noonday heat</source>
        <translation>Chaleur de midi</translation>
    </message>
    <message>
        <source>Units on foot move at half speed.</source>
        <translation>Les unités à pied se déplacent à demi-vitesse.</translation>
    </message>
    <message>
        <source>The river is up</source>
        <translation>Rivière en crue</translation>
    </message>
    <message>
        <source>Fords cannot be crossed.</source>
        <translation>Les gués sont infranchissables.</translation>
    </message>
    <message>
        <source>Dust on the horizon</source>
        <translation>Poussière à l&apos;horizon</translation>
    </message>
    <message>
        <source>A waiting unit comes on now.</source>
        <translation>Une unité en attente entre en jeu maintenant.</translation>
    </message>
    <message>
        <source>A local guide</source>
        <translation>Un guide local</translation>
    </message>
    <message>
        <source>One unit crosses rough ground at full speed.</source>
        <translation>Une unité traverse le terrain difficile à pleine vitesse.</translation>
    </message>
    <message>
        <source>Stand fast</source>
        <translation>Tenez bon</translation>
    </message>
    <message>
        <source>One unit ignores a retreat.</source>
        <translation>Une unité ignore un recul.</translation>
    </message>
    <message>
        <source>Jammed</source>
        <translation>Enrayement</translation>
    </message>
    <message>
        <source>One gun or machine gun may not fire.</source>
        <translation>Un canon ou une mitrailleuse ne peut pas tirer.</translation>
    </message>
    <message>
        <source>The baggage stampedes</source>
        <translation>Panique aux bagages</translation>
    </message>
    <message>
        <source>Your pack animals bolt one move in a random direction.</source>
        <translation>Vos bêtes de somme détalent d&apos;un mouvement dans une direction aléatoire.</translation>
    </message>
    <message>
        <source>Dry wells</source>
        <translation>Puits à sec</translation>
    </message>
    <message>
        <source>All your morale tests are one worse.</source>
        <translation>Tous vos tests de moral ont un malus de 1.</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Poudre noire</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Trombes d&apos;eau</translation>
    </message>
    <message>
        <source>All musketry is at half effect.</source>
        <translation>Toute la mousqueterie est à demi-effet.</translation>
    </message>
    <message>
        <source>Drifting smoke</source>
        <translation>Nappes de fumée</translation>
    </message>
    <message>
        <source>Nobody can see further than one infantry move.</source>
        <translation>Nul ne voit plus loin qu&apos;un mouvement d&apos;infanterie.</translation>
    </message>
    <message>
        <source>Heavy going</source>
        <translation>Terrain lourd</translation>
    </message>
    <message>
        <source>Guns and wagons move at half speed.</source>
        <translation>Canons et chariots se déplacent à demi-vitesse.</translation>
    </message>
    <message>
        <source>To the sound of the guns</source>
        <translation>Marcher au canon</translation>
    </message>
    <message>
        <source>Fresh limbers</source>
        <translation>Caissons pleins</translation>
    </message>
    <message>
        <source>One battery may fire twice in one go.</source>
        <translation>Une batterie peut tirer deux fois dans la même phase.</translation>
    </message>
    <message>
        <source>The drums strike up</source>
        <translation>Les tambours battent</translation>
    </message>
    <message>
        <source>Re-roll one morale test.</source>
        <translation>Relancez un test de moral.</translation>
    </message>
    <message>
        <source>Courier unhorsed</source>
        <translation>Estafette désarçonnée</translation>
    </message>
    <message>
        <source>The command furthest from its commander may not advance.</source>
        <translation>Le corps le plus éloigné de son commandant ne peut pas avancer.</translation>
    </message>
    <message>
        <source>Headstrong squadrons</source>
        <translation>Escadrons impétueux</translation>
    </message>
    <message>
        <source>Your cavalry nearest the enemy must move towards him.</source>
        <translation>Votre cavalerie la plus proche de l&apos;ennemi doit avancer vers lui.</translation>
    </message>
    <message>
        <source>Cartridges run low</source>
        <translation>À court de cartouches</translation>
    </message>
    <message>
        <source>One infantry unit that has fired does so at half effect from now on.</source>
        <translation>Une unité d&apos;infanterie qui a déjà tiré tire désormais à demi-effet.</translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation>Vingtième siècle</translation>
    </message>
    <message>
        <source>Low cloud</source>
        <translation>Plafond bas</translation>
    </message>
    <message>
        <source>No aircraft may fly.</source>
        <translation>Aucun avion ne peut voler.</translation>
    </message>
    <message>
        <source>Ground mist</source>
        <translation>Brume au sol</translation>
    </message>
    <message>
        <source>Nobody can see further than short range.</source>
        <translation>Nul ne voit au-delà de la courte portée.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Boue</translation>
    </message>
    <message>
        <source>Vehicles off the road move at half speed.</source>
        <translation>Hors route, les véhicules se déplacent à demi-vitesse.</translation>
    </message>
    <message>
        <source>The reserve is released</source>
        <translation>La réserve est engagée</translation>
    </message>
    <message>
        <source>Guns on call</source>
        <translation>Artillerie sur demande</translation>
    </message>
    <message>
        <source>Fire one extra barrage from off the table.</source>
        <translation>Effectuez un tir de barrage hors table supplémentaire.</translation>
    </message>
    <message>
        <source>Air support</source>
        <translation>Appui aérien</translation>
    </message>
    <message>
        <source>Make one air strike.</source>
        <translation>Effectuez une frappe aérienne.</translation>
    </message>
    <message>
        <source>Line cut</source>
        <translation>Ligne coupée</translation>
    </message>
    <message>
        <source>You may not call for artillery.</source>
        <translation>Vous ne pouvez pas demander l&apos;artillerie.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Panne</translation>
    </message>
    <message>
        <source>One of your vehicles may not move.</source>
        <translation>Un de vos véhicules ne peut pas bouger.</translation>
    </message>
    <message>
        <source>Short rounds</source>
        <translation>Tir trop court</translation>
    </message>
    <message>
        <source>Your unit nearest the enemy takes one artillery attack.</source>
        <translation>Votre unité la plus proche de l&apos;ennemi subit une attaque d&apos;artillerie.</translation>
    </message>
    <message>
        <source>The command draw</source>
        <translation>Le tirage de commandement</translation>
    </message>
    <message>
        <source>John of The Ferrymen</source>
        <translation>John, de The Ferrymen</translation>
    </message>
    <message>
        <source>Roll against your command level, draw one, two or three section cards, and play one. A good commander has more to choose from. Made for solo play.</source>
        <translation>Faites un jet contre votre niveau de commandement, tirez une, deux ou trois cartes de secteur et jouez-en une. Un bon commandant a plus de choix. Conçu pour le solo.</translation>
    </message>
    <message>
        <source>Left 1</source>
        <translation>Gauche 1</translation>
    </message>
    <message>
        <source>Order units on the left.</source>
        <translation>Activez des unités à gauche.</translation>
    </message>
    <message>
        <source>Left 2</source>
        <translation>Gauche 2</translation>
    </message>
    <message>
        <source>Left 3</source>
        <translation>Gauche 3</translation>
    </message>
    <message>
        <source>Centre 1</source>
        <translation>Centre 1</translation>
    </message>
    <message>
        <source>Order units in the centre.</source>
        <translation>Activez des unités au centre.</translation>
    </message>
    <message>
        <source>Centre 2</source>
        <translation>Centre 2</translation>
    </message>
    <message>
        <source>Centre 3</source>
        <translation>Centre 3</translation>
    </message>
    <message>
        <source>Right 1</source>
        <translation>Droite 1</translation>
    </message>
    <message>
        <source>Order units on the right.</source>
        <translation>Activez des unités à droite.</translation>
    </message>
    <message>
        <source>Right 2</source>
        <translation>Droite 2</translation>
    </message>
    <message>
        <source>Right 3</source>
        <translation>Droite 3</translation>
    </message>
    <message>
        <source>Exceptional</source>
        <translation>Exceptionnel</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>A sample ferocity table</source>
        <translation>Exemple de table d&apos;intensité</translation>
    </message>
    <message>
        <source>Meeting engagement</source>
        <translation>Combat de rencontre</translation>
    </message>
    <message>
        <source>Reconnaissance in force</source>
        <translation>Reconnaissance en force</translation>
    </message>
    <message>
        <source>Limited attack</source>
        <translation>Attaque limitée</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Attaque en force</translation>
    </message>
    <message>
        <source>Major offensive</source>
        <translation>Grande offensive</translation>
    </message>
    <message>
        <source>All-out assault</source>
        <translation>Assaut général</translation>
    </message>
    <message>
        <source>A full pack</source>
        <translation>Un jeu complet</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditionnel</translation>
    </message>
    <message>
        <source>Fifty-two ordinary cards, each activating one unit of its colour. A small army finishes early and must watch the rest go by.</source>
        <translation>Cinquante-deux cartes ordinaires, chacune activant une unité de sa couleur. Une petite armée finit tôt et doit regarder passer le reste.</translation>
    </message>
    <message>
        <source>A deck for each general</source>
        <translation>Un paquet par général</translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card of its commander&apos;s own small deck. A good general has more 3s, and a poor one more 1s.</source>
        <translation>Les camps alternent, chacun retournant une carte du petit paquet de son commandant. Un bon général a plus de 3, un médiocre plus de 1.</translation>
    </message>
    <message>
        <source>Very good</source>
        <translation>Très bon</translation>
    </message>
    <message>
        <source>Very poor</source>
        <translation>Très médiocre</translation>
    </message>
    <message>
        <source>A hand of cards</source>
        <translation>Une main de cartes</translation>
    </message>
    <message>
        <source>In the manner of Maurice, from Anibal Invictus</source>
        <translation>À la manière de Maurice, d&apos;après Anibal Invictus</translation>
    </message>
    <message>
        <source>Pay for each action from a hidden hand, or play a card for its event. Bold actions cost more and draw less, so every attack runs out of breath.</source>
        <translation>Payez chaque action avec une main cachée, ou jouez une carte pour son événement. L&apos;audace coûte plus et fait moins tirer&#xa0;: toute attaque finit par s&apos;essouffler.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Second souffle</translation>
    </message>
    <message>
        <source>One of your units shakes off its disorder.</source>
        <translation>Une de vos unités n&apos;est plus en désordre.</translation>
    </message>
    <message>
        <source>Smoke drifts</source>
        <translation>La fumée dérive</translation>
    </message>
    <message>
        <source>One enemy unit cannot shoot on its next go.</source>
        <translation>Une unité ennemie ne peut pas tirer à sa prochaine phase.</translation>
    </message>
    <message>
        <source>A hidden ford</source>
        <translation>Un gué caché</translation>
    </message>
    <message>
        <source>One of your units ignores rough ground this go.</source>
        <translation>Une de vos unités ignore le terrain difficile durant cette phase.</translation>
    </message>
    <message>
        <source>Lost courier</source>
        <translation>Estafette égarée</translation>
    </message>
    <message>
        <source>The enemy shows you one card from his hand.</source>
        <translation>L&apos;ennemi vous montre une carte de sa main.</translation>
    </message>
    <message>
        <source>Steady, there!</source>
        <translation>Du calme&#xa0;!</translation>
    </message>
    <message>
        <source>Re-roll one of your morale tests.</source>
        <translation>Relancez un de vos tests de moral.</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Marche forcée</translation>
    </message>
    <message>
        <source>One of your units moves half as far again.</source>
        <translation>Une de vos unités gagne un demi-mouvement.</translation>
    </message>
    <message>
        <source>Fresh cartridges</source>
        <translation>Cartouches neuves</translation>
    </message>
    <message>
        <source>One of your units fires at once.</source>
        <translation>Une de vos unités tire aussitôt.</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fausse alerte</translation>
    </message>
    <message>
        <source>One enemy unit must turn to face its flank.</source>
        <translation>Une unité ennemie doit pivoter face à son flanc.</translation>
    </message>
    <message>
        <source>Follow me!</source>
        <translation>Suivez-moi&#xa0;!</translation>
    </message>
    <message>
        <source>One of your units charges at once, with +1 in the melee.</source>
        <translation>Une de vos unités charge aussitôt, avec +1 en mêlée.</translation>
    </message>
    <message>
        <source>Massed guns</source>
        <translation>Grande batterie</translation>
    </message>
    <message>
        <source>All your artillery fires at once.</source>
        <translation>Toute votre artillerie tire aussitôt.</translation>
    </message>
    <message>
        <source>Rally to the colours</source>
        <translation>Ralliement au drapeau</translation>
    </message>
    <message>
        <source>One of your units regains a strength point.</source>
        <translation>Une de vos unités regagne un point de force.</translation>
    </message>
    <message>
        <source>Cold feet</source>
        <translation>Flottement</translation>
    </message>
    <message>
        <source>One enemy unit falls back half a move.</source>
        <translation>Une unité ennemie recule d&apos;un demi-mouvement.</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Sans cartes</translation>
    </message>
    <message>
        <source>The sides simply take goes in order. For games that want only the roster, the dice and the record.</source>
        <translation>Les camps jouent simplement à tour de rôle. Pour les parties qui n&apos;ont besoin que des effectifs, des dés et du journal.</translation>
    </message>
    <message>
        <source>Numbered cards, by army size</source>
        <translation>Cartes numérotées, selon l&apos;armée</translation>
    </message>
    <message>
        <source>Kaptain Kobold, 2019, after Bob Cordery</source>
        <translation>Kaptain Kobold, 2019, d&apos;après Bob Cordery</translation>
    </message>
    <message>
        <source>Each card moves about half of its side&apos;s army, so the deck suits a skirmish or a great battle, and armies of unequal size.</source>
        <translation>Chaque carte fait bouger environ la moitié de l&apos;armée de son camp&#xa0;: le paquet convient à l&apos;escarmouche comme à la grande bataille, et aux armées inégales.</translation>
    </message>
    <message>
        <source>Numbered cards, by general</source>
        <translation>Cartes numérotées, selon le général</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014</source>
        <translation>Bob Cordery, 2014</translation>
    </message>
    <message>
        <source>Numbered cards in which a better commander holds higher numbers. Both sides act equally often, but the abler does more with each card.</source>
        <translation>Des cartes numérotées où le meilleur commandant a de plus gros numéros. Les deux camps agissent aussi souvent, mais le plus habile tire plus de chaque carte.</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Numbered cards, thinned</source>
        <translation>Cartes numérotées, allégées</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014; thinned by Bluebear Jeff</source>
        <translation>Bob Cordery, 2014&#xa0;; allégé par Bluebear Jeff</translation>
    </message>
    <message>
        <source>A good commander takes low cards out of the pile, and a poor one loses high cards. Everyone keeps the same numbers.</source>
        <translation>Un bon commandant retire des cartes basses de la pioche, un médiocre perd des cartes hautes. Tous gardent les mêmes numéros.</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Brillant</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Passable</translation>
    </message>
    <message>
        <source>Twin piles</source>
        <translation>Pioches jumelles</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014, after John of The Ferrymen</source>
        <translation>Bob Cordery, 2014, d&apos;après John, de The Ferrymen</translation>
    </message>
    <message>
        <source>Each side has its own pile and the sides alternate, so there are no runs. Only the size of each go and the length of the turn are left to chance.</source>
        <translation>Chaque camp a sa pioche et les camps alternent&#xa0;: pas de séries. Seules l&apos;ampleur de chaque phase et la durée du tour sont laissées au hasard.</translation>
    </message>
    <message>
        <source>Numbered cards, 2 to 6</source>
        <translation>Cartes numérotées, de 2 à 6</translation>
    </message>
    <message>
        <source>The first form of the numbered deck. A wider spread of numbers and two jokers make for wilder swings of fortune.</source>
        <translation>La première forme du paquet numéroté. Des numéros plus étalés et deux jokers rendent les revers de fortune plus brutaux.</translation>
    </message>
    <message>
        <source>Numbered cards</source>
        <translation>Cartes numérotées</translation>
    </message>
    <message>
        <source>Turn a card: its colour says who acts, and its number how many units. Nobody knows when the joker will end the turn. The simplest place to start.</source>
        <translation>Retournez une carte&#xa0;: sa couleur dit qui agit, son numéro combien d&apos;unités. Nul ne sait quand le joker finira le tour. Le plus simple pour débuter.</translation>
    </message>
    <message>
        <source>The activation pack</source>
        <translation>Le paquet d&apos;activation</translation>
    </message>
    <message>
        <source>Bob Cordery, 2010</source>
        <translation>Bob Cordery, 2010</translation>
    </message>
    <message>
        <source>Every unit puts a card in the pack. On each card its side rolls a die to activate one unit, and a good commander needs less than a poor one.</source>
        <translation>Chaque unité met une carte dans le paquet. À chaque carte, son camp lance un dé pour activer une unité&#xa0;; un bon commandant a un seuil plus bas qu&apos;un médiocre.</translation>
    </message>
    <message>
        <source>Four grades</source>
        <translation>Quatre classes</translation>
    </message>
    <message>
        <source>Five grades</source>
        <translation>Cinq classes</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>Assez bon</translation>
    </message>
    <message>
        <source>Three grades</source>
        <translation>Trois classes</translation>
    </message>
    <message>
        <source>Cards to build with</source>
        <translation>Cartes de construction</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>Infantry of this side add 1 to their next melee.</source>
        <translation>L&apos;infanterie de ce camp ajoute 1 à sa prochaine mêlée.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Cavalry of this side add half a move to their next charge.</source>
        <translation>La cavalerie de ce camp ajoute un demi-mouvement à sa prochaine charge.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Valet</translation>
    </message>
    <message>
        <source>Artillery of this side add 1 to their next shot.</source>
        <translation>L&apos;artillerie de ce camp ajoute 1 à son prochain tir.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>This side&apos;s units may move.</source>
        <translation>Les unités de ce camp peuvent bouger.</translation>
    </message>
    <message>
        <source>This side&apos;s units may shoot.</source>
        <translation>Les unités de ce camp peuvent tirer.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Fight every combat that is in contact.</source>
        <translation>Résolvez tous les combats au contact.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>This side&apos;s shaken units may try to rally.</source>
        <translation>Les unités ébranlées de ce camp peuvent tenter de se rallier.</translation>
    </message>
    <message>
        <source>A card for each unit</source>
        <translation>Une carte par unité</translation>
    </message>
    <message>
        <source>Each unit acts when its own card comes up. A stop card ends the turn early, so about half the units miss out, and you never know which.</source>
        <translation>Chaque unité agit quand sa carte sort. Une carte Stop écourte le tour&#xa0;: environ la moitié des unités n&apos;agissent pas, et on ne sait jamais lesquelles.</translation>
    </message>
    <message>
        <source>Double move</source>
        <translation>Double mouvement</translation>
    </message>
    <message>
        <source>One unit of this side may move twice as far on its next activation.</source>
        <translation>Une unité de ce camp peut aller deux fois plus loin à sa prochaine activation.</translation>
    </message>
    <message>
        <source>Extra volley</source>
        <translation>Salve en plus</translation>
    </message>
    <message>
        <source>One unit of this side fires at once.</source>
        <translation>Une unité de ce camp tire aussitôt.</translation>
    </message>
    <message>
        <source>A hand of units</source>
        <translation>Une main d&apos;unités</translation>
    </message>
    <message>
        <source>Jim Wright, 2010</source>
        <translation>Jim Wright, 2010</translation>
    </message>
    <message>
        <source>Each side is dealt half its units and plays them in the order it likes. The rest come one at a time, for as long as the commander&apos;s luck holds.</source>
        <translation>Chaque camp reçoit la moitié de ses unités et les joue dans l&apos;ordre voulu. Les autres viennent une à une, tant que la chance sourit au commandant.</translation>
    </message>
    <message>
        <source>Missed the tide: one unit arrives late</source>
        <translation>Marée manquée&#xa0;: une unité arrive en retard</translation>
    </message>
    <message>
        <source>Seasick: one unit may not move in turn 1</source>
        <translation>Mal de mer&#xa0;: une unité ne bouge pas au tour 1</translation>
    </message>
    <message>
        <source>Rum issue: re-roll one morale test</source>
        <translation>Ration de rhum&#xa0;: relancez un test de moral</translation>
    </message>
    <message>
        <source>Ship guns landed: one more barrage</source>
        <translation>Canons débarqués&#xa0;: un barrage de plus</translation>
    </message>
    <message>
        <source>Smugglers: one unit ignores rough ground</source>
        <translation>Contrebandiers&#xa0;: une unité ignore le terrain difficile</translation>
    </message>
    <message>
        <source>Signal lamps: repeat one order</source>
        <translation>Lampes de signalisation&#xa0;: répétez un ordre</translation>
    </message>
    <message>
        <source>Boat party: one unit enters on a flank</source>
        <translation>Chaloupes&#xa0;: une unité entre par un flanc</translation>
    </message>
    <message>
        <source>Sea fog: deploy one unit hidden</source>
        <translation>Brume de mer&#xa0;: déployez une unité cachée</translation>
    </message>
    <message>
        <source>Old hands: raise one unit a class</source>
        <translation>Vieux briscards&#xa0;: une unité gagne une classe</translation>
    </message>
    <message>
        <source>Feint up the coast: delay an enemy reserve</source>
        <translation>Feinte sur la côte&#xa0;: retardez une réserve ennemie</translation>
    </message>
    <message>
        <source>Dawn landing: take the first move</source>
        <translation>Débarquement à l&apos;aube&#xa0;: vous jouez en premier</translation>
    </message>
    <message>
        <source>Naval gunfire</source>
        <translation>Tir naval</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Relance</translation>
    </message>
    <message>
        <source>Camp fever: one unit starts a point down</source>
        <translation>Fièvre des camps&#xa0;: une unité commence avec un point de moins</translation>
    </message>
    <message>
        <source>Wrong road: one unit starts in reserve</source>
        <translation>Mauvaise route&#xa0;: une unité commence en réserve</translation>
    </message>
    <message>
        <source>Shell dump: one more barrage</source>
        <translation>Dépôt d&apos;obus&#xa0;: un barrage de plus</translation>
    </message>
    <message>
        <source>Pay day: re-roll one morale test</source>
        <translation>Jour de solde&#xa0;: relancez un test de moral</translation>
    </message>
    <message>
        <source>Fresh survey: one unit may move again</source>
        <translation>Nouveau relevé&#xa0;: une unité peut rebouger</translation>
    </message>
    <message>
        <source>Volunteers: raise one unit a class</source>
        <translation>Volontaires&#xa0;: une unité gagne une classe</translation>
    </message>
    <message>
        <source>Early start: one unit deploys a move forward</source>
        <translation>Départ matinal&#xa0;: une unité se déploie un mouvement en avant</translation>
    </message>
    <message>
        <source>Pioneers: clear one obstacle</source>
        <translation>Pionniers&#xa0;: dégagez un obstacle</translation>
    </message>
    <message>
        <source>Balloon aloft: the enemy deploys first</source>
        <translation>Ballon en l&apos;air&#xa0;: l&apos;ennemi se déploie en premier</translation>
    </message>
    <message>
        <source>Sharp staff: re-roll one fight</source>
        <translation>État-major habile&#xa0;: relancez un combat</translation>
    </message>
    <message>
        <source>Stolen march: the enemy loses one asset</source>
        <translation>Marche dérobée&#xa0;: l&apos;ennemi perd un atout</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Barrage</translation>
    </message>
    <message>
        <source>Bogged guns: they may not move in turn 1</source>
        <translation>Canons embourbés&#xa0;: ils ne bougent pas au tour 1</translation>
    </message>
    <message>
        <source>Damp stores: no long-range fire in turn 1</source>
        <translation>Poudre humide&#xa0;: pas de tir à longue portée au tour 1</translation>
    </message>
    <message>
        <source>Marksmen: the enemy loses one officer</source>
        <translation>Tireurs d&apos;élite&#xa0;: l&apos;ennemi perd un officier</translation>
    </message>
    <message>
        <source>A poacher: ignore one wood</source>
        <translation>Un braconnier&#xa0;: ignorez un bois</translation>
    </message>
    <message>
        <source>Abatis: place one obstacle</source>
        <translation>Abattis&#xa0;: placez un obstacle</translation>
    </message>
    <message>
        <source>Deep shelters: re-roll one depletion</source>
        <translation>Abris profonds&#xa0;: relancez un jet d&apos;attrition</translation>
    </message>
    <message>
        <source>Long service: raise one unit a class</source>
        <translation>Longs états de service&#xa0;: une unité gagne une classe</translation>
    </message>
    <message>
        <source>Range marks: re-roll one barrage</source>
        <translation>Repères de tir&#xa0;: relancez un barrage</translation>
    </message>
    <message>
        <source>A deserter talks: see the enemy reserves</source>
        <translation>Un déserteur parle&#xa0;: voyez les réserves ennemies</translation>
    </message>
    <message>
        <source>Reserves close up: one unit arrives early</source>
        <translation>Les réserves serrent&#xa0;: une unité arrive en avance</translation>
    </message>
    <message>
        <source>Captured orders: move one objective</source>
        <translation>Ordres capturés&#xa0;: déplacez un objectif</translation>
    </message>
    <message>
        <source>Hasty works</source>
        <translation>Retranchements de fortune</translation>
    </message>
    <message>
        <source>Chiefs quarrel: one unit starts in reserve</source>
        <translation>Querelle de chefs&#xa0;: une unité commence en réserve</translation>
    </message>
    <message>
        <source>Poor grazing: one horse unit starts a point down</source>
        <translation>Maigres pâtures&#xa0;: une unité montée commence avec un point de moins</translation>
    </message>
    <message>
        <source>Remounts: one horse unit may move again</source>
        <translation>Remonte&#xa0;: une unité montée peut rebouger</translation>
    </message>
    <message>
        <source>A feast: re-roll one morale test</source>
        <translation>Un festin&#xa0;: relancez un test de moral</translation>
    </message>
    <message>
        <source>Outriders: see one hidden unit</source>
        <translation>Éclaireurs&#xa0;: voyez une unité cachée</translation>
    </message>
    <message>
        <source>Burnt bridge: place one obstacle</source>
        <translation>Pont brûlé&#xa0;: placez un obstacle</translation>
    </message>
    <message>
        <source>Blood feud: re-roll one charge</source>
        <translation>Vendetta&#xa0;: relancez une charge</translation>
    </message>
    <message>
        <source>Night ride: one unit deploys a move forward</source>
        <translation>Chevauchée de nuit&#xa0;: une unité se déploie un mouvement en avant</translation>
    </message>
    <message>
        <source>Convoy taken: the enemy loses one asset</source>
        <translation>Convoi capturé&#xa0;: l&apos;ennemi perd un atout</translation>
    </message>
    <message>
        <source>False camp: redeploy two units</source>
        <translation>Faux camp&#xa0;: redéployez deux unités</translation>
    </message>
    <message>
        <source>The clans rise: add one horse unit</source>
        <translation>Les clans se lèvent&#xa0;: une unité montée de plus</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Raid</translation>
    </message>
    <message>
        <source>Missed the tide</source>
        <translation>Marée manquée</translation>
    </message>
    <message>
        <source>one unit arrives late</source>
        <translation>une unité arrive en retard</translation>
    </message>
    <message>
        <source>Seasick</source>
        <translation>Mal de mer</translation>
    </message>
    <message>
        <source>one unit may not move in turn 1</source>
        <translation>une unité ne bouge pas au tour 1</translation>
    </message>
    <message>
        <source>Rum issue</source>
        <translation>Ration de rhum</translation>
    </message>
    <message>
        <source>re-roll one morale test</source>
        <translation>relancez un test de moral</translation>
    </message>
    <message>
        <source>Ship guns landed</source>
        <translation>Canons débarqués</translation>
    </message>
    <message>
        <source>one more barrage</source>
        <translation>un barrage de plus</translation>
    </message>
    <message>
        <source>Smugglers</source>
        <translation>Contrebandiers</translation>
    </message>
    <message>
        <source>one unit ignores rough ground</source>
        <translation>une unité ignore le terrain difficile</translation>
    </message>
    <message>
        <source>Signal lamps</source>
        <translation>Lampes de signalisation</translation>
    </message>
    <message>
        <source>repeat one order</source>
        <translation>répétez un ordre</translation>
    </message>
    <message>
        <source>Boat party</source>
        <translation>Chaloupes</translation>
    </message>
    <message>
        <source>one unit enters on a flank</source>
        <translation>une unité entre par un flanc</translation>
    </message>
    <message>
        <source>Sea fog</source>
        <translation>Brume de mer</translation>
    </message>
    <message>
        <source>deploy one unit hidden</source>
        <translation>déployez une unité cachée</translation>
    </message>
    <message>
        <source>Old hands</source>
        <translation>Vieux briscards</translation>
    </message>
    <message>
        <source>raise one unit a class</source>
        <translation>une unité gagne une classe</translation>
    </message>
    <message>
        <source>Feint up the coast</source>
        <translation>Feinte sur la côte</translation>
    </message>
    <message>
        <source>delay an enemy reserve</source>
        <translation>retardez une réserve ennemie</translation>
    </message>
    <message>
        <source>Dawn landing</source>
        <translation>Débarquement à l&apos;aube</translation>
    </message>
    <message>
        <source>take the first move</source>
        <translation>vous jouez en premier</translation>
    </message>
    <message>
        <source>Camp fever</source>
        <translation>Fièvre des camps</translation>
    </message>
    <message>
        <source>one unit starts a point down</source>
        <translation>une unité commence avec un point de moins</translation>
    </message>
    <message>
        <source>Wrong road</source>
        <translation>Mauvaise route</translation>
    </message>
    <message>
        <source>one unit starts in reserve</source>
        <translation>une unité commence en réserve</translation>
    </message>
    <message>
        <source>Shell dump</source>
        <translation>Dépôt d&apos;obus</translation>
    </message>
    <message>
        <source>Pay day</source>
        <translation>Jour de solde</translation>
    </message>
    <message>
        <source>Fresh survey</source>
        <translation>Nouveau relevé</translation>
    </message>
    <message>
        <source>one unit may move again</source>
        <translation>une unité peut rebouger</translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation>Volontaires</translation>
    </message>
    <message>
        <source>Early start</source>
        <translation>Départ matinal</translation>
    </message>
    <message>
        <source>one unit deploys a move forward</source>
        <translation>une unité se déploie un mouvement en avant</translation>
    </message>
    <message>
        <source>Pioneers</source>
        <translation>Pionniers</translation>
    </message>
    <message>
        <source>clear one obstacle</source>
        <translation>dégagez un obstacle</translation>
    </message>
    <message>
        <source>Balloon aloft</source>
        <translation>Ballon en l&apos;air</translation>
    </message>
    <message>
        <source>the enemy deploys first</source>
        <translation>l&apos;ennemi se déploie en premier</translation>
    </message>
    <message>
        <source>Sharp staff</source>
        <translation>État-major habile</translation>
    </message>
    <message>
        <source>re-roll one fight</source>
        <translation>relancez un combat</translation>
    </message>
    <message>
        <source>Stolen march</source>
        <translation>Marche dérobée</translation>
    </message>
    <message>
        <source>the enemy loses one asset</source>
        <translation>l&apos;ennemi perd un atout</translation>
    </message>
    <message>
        <source>Bogged guns</source>
        <translation>Canons embourbés</translation>
    </message>
    <message>
        <source>they may not move in turn 1</source>
        <translation>ils ne bougent pas au tour 1</translation>
    </message>
    <message>
        <source>Damp stores</source>
        <translation>Poudre humide</translation>
    </message>
    <message>
        <source>no long-range fire in turn 1</source>
        <translation>pas de tir à longue portée au tour 1</translation>
    </message>
    <message>
        <source>Marksmen</source>
        <translation>Tireurs d&apos;élite</translation>
    </message>
    <message>
        <source>the enemy loses one officer</source>
        <translation>l&apos;ennemi perd un officier</translation>
    </message>
    <message>
        <source>A poacher</source>
        <translation>Un braconnier</translation>
    </message>
    <message>
        <source>ignore one wood</source>
        <translation>ignorez un bois</translation>
    </message>
    <message>
        <source>Abatis</source>
        <translation>Abattis</translation>
    </message>
    <message>
        <source>place one obstacle</source>
        <translation>placez un obstacle</translation>
    </message>
    <message>
        <source>Deep shelters</source>
        <translation>Abris profonds</translation>
    </message>
    <message>
        <source>re-roll one depletion</source>
        <translation>relancez un jet d&apos;attrition</translation>
    </message>
    <message>
        <source>Long service</source>
        <translation>Longs états de service</translation>
    </message>
    <message>
        <source>Range marks</source>
        <translation>Repères de tir</translation>
    </message>
    <message>
        <source>re-roll one barrage</source>
        <translation>relancez un barrage</translation>
    </message>
    <message>
        <source>A deserter talks</source>
        <translation>Un déserteur parle</translation>
    </message>
    <message>
        <source>see the enemy reserves</source>
        <translation>voyez les réserves ennemies</translation>
    </message>
    <message>
        <source>Reserves close up</source>
        <translation>Les réserves serrent</translation>
    </message>
    <message>
        <source>one unit arrives early</source>
        <translation>une unité arrive en avance</translation>
    </message>
    <message>
        <source>Captured orders</source>
        <translation>Ordres capturés</translation>
    </message>
    <message>
        <source>move one objective</source>
        <translation>déplacez un objectif</translation>
    </message>
    <message>
        <source>Chiefs quarrel</source>
        <translation>Querelle de chefs</translation>
    </message>
    <message>
        <source>Poor grazing</source>
        <translation>Maigres pâtures</translation>
    </message>
    <message>
        <source>one horse unit starts a point down</source>
        <translation>une unité montée commence avec un point de moins</translation>
    </message>
    <message>
        <source>Remounts</source>
        <translation>Remonte</translation>
    </message>
    <message>
        <source>one horse unit may move again</source>
        <translation>une unité montée peut rebouger</translation>
    </message>
    <message>
        <source>A feast</source>
        <translation>Un festin</translation>
    </message>
    <message>
        <source>Outriders</source>
        <translation>Éclaireurs</translation>
    </message>
    <message>
        <source>see one hidden unit</source>
        <translation>voyez une unité cachée</translation>
    </message>
    <message>
        <source>Burnt bridge</source>
        <translation>Pont brûlé</translation>
    </message>
    <message>
        <source>Blood feud</source>
        <translation>Vendetta</translation>
    </message>
    <message>
        <source>re-roll one charge</source>
        <translation>relancez une charge</translation>
    </message>
    <message>
        <source>Night ride</source>
        <translation>Chevauchée de nuit</translation>
    </message>
    <message>
        <source>Convoy taken</source>
        <translation>Convoi capturé</translation>
    </message>
    <message>
        <source>False camp</source>
        <translation>Faux camp</translation>
    </message>
    <message>
        <source>redeploy two units</source>
        <translation>redéployez deux unités</translation>
    </message>
    <message>
        <source>The clans rise</source>
        <translation>Les clans se lèvent</translation>
    </message>
    <message>
        <source>add one horse unit</source>
        <translation>une unité montée de plus</translation>
    </message>
    <message>
        <source>disordered</source>
        <translation>en désordre</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>moral ébranlé</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>sous le feu</translation>
    </message>
    <message>
        <source>out of ammunition</source>
        <translation>sans munitions</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antique et médiéval</translation>
    </message>
    <message>
        <source>Wet bowstrings</source>
        <translation>Cordes mouillées</translation>
    </message>
    <message>
        <source>All shooting is one worse.</source>
        <translation>Tous les tirs subissent un malus de un.</translation>
    </message>
    <message>
        <source>Ill omens</source>
        <translation>Mauvais présages</translation>
    </message>
    <message>
        <source>Banners on the ridge</source>
        <translation>Des bannières sur la crête</translation>
    </message>
    <message>
        <source>A champion steps out</source>
        <translation>Un champion s&apos;avance</translation>
    </message>
    <message>
        <source>One unit rolls one melee again.</source>
        <translation>Une unité relance une mêlée.</translation>
    </message>
    <message>
        <source>Empty quivers</source>
        <translation>Carquois vides</translation>
    </message>
    <message>
        <source>One of your units may not shoot.</source>
        <translation>Une de vos unités ne peut pas tirer.</translation>
    </message>
    <message>
        <source>Hot blood</source>
        <translation>Sang chaud</translation>
    </message>
    <message>
        <source>Your unit nearest the enemy advances a full move.</source>
        <translation>Votre unité la plus proche de l&apos;ennemi avance d&apos;un mouvement complet.</translation>
    </message>
    <message>
        <source>One unit each</source>
        <translation>Une unité chacun</translation>
    </message>
    <message>
        <source>In the manner of One Page Rules</source>
        <translation>À la manière de One Page Rules</translation>
    </message>
    <message>
        <source>Command dice</source>
        <translation>Dés de commandement</translation>
    </message>
    <message>
        <source>In the manner of Chain of Command</source>
        <translation>À la manière de Chain of Command</translation>
    </message>
    <message>
        <source>Five dice say which teams, sections and leaders may act. Fives are saved up for a token, and sixes keep the go or end the turn.</source>
        <translation>Cinq dés disent quelles équipes, quels groupes et quels chefs peuvent agir. Les cinq s&apos;économisent pour un jeton, et les six gardent la main ou terminent le tour.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Junior leader</source>
        <translation>Chef subalterne</translation>
    </message>
    <message>
        <source>Senior leader</source>
        <translation>Chef supérieur</translation>
    </message>
    <message>
        <source>Saved up</source>
        <translation>Économisé</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Command token</source>
        <translation>Jeton de commandement</translation>
    </message>
    <message>
        <source>Orders on two dice</source>
        <translation>Des ordres à deux dés</translation>
    </message>
    <message>
        <source>In the manner of Black Powder and Warmaster</source>
        <translation>À la manière de Black Powder et Warmaster</translation>
    </message>
    <message>
        <source>Each general rolls for his units one by one. The lower the roll, the more moves. One failure ends his orders, and a 12 is a blunder.</source>
        <translation>Chaque général lance pour ses unités, une à une. Plus le jet est bas, plus il y a de mouvements. Un échec met fin à ses ordres, et un 12 est une bévue.</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Donner l&apos;ordre</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Un mouvement</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Deux mouvements</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>Trois mouvements</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>Repli</translation>
    </message>
    <message>
        <source>The unit retires one move, still facing the enemy.</source>
        <translation>L&apos;unité recule d&apos;un mouvement, face à l&apos;ennemi.</translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>The unit stands, and may not shoot this turn.</source>
        <translation>L&apos;unité reste sur place, et ne peut tirer ce tour-ci.</translation>
    </message>
    <message>
        <source>Veer left</source>
        <translation>Écart à gauche</translation>
    </message>
    <message>
        <source>The unit wheels to its left and makes half a move.</source>
        <translation>L&apos;unité pivote à gauche et fait un demi-mouvement.</translation>
    </message>
    <message>
        <source>Veer right</source>
        <translation>Écart à droite</translation>
    </message>
    <message>
        <source>The unit wheels to its right and makes half a move.</source>
        <translation>L&apos;unité pivote à droite et fait un demi-mouvement.</translation>
    </message>
    <message>
        <source>Push on</source>
        <translation>En avant</translation>
    </message>
    <message>
        <source>The unit goes straight ahead for one move.</source>
        <translation>L&apos;unité avance tout droit d&apos;un mouvement.</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>Tête baissée</translation>
    </message>
    <message>
        <source>The unit makes two moves at the nearest enemy.</source>
        <translation>L&apos;unité fait deux mouvements vers l&apos;ennemi le plus proche.</translation>
    </message>
    <message>
        <source>Far from its general</source>
        <translation>Loin de son général</translation>
    </message>
    <message>
        <source>Close to the enemy</source>
        <translation>Près de l&apos;ennemi</translation>
    </message>
    <message>
        <source>A card dealt to each unit</source>
        <translation>Une carte donnée à chaque unité</translation>
    </message>
    <message>
        <source>In the manner of Savage Worlds and Fistful of Lead</source>
        <translation>À la manière de Savage Worlds et Fistful of Lead</translation>
    </message>
    <message>
        <source>Every unit is dealt an ordinary card, and they act from the ace down. Everyone can see the order of play. A joker acts when it likes.</source>
        <translation>Chaque unité reçoit une carte ordinaire, et l&apos;on agit en descendant depuis l&apos;as. Tous voient l&apos;ordre de jeu. Un joker agit quand il veut.</translation>
    </message>
    <message>
        <source>Impetus and a sequence deck</source>
        <translation>Élan et paquet de séquence</translation>
    </message>
    <message>
        <source>In the manner of Piquet and Field of Battle</source>
        <translation>À la manière de Piquet et Field of Battle</translation>
    </message>
    <message>
        <source>Both sides roll, and the winner spends the difference on turning his own cards and acting on them. A poor commander has more idle cards.</source>
        <translation>Les deux camps lancent, et le gagnant dépense l&apos;écart à retourner ses cartes et à agir dessus. Un commandant médiocre a plus de cartes creuses.</translation>
    </message>
    <message>
        <source>Foot advance</source>
        <translation>L&apos;infanterie avance</translation>
    </message>
    <message>
        <source>Infantry may move.</source>
        <translation>L&apos;infanterie peut bouger.</translation>
    </message>
    <message>
        <source>Horse advance</source>
        <translation>La cavalerie avance</translation>
    </message>
    <message>
        <source>Cavalry may move.</source>
        <translation>La cavalerie peut bouger.</translation>
    </message>
    <message>
        <source>Guns limber up</source>
        <translation>On attelle les pièces</translation>
    </message>
    <message>
        <source>Artillery may move.</source>
        <translation>L&apos;artillerie peut bouger.</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salves</translation>
    </message>
    <message>
        <source>Infantry may shoot.</source>
        <translation>L&apos;infanterie peut tirer.</translation>
    </message>
    <message>
        <source>Bombardment</source>
        <translation>Bombardement</translation>
    </message>
    <message>
        <source>Artillery may shoot.</source>
        <translation>L&apos;artillerie peut tirer.</translation>
    </message>
    <message>
        <source>Close with them</source>
        <translation>Au contact</translation>
    </message>
    <message>
        <source>Any unit in contact may fight.</source>
        <translation>Toute unité au contact peut combattre.</translation>
    </message>
    <message>
        <source>Change front</source>
        <translation>Changement de front</translation>
    </message>
    <message>
        <source>Any unit may turn, change formation or make half a move.</source>
        <translation>Toute unité peut pivoter, changer de formation ou faire un demi-mouvement.</translation>
    </message>
    <message>
        <source>Steady the ranks</source>
        <translation>Serrez les rangs</translation>
    </message>
    <message>
        <source>Any unit may try to rally.</source>
        <translation>Toute unité peut tenter de se rallier.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retard</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Rien ne se passe.</translation>
    </message>
    <message>
        <source>Leaders and flags</source>
        <translation>Chefs et drapeaux</translation>
    </message>
    <message>
        <source>In the manner of Sharp Practice</source>
        <translation>À la manière de Sharp Practice</translation>
    </message>
    <message>
        <source>Each general has a card, worth his stars. Flags are kept, to add an activation, to interrupt, or to move stragglers once the end card has come.</source>
        <translation>Chaque général a une carte, valant ses étoiles. Les drapeaux se gardent, pour ajouter une activation, interrompre, ou bouger les traînards après la carte de fin.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>End card</source>
        <translation>Carte de fin</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Drapeaux</translation>
    </message>
    <message>
        <source>One more unit</source>
        <translation>Une unité de plus</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Interrompre</translation>
    </message>
    <message>
        <source>Act again</source>
        <translation>Agir de nouveau</translation>
    </message>
    <message>
        <source>Unspent flags</source>
        <translation>Drapeaux restants</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>Damp powder</source>
        <translation>Poudre humide</translation>
    </message>
    <message>
        <source>The last unit of this side to act shoots at half effect.</source>
        <translation>La dernière unité de ce camp à avoir agi tire à demi-effet.</translation>
    </message>
    <message>
        <source>A twisted ankle</source>
        <translation>Une cheville foulée</translation>
    </message>
    <message>
        <source>One of this side&apos;s generals may not move.</source>
        <translation>Un des généraux de ce camp ne peut pas bouger.</translation>
    </message>
    <message>
        <source>A sunken lane</source>
        <translation>Un chemin creux</translation>
    </message>
    <message>
        <source>One unit of this side finds cover where it stands.</source>
        <translation>Une unité de ce camp trouve un couvert sur place.</translation>
    </message>
    <message>
        <source>A rousing cheer</source>
        <translation>Une grande clameur</translation>
    </message>
    <message>
        <source>Stray livestock</source>
        <translation>Bétail égaré</translation>
    </message>
    <message>
        <source>The unit of this side nearest to a building loses its next move.</source>
        <translation>L&apos;unité de ce camp la plus proche d&apos;un bâtiment perd son prochain mouvement.</translation>
    </message>
    <message>
        <source>Order dice</source>
        <translation>Dés d&apos;ordre</translation>
    </message>
    <message>
        <source>In the manner of Bolt Action</source>
        <translation>À la manière de Bolt Action</translation>
    </message>
    <message>
        <source>A die in the bag for every unit. When yours comes out, pick a unit and one of six orders. A pinned unit must pass a test first.</source>
        <translation>Un dé dans le sac par unité. Quand le vôtre sort, choisissez une unité et l&apos;un des six ordres. Une unité clouée doit d&apos;abord réussir un test.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>It stays where it is, and shoots.</source>
        <translation>Elle reste sur place, et tire.</translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation>Bouger et tirer</translation>
    </message>
    <message>
        <source>It makes one move, and may shoot.</source>
        <translation>Elle fait un mouvement, et peut tirer.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Foncer</translation>
    </message>
    <message>
        <source>It makes two moves, or assaults.</source>
        <translation>Elle fait deux mouvements, ou donne l&apos;assaut.</translation>
    </message>
    <message>
        <source>Lie in wait</source>
        <translation>Guetter</translation>
    </message>
    <message>
        <source>It may shoot at an enemy that moves.</source>
        <translation>Elle peut tirer sur un ennemi qui bouge.</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Se regrouper</translation>
    </message>
    <message>
        <source>It tries to shake off its pins.</source>
        <translation>Elle tente de se défaire de ses clouages.</translation>
    </message>
    <message>
        <source>Take cover</source>
        <translation>À couvert</translation>
    </message>
    <message>
        <source>It is harder to hit.</source>
        <translation>Elle est plus dure à toucher.</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Clouages</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Move, shoot, melee, morale</source>
        <translation>Mouvement, tir, mêlée, moral</translation>
    </message>
    <message>
        <source>Traditional, as in most rule books</source>
        <translation>Traditionnel, comme dans la plupart des règles</translation>
    </message>
    <message>
        <source>Both sides roll for the first go. Each then plays four phases with all its units, and Galloper keeps the place.</source>
        <translation>Les deux camps lancent pour commencer. Chacun joue ensuite quatre phases avec toutes ses unités, et Galloper tient le fil.</translation>
    </message>
    <message>
        <source>Charges first, then all other moves.</source>
        <translation>Les charges d&apos;abord, puis les autres mouvements.</translation>
    </message>
    <message>
        <source>Each unit with a target may shoot.</source>
        <translation>Chaque unité ayant une cible peut tirer.</translation>
    </message>
    <message>
        <source>Test each unit that has had losses.</source>
        <translation>Testez chaque unité qui a subi des pertes.</translation>
    </message>
    <message>
        <source>Command pips</source>
        <translation>Points d&apos;initiative</translation>
    </message>
    <message>
        <source>In the manner of DBA</source>
        <translation>À la manière de DBA</translation>
    </message>
    <message>
        <source>Roll a die for your points. Each moves a unit or a group, and costs double far from the general. A run of ones can lose a battle.</source>
        <translation>Lancez un dé pour vos points. Chacun déplace une unité ou un groupe, et coûte le double loin du général. Une série de un peut perdre une bataille.</translation>
    </message>
    <message>
        <source>Beat your last card</source>
        <translation>Battez votre dernière carte</translation>
    </message>
    <message>
        <source>In the manner of To the Strongest!</source>
        <translation>À la manière de To the Strongest!</translation>
    </message>
    <message>
        <source>A unit acts on any card but an ace, and again whenever it beats its last card. A failure ends its command&apos;s go.</source>
        <translation>Une unité agit sur toute carte sauf l&apos;as, et de nouveau chaque fois qu&apos;elle bat sa dernière carte. Un échec fait perdre la main à son corps.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Retournez une carte</translation>
    </message>
    <message>
        <source>One, two or three dice</source>
        <translation>Un, deux ou trois dés</translation>
    </message>
    <message>
        <source>In the manner of Song of Blades and Heroes</source>
        <translation>À la manière de Song of Blades and Heroes</translation>
    </message>
    <message>
        <source>Choose how many dice a unit risks. Each that passes is an action, but two failures end your go.</source>
        <translation>Choisissez combien de dés une unité risque. Chaque réussite est une action, mais deux échecs vous font perdre la main.</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Deux dés</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Trois dés</translation>
    </message>
    <message>
        <source>Near a leader</source>
        <translation>Près d&apos;un chef</translation>
    </message>
    <message>
        <source>Act until you fail</source>
        <translation>Agir jusqu&apos;à l&apos;échec</translation>
    </message>
    <message>
        <source>In the manner of Lion Rampant</source>
        <translation>À la manière de Lion Rampant</translation>
    </message>
    <message>
        <source>Pick a unit and roll two dice to move, shoot or attack. Go on as long as you pass. The first failure hands the go to the enemy.</source>
        <translation>Choisissez une unité et lancez deux dés pour bouger, tirer ou attaquer. Continuez tant que vous réussissez. Le premier échec donne la main à l&apos;ennemi.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>A convoy</source>
        <translation>Un convoi</translation>
    </message>
    <message>
        <source>The escort</source>
        <translation>L&apos;escorte</translation>
    </message>
    <message>
        <source>The raiders</source>
        <translation>Les pillards</translation>
    </message>
    <message>
        <source>A meeting engagement</source>
        <translation>Un combat de rencontre</translation>
    </message>
    <message>
        <source>The southern army</source>
        <translation>L&apos;armée du sud</translation>
    </message>
    <message>
        <source>Your scouts think that the farm is the easier prize. Take it early, and make them come to you.</source>
        <translation>Vos éclaireurs jugent la ferme plus facile à prendre. Prenez-la tôt, et laissez-les venir.</translation>
    </message>
    <message>
        <source>The northern army</source>
        <translation>L&apos;armée du nord</translation>
    </message>
    <message>
        <source>Whoever has the hill sees the whole field. Do not let them have both it and the crossroads.</source>
        <translation>Qui tient la colline voit tout le champ. Ne leur laissez pas à la fois la colline et le carrefour.</translation>
    </message>
    <message>
        <source>A rearguard</source>
        <translation>Une arrière-garde</translation>
    </message>
    <message>
        <source>The pursuers</source>
        <translation>Les poursuivants</translation>
    </message>
    <message>
        <source>Every turn counts. Go round whatever you need not fight: the pass is what matters.</source>
        <translation>Chaque tour compte. Contournez ce que vous n&apos;avez pas à combattre&#xa0;: seul le col importe.</translation>
    </message>
    <message>
        <source>The rearguard</source>
        <translation>L&apos;arrière-garde</translation>
    </message>
    <message>
        <source>Make them deploy, then slip away to the next position. Only the pass must be held to the end.</source>
        <translation>Forcez-les à se déployer, puis filez à la position suivante. Seul le col doit tenir jusqu&apos;au bout.</translation>
    </message>
    <message>
        <source>A late relief</source>
        <translation>Des secours tardifs</translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation>La garnison</translation>
    </message>
    <message>
        <source>The besiegers</source>
        <translation>Les assiégeants</translation>
    </message>
    <message>
        <source>Strike before the relief comes, and keep an eye on both flanks.</source>
        <translation>Frappez avant l&apos;arrivée des secours, et surveillez vos deux flancs.</translation>
    </message>
    <message>
        <source>A ridge to hold</source>
        <translation>Une crête à tenir</translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation>Les attaquants</translation>
    </message>
    <message>
        <source>The crest and either knoll will be enough. There is no need to attack everywhere.</source>
        <translation>Le sommet et l&apos;une des buttes suffiront. Inutile d&apos;attaquer partout.</translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation>Les défenseurs</translation>
    </message>
    <message>
        <source>No help is coming. Keep something in hand, to win back whatever you lose.</source>
        <translation>Aucun secours ne viendra. Gardez de quoi reprendre ce que vous perdrez.</translation>
    </message>
    <message>
        <source>A river crossing</source>
        <translation>Un passage de rivière</translation>
    </message>
    <message>
        <source>A quarter of your force is still marching to the sound of the fighting. Hold the village until it comes.</source>
        <translation>Un quart de vos forces marche encore au bruit du combat. Tenez le village jusqu&apos;à son arrivée.</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Chariots</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Ferme</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Hameau</translation>
    </message>
    <message>
        <source>Mountain pass</source>
        <translation>Col</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>West knoll</source>
        <translation>Butte ouest</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>East knoll</source>
        <translation>Butte est</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Gué</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted. Whoever finished first starts the next turn. Switch on the initiative to play in the manner of Pulp Alley.</source>
        <translation>Les camps activent une unité à tour de rôle, jusqu&apos;à ce que toutes aient agi. Celui qui a fini le premier commence le tour suivant. Activez l&apos;initiative pour jouer à la manière de Pulp Alley.</translation>
    </message>
    <message>
        <source>Each 12 inches from its general</source>
        <translation>Par 12 pouces de son général</translation>
    </message>
    <message>
        <source>Each strength point lost</source>
        <translation>Par point de force perdu</translation>
    </message>
    <message>
        <source>Dice on a board</source>
        <translation>Dés sur un plateau</translation>
    </message>
    <message>
        <source>In the manner of Saga</source>
        <translation>À la manière de Saga</translation>
    </message>
    <message>
        <source>Roll a die for each unit, and spend them on activations or lay them on your board. Dice left there can be used later, some in the enemy&apos;s go.</source>
        <translation>Lancez un dé par unité, et dépensez-les en activations ou posez-les sur votre plateau. Ceux qui y restent servent plus tard, certains quand l&apos;ennemi a la main.</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Commun</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Peu commun</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Rare</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>recrues</translation>
    </message>
    <message>
        <source>Two more dice</source>
        <translation>Deux dés de plus</translation>
    </message>
    <message>
        <source>Roll two more dice at once.</source>
        <translation>Lancez aussitôt deux dés de plus.</translation>
    </message>
    <message>
        <source>Hard blows</source>
        <translation>Coups violents</translation>
    </message>
    <message>
        <source>One unit adds two dice to its attack.</source>
        <translation>Une unité ajoute deux dés à son attaque.</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Tenir bon</translation>
    </message>
    <message>
        <source>One unit ignores the first hit of a melee or a volley.</source>
        <translation>Une unité ignore la première touche d&apos;une mêlée ou d&apos;une salve.</translation>
    </message>
    <message>
        <source>Give ground</source>
        <translation>Céder du terrain</translation>
    </message>
    <message>
        <source>One unit falls back a short move before it is charged.</source>
        <translation>Une unité recule d&apos;un mouvement court avant d&apos;être chargée.</translation>
    </message>
    <message>
        <source>In the manner of Rocket&apos;s Red Glare, from Kaptain Kobold</source>
        <translation>À la manière de Rocket&apos;s Red Glare, d&apos;après Kaptain Kobold</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>élite</translation>
    </message>
    <message>
        <source>Quick and slow</source>
        <translation>Rapides et lents</translation>
    </message>
    <message>
        <source>In the manner of Five Parsecs from Home</source>
        <translation>À la manière de Five Parsecs from Home</translation>
    </message>
    <message>
        <source>The first side rolls a die for each unit, and shares them out. Those that roll low act before the enemy, and the rest after him.</source>
        <translation>Le premier camp lance un dé par unité, et les répartit. Celles qui ont un dé faible agissent avant l&apos;ennemi, et les autres après lui.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Units with a low enough die act now, or wait for their moment.</source>
        <translation>Les unités dont le dé est assez faible agissent maintenant, ou attendent leur moment.</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>All its units act.</source>
        <translation>Toutes ses unités agissent.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>The units that have not acted do so.</source>
        <translation>Les unités qui n&apos;ont pas agi le font.</translation>
    </message>
    <message>
        <source>Left, centre and right</source>
        <translation>Gauche, centre et droite</translation>
    </message>
    <message>
        <source>In the manner of Battle Cry, Memoir &apos;44 and Commands &amp; Colors</source>
        <translation>À la manière de Battle Cry, Memoir &apos;44 et Commands &amp; Colors</translation>
    </message>
    <message>
        <source>Each side keeps a secret hand of section cards. Play one to order units on the left, in the centre or on the right, and draw another.</source>
        <translation>Chaque camp a une main secrète de cartes de secteur. Jouez-en une pour activer des unités à gauche, au centre ou à droite, et tirez-en une autre.</translation>
    </message>
    <message>
        <source>All the left</source>
        <translation>Toute la gauche</translation>
    </message>
    <message>
        <source>Order every unit on the left.</source>
        <translation>Activez toutes les unités à gauche.</translation>
    </message>
    <message>
        <source>All the centre</source>
        <translation>Tout le centre</translation>
    </message>
    <message>
        <source>Order every unit in the centre.</source>
        <translation>Activez toutes les unités au centre.</translation>
    </message>
    <message>
        <source>All the right</source>
        <translation>Toute la droite</translation>
    </message>
    <message>
        <source>Order every unit on the right.</source>
        <translation>Activez toutes les unités à droite.</translation>
    </message>
    <message>
        <source>Both flanks</source>
        <translation>Les deux flancs</translation>
    </message>
    <message>
        <source>Order two units on the left, and two on the right.</source>
        <translation>Activez deux unités à gauche, et deux à droite.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toute la ligne</translation>
    </message>
    <message>
        <source>Order one unit in each section.</source>
        <translation>Activez une unité dans chaque secteur.</translation>
    </message>
    <message>
        <source>In the manner of TooFatLardies, from Anibal Invictus</source>
        <translation>À la manière de TooFatLardies, d&apos;après Anibal Invictus</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pique et mousquet</translation>
    </message>
    <message>
        <source>An ambush</source>
        <translation>Une embuscade</translation>
    </message>
    <message>
        <source>A column is strung out along a road when the woods beside it come alive. The way ahead is blocked, and the baggage is at the rear.</source>
        <translation>Une colonne s&apos;étire sur une route quand les bois voisins s&apos;animent. La voie est barrée devant, et les bagages sont en queue.</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>La colonne</translation>
    </message>
    <message>
        <source>Close up, and get on to the lone hill. With that and the baggage, you need not force the gap.</source>
        <translation>Serrez les rangs, et gagnez la butte isolée. Avec elle et les bagages, inutile de forcer la trouée.</translation>
    </message>
    <message>
        <source>The ambushers</source>
        <translation>Les embusqués</translation>
    </message>
    <message>
        <source>A party has worked round behind them. Pin the head of the column, and fall on its tail.</source>
        <translation>Un parti les a tournés. Fixez la tête de la colonne, et tombez sur sa queue.</translation>
    </message>
    <message>
        <source>Baggage</source>
        <translation>Bagages</translation>
    </message>
    <message>
        <source>Lone Hill</source>
        <translation>Butte Isolée</translation>
    </message>
    <message>
        <source>The Gap</source>
        <translation>Trouée</translation>
    </message>
    <message>
        <source>High Road</source>
        <translation>Grand-Route</translation>
    </message>
    <message>
        <source>Black Wood</source>
        <translation>Bois Noir</translation>
    </message>
    <message>
        <source>Raven Crag</source>
        <translation>Roc Noir</translation>
    </message>
    <message>
        <source>The Moss</source>
        <translation>Tourbière</translation>
    </message>
    <message>
        <source>Fox Covert</source>
        <translation>Bois du Renard</translation>
    </message>
    <message>
        <source>Long Acre</source>
        <translation>Long Champ</translation>
    </message>
    <message>
        <source>A breakout</source>
        <translation>Une percée</translation>
    </message>
    <message>
        <source>An army is trapped in a corner, with a thin cordon between it and home. It must cut its way out before the ring closes.</source>
        <translation>Une armée est acculée, et un mince cordon la sépare de chez elle. Elle doit se frayer un passage avant que l&apos;étau se referme.</translation>
    </message>
    <message>
        <source>The trapped army</source>
        <translation>L&apos;armée encerclée</translation>
    </message>
    <message>
        <source>They cannot be strong at every way out. Take any two of the three places, and you are through.</source>
        <translation>Ils ne peuvent être forts à chaque issue. Prenez deux des trois points, et vous êtes passé.</translation>
    </message>
    <message>
        <source>The cordon</source>
        <translation>Le cordon</translation>
    </message>
    <message>
        <source>The pursuit is close behind them. Give ground if you must, but never lose two places at once.</source>
        <translation>Les poursuivants les talonnent. Cédez du terrain s&apos;il le faut, mais ne perdez jamais deux points à la fois.</translation>
    </message>
    <message>
        <source>Beacon Hill</source>
        <translation>Butte du Fanal</translation>
    </message>
    <message>
        <source>North road</source>
        <translation>Route du nord</translation>
    </message>
    <message>
        <source>The Alder</source>
        <translation>Aulne</translation>
    </message>
    <message>
        <source>Stony Ford</source>
        <translation>Gué Pierreux</translation>
    </message>
    <message>
        <source>Upton</source>
        <translation>Hauteville</translation>
    </message>
    <message>
        <source>Barley Field</source>
        <translation>Champ d&apos;Orge</translation>
    </message>
    <message>
        <source>A convoy has halted, for raiders are across its road. The wagons stay where they are until the way is clear. The escort must open the road, and guard them while it does.</source>
        <translation>Un convoi a fait halte, car des pillards barrent la route. Les chariots ne bougent pas tant qu&apos;elle n&apos;est pas libre. L&apos;escorte doit l&apos;ouvrir tout en les gardant.</translation>
    </message>
    <message>
        <source>Keep the wagons, and take the defile or the toll house. Leave a guard: more raiders are about.</source>
        <translation>Gardez les chariots, et prenez le défilé ou le péage. Laissez une garde : d&apos;autres pillards rôdent.</translation>
    </message>
    <message>
        <source>You need not win a battle. Keep the road shut until dark, or slip through the woods to the wagons.</source>
        <translation>Inutile de gagner une bataille. Fermez la route jusqu&apos;à la nuit, ou glissez-vous par les bois jusqu&apos;aux chariots.</translation>
    </message>
    <message>
        <source>Defile</source>
        <translation>Défilé</translation>
    </message>
    <message>
        <source>Toll house</source>
        <translation>Péage</translation>
    </message>
    <message>
        <source>Crow Wood</source>
        <translation>Bois aux Corbeaux</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation>Butte du Gibet</translation>
    </message>
    <message>
        <source>A flank march</source>
        <translation>Une marche de flanc</translation>
    </message>
    <message>
        <source>An army has dug in before its camp, with a marsh across part of its front. Fewer of the enemy are in sight than its scouts had counted.</source>
        <translation>Une armée s&apos;est retranchée devant son camp, un marais couvrant une partie de son front. On voit moins d&apos;ennemis que ses éclaireurs n&apos;en avaient compté.</translation>
    </message>
    <message>
        <source>A third of your force is marching round your right. Keep their eyes on the redoubt until it falls on the camp.</source>
        <translation>Un tiers de vos forces fait le tour par votre droite. Retenez leurs regards sur la redoute jusqu&apos;à ce qu&apos;il tombe sur le camp.</translation>
    </message>
    <message>
        <source>The rest of them must be somewhere. Keep a reserve, and do not leave the camp empty.</source>
        <translation>Les autres sont forcément quelque part. Gardez une réserve, et ne laissez pas le camp vide.</translation>
    </message>
    <message>
        <source>Redoubt</source>
        <translation>Redoute</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Pine Wood</source>
        <translation>Pinède</translation>
    </message>
    <message>
        <source>A hill between two armies</source>
        <translation>Une colline entre deux armées</translation>
    </message>
    <message>
        <source>Two armies have camped on either side of a great hill, and neither can see what the other is doing. The summit will win the day, unless a camp is lost for it.</source>
        <translation>Deux armées campent de part et d&apos;autre d&apos;une grande colline, et aucune ne voit ce que fait l&apos;autre. Le sommet donnera la victoire, sauf s&apos;il coûte un camp.</translation>
    </message>
    <message>
        <source>If they reach the top first, do not batter at it. Go round, for their camp.</source>
        <translation>S&apos;ils atteignent le sommet les premiers, ne vous y brisez pas. Faites le tour, vers leur camp.</translation>
    </message>
    <message>
        <source>Get on to the hill before they do, but leave enough to hold the camp.</source>
        <translation>Gagnez la colline avant eux, mais laissez de quoi tenir le camp.</translation>
    </message>
    <message>
        <source>South camp</source>
        <translation>Camp sud</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>North camp</source>
        <translation>Camp nord</translation>
    </message>
    <message>
        <source>Great Down</source>
        <translation>Grand Mont</translation>
    </message>
    <message>
        <source>Water Meadow</source>
        <translation>Pré Mouillé</translation>
    </message>
    <message>
        <source>Netherby</source>
        <translation>Basseville</translation>
    </message>
    <message>
        <source>Two armies on the march run into each other at a crossroads. Any two of the farm, the crossroads and the hill will win the day.</source>
        <translation>Deux armées en marche se heurtent à un carrefour. La victoire ira à qui tiendra deux de ces trois points : la ferme, le carrefour et la colline.</translation>
    </message>
    <message>
        <source>A raid</source>
        <translation>Un raid</translation>
    </message>
    <message>
        <source>Raiders have come ashore at dawn, after grain and cattle. The alarm is out, and the country is rising against them.</source>
        <translation>Des pillards ont débarqué à l&apos;aube, en quête de grain et de bétail. L&apos;alarme est donnée, et le pays se lève contre eux.</translation>
    </message>
    <message>
        <source>Be quick: they grow stronger by the hour. Seize both the granary and the herds, and do not lose the boats.</source>
        <translation>Faites vite : ils se renforcent d&apos;heure en heure. Prenez le grenier et les troupeaux, et ne perdez pas les bateaux.</translation>
    </message>
    <message>
        <source>The militia</source>
        <translation>La milice</translation>
    </message>
    <message>
        <source>Half your force is still gathering. Save one prize, and then make for their boats.</source>
        <translation>La moitié de vos forces se rassemble encore. Sauvez l&apos;une des prises, puis marchez sur leurs bateaux.</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Bateaux</translation>
    </message>
    <message>
        <source>Granary</source>
        <translation>Grenier</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Manoir</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>Troupeaux</translation>
    </message>
    <message>
        <source>The Sound</source>
        <translation>Anse</translation>
    </message>
    <message>
        <source>Salt Marsh</source>
        <translation>Pré Salé</translation>
    </message>
    <message>
        <source>A beaten army is getting away through the pass, and a few must buy it time. A stream with a bridge and two fords lies across the way.</source>
        <translation>Une armée battue s&apos;échappe par le col, et quelques-uns doivent lui gagner du temps. Un ruisseau, avec un pont et deux gués, barre le chemin.</translation>
    </message>
    <message>
        <source>Cold Beck</source>
        <translation>Ru Froid</translation>
    </message>
    <message>
        <source>Sheep Ford</source>
        <translation>Gué aux Moutons</translation>
    </message>
    <message>
        <source>Grey Fell</source>
        <translation>Mont Gris</translation>
    </message>
    <message>
        <source>A garrison is cut off round a walled farm, and nobody knows when help will come. The besiegers mean to be inside before it does.</source>
        <translation>Une garnison est isolée autour d&apos;une ferme close, et nul ne sait quand viendront les secours. Les assiégeants comptent y entrer avant.</translation>
    </message>
    <message>
        <source>Nearly half your force is with the relief. Hold the farm, and win back the orchard or the mill when it comes.</source>
        <translation>Près de la moitié de vos forces est avec les secours. Tenez la ferme, et reprenez le verger ou le moulin à leur arrivée.</translation>
    </message>
    <message>
        <source>Mill Hill</source>
        <translation>Butte du Moulin</translation>
    </message>
    <message>
        <source>An army stands on a long ridge, across the only good road. It has too few troops to be strong everywhere.</source>
        <translation>Une armée tient une longue crête, en travers de la seule bonne route. Elle a trop peu de troupes pour être forte partout.</translation>
    </message>
    <message>
        <source>Long Ridge</source>
        <translation>Longue Crête</translation>
    </message>
    <message>
        <source>Hanger Wood</source>
        <translation>Bois du Coteau</translation>
    </message>
    <message>
        <source>The river can be crossed only at the bridge and the ford. The defenders hold the bank beyond each, and the village behind them.</source>
        <translation>La rivière ne se franchit qu&apos;au pont et au gué. Les défenseurs y tiennent l&apos;autre rive, et le village derrière eux.</translation>
    </message>
    <message>
        <source>Threaten both crossings, and force one. More of the enemy are on their way.</source>
        <translation>Menacez les deux passages, et forcez-en un. D&apos;autres ennemis sont en route.</translation>
    </message>
    <message>
        <source>Willow Copse</source>
        <translation>Saulaie</translation>
    </message>
    <message>
        <source>A village to storm</source>
        <translation>Un village à enlever</translation>
    </message>
    <message>
        <source>A village blocks the line of march, and its garrison has had a night to make it ready. It must be taken house by house.</source>
        <translation>Un village barre la marche, et sa garnison a eu une nuit pour le mettre en défense. Il faut le prendre maison par maison.</translation>
    </message>
    <message>
        <source>The stormers</source>
        <translation>Les assaillants</translation>
    </message>
    <message>
        <source>Work up through the orchard and the fields, and shoot before you go in. Take one strongpoint at a time.</source>
        <translation>Approchez par le verger et les champs, et tirez avant de donner l&apos;assaut. Prenez les points d&apos;appui un à un.</translation>
    </message>
    <message>
        <source>Help is on the road behind you. Make them pay for the first houses, and hold the rest until it comes.</source>
        <translation>Des secours arrivent par la route, derrière vous. Faites-leur payer les premières maisons, et tenez le reste jusque-là.</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Église</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Marché</translation>
    </message>
</context>
</TS>
