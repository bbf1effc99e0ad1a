<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Cli</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Too few arguments. The call is: %1</source>
        <translation>Faltan argumentos. Uso: %1</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Muestra JSON.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>no se puede escribir</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>La misma semilla da el mismo resultado.</translation>
    </message>
    <message>
        <source>--seed takes a whole number of 0 or more, not &apos;%1&apos;.</source>
        <translation>--seed admite un número entero de 0 en adelante, no «%1».</translation>
    </message>
    <message>
        <source>How many threads; every core by default. The result is the same.</source>
        <translation>Cuántos hilos; por defecto, todos los núcleos. El resultado es el mismo.</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not one of: %3.</source>
        <translation>--%1: «%2» no es ninguno de estos: %3.</translation>
    </message>
    <message>
        <source>a4 or letter. By default, the country&apos;s usual size.</source>
        <translation>a4 o letter. Por defecto, el tamaño habitual del país.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not gun, cav N or inf N, with N from 1 to %3.</source>
        <translation>--%1: «%2» no es gun, cav N ni inf N, con N de 1 a %3.</translation>
    </message>
    <message>
        <source>--%1 needs an army of at least one stand and at most %2 parts, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation>--%1 necesita un ejército de al menos una peana y como máximo %2 elementos, como &quot;gun, cav 4, inf 8&quot;.</translation>
    </message>
    <message>
        <source>Its stands and batteries, such as &quot;gun, cav 4, inf 8&quot;.</source>
        <translation>Sus peanas y baterías, como &quot;gun, cav 4, inf 8&quot;.</translation>
    </message>
    <message>
        <source>The same, for the defender.</source>
        <translation>Lo mismo, para el defensor.</translation>
    </message>
    <message>
        <source>What figures and hits are multiplied by in the score.</source>
        <translation>Por cuánto se multiplican las figuras y los impactos en la puntuación.</translation>
    </message>
    <message>
        <source>Hits dealt</source>
        <translation>Impactos causados</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>How many campaigns to play.</source>
        <translation>Cuántas campañas jugar.</translation>
    </message>
    <message>
        <source>Where a loser goes: capital or resource.</source>
        <translation>Adónde va el perdedor: capital o resource.</translation>
    </message>
    <message>
        <source>Alpha starts with an army on the mainland.</source>
        <translation>Alpha empieza con un ejército en el continente.</translation>
    </message>
    <message>
        <source>The most transports that Alpha gains, or unlimited.</source>
        <translation>El máximo de transportes que obtiene Alpha, o unlimited.</translation>
    </message>
    <message>
        <source>generals or groups.</source>
        <translation>generals o groups.</translation>
    </message>
    <message>
        <source>hits or strength.</source>
        <translation>hits o strength.</translation>
    </message>
    <message>
        <source>A map file of your own.</source>
        <translation>Un archivo de mapa propio.</translation>
    </message>
    <message>
        <source>Play that many under the original rule, under each cure, and under all three.</source>
        <translation>Juega ese número con la regla original, con cada remedio y con los tres.</translation>
    </message>
    <message>
        <source>--games is missing: say how many campaigns to play.</source>
        <translation>Falta --games: indica cuántas campañas jugar.</translation>
    </message>
    <message numerus="yes">
        <source>%n campaign(s)</source>
        <translation>
            <numerusform>%n campaña</numerusform>
            <numerusform>%n campañas</numerusform>
        </translation>
    </message>
    <message>
        <source>A built-in id or a rules file.</source>
        <translation>Un id integrado o un archivo de reglas.</translation>
    </message>
    <message>
        <source>The .pdf file to write.</source>
        <translation>El archivo .pdf que se escribirá.</translation>
    </message>
    <message>
        <source>poker (the default), small or chit.</source>
        <translation>poker (por defecto), small o chit.</translation>
    </message>
    <message>
        <source>Follow each page with its backs, for duplex printing.</source>
        <translation>Añade los dorsos tras cada página, para imprimir a doble cara.</translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf.</source>
        <translation>-o admite un archivo cuyo nombre acabe en .pdf.</translation>
    </message>
    <message>
        <source>these rules have no cards</source>
        <translation>estas reglas no tienen cartas</translation>
    </message>
    <message>
        <source>--%1 takes a value for Red and one for Black.</source>
        <translation>--%1 admite un valor para Rojo y otro para Negro.</translation>
    </message>
    <message>
        <source>--postures takes two of attack, neutral and defend, not &apos;%1&apos;.</source>
        <translation>--postures admite dos valores entre attack, neutral y defend, no «%1».</translation>
    </message>
    <message>
        <source>Red&apos;s sticks: a CSV file, a spreadsheet or a saved army.</source>
        <translation>Los palitos de Rojo: un archivo CSV, una hoja de cálculo o un ejército guardado.</translation>
    </message>
    <message>
        <source>Black&apos;s sticks.</source>
        <translation>Los palitos de Negro.</translation>
    </message>
    <message>
        <source>Red&apos;s and Black&apos;s, such as attack,defend.</source>
        <translation>La de Rojo y la de Negro, como attack,defend.</translation>
    </message>
    <message>
        <source>The two dice as they fell, such as 6,4.</source>
        <translation>Los dos dados tal como salieron, como 6,4.</translation>
    </message>
    <message>
        <source>A ferocity table in place of the sample.</source>
        <translation>Una tabla de ferocidad en lugar de la de ejemplo.</translation>
    </message>
    <message>
        <source>Give the exact odds in place of one countdown.</source>
        <translation>Da las probabilidades exactas en lugar de una cuenta atrás.</translation>
    </message>
    <message>
        <source>--postures is missing: give one for each side, such as attack,defend.</source>
        <translation>Falta --postures: indica una por bando, como attack,defend.</translation>
    </message>
    <message>
        <source>List the built-in rule sets, or print one as a rules file.</source>
        <translation>Enumera los reglamentos integrados, o muestra uno como archivo de reglas.</translation>
    </message>
    <message>
        <source>Deal some turns.</source>
        <translation>Reparte algunos turnos.</translation>
    </message>
    <message>
        <source>Run cards that were turned on a real table.</source>
        <translation>Reproduce cartas volteadas en una mesa real.</translation>
    </message>
    <message>
        <source>Print the summary of a battle or campaign.</source>
        <translation>Muestra el resumen de una batalla o campaña.</translation>
    </message>
    <message>
        <source>Give one turn&apos;s odds, exact where they can be.</source>
        <translation>Da las probabilidades de un turno, exactas si es posible.</translation>
    </message>
    <message>
        <source>Estimate one turn&apos;s odds by playing many.</source>
        <translation>Estima las probabilidades de un turno jugando muchos.</translation>
    </message>
    <message>
        <source>Show how an army list is read.</source>
        <translation>Muestra cómo se lee una lista de ejército.</translation>
    </message>
    <message>
        <source>Write a deck as a PDF, to print and cut.</source>
        <translation>Escribe una baraja en PDF, para imprimir y recortar.</translation>
    </message>
    <message>
        <source>Draw event sticks for who attacks, or give the odds.</source>
        <translation>Saca palitos de evento para ver quién ataca, o da las probabilidades.</translation>
    </message>
    <message>
        <source>Give the exact odds of a campaign&apos;s combat.</source>
        <translation>Da las probabilidades exactas de un combate de campaña.</translation>
    </message>
    <message>
        <source>Have the computer play campaigns against itself.</source>
        <translation>Hace que el ordenador juegue campañas contra sí mismo.</translation>
    </message>
    <message>
        <source>%1 See &apos;%2 --help&apos;.</source>
        <translation>%1 Consulta «%2 --help».</translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. These need no display, and each has --help:</source>
        <translation>Una mesa de cartas para wargames de miniaturas. Estos subcomandos no necesitan pantalla, y todos tienen --help:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a subcommand nor a file.</source>
        <translation>«%1» no es un subcomando ni un archivo.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>No hay pantalla en la que abrir la ventana.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>Muestra CSV.</translation>
    </message>
    <message>
        <source>Choose either --json or --csv.</source>
        <translation>Elige entre --json y --csv.</translation>
    </message>
    <message>
        <source>How many turns to play.</source>
        <translation>Cuántos turnos jugar.</translation>
    </message>
    <message>
        <source>--turns is missing: say how many turns to deal.</source>
        <translation>Falta --turns: indica cuántos turnos repartir.</translation>
    </message>
    <message>
        <source>Save the battle. A file that is already there is kept as FILE.bak.</source>
        <translation>Guarda la batalla. Si el archivo ya existe, se conserva como FILE.bak.</translation>
    </message>
    <message>
        <source>--save needs a file name.</source>
        <translation>--save necesita un nombre de archivo.</translation>
    </message>
    <message>
        <source>How many turns to deal. 0 saves a battle that is ready to start.</source>
        <translation>Cuántos turnos repartir. Con 0 se guarda una batalla lista para empezar.</translation>
    </message>
    <message>
        <source>A file of cards such as &quot;Red 4, B3, 5H, Joker&quot;, or - for standard input.</source>
        <translation>Un archivo de cartas como &quot;Red 4, B3, 5H, Joker&quot;, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>a list of cards cannot say what happened under these rules, in which cards are not simply turned. Enter real cards in the window instead.</source>
        <translation>una lista de cartas no puede contar lo ocurrido con estas reglas, en las que no basta con voltearlas. Introduce las cartas reales en la ventana.</translation>
    </message>
    <message>
        <source>A saved battle or campaign.</source>
        <translation>Una batalla o campaña guardada.</translation>
    </message>
    <message>
        <source>-o names the battle itself, which would be lost.</source>
        <translation>-o indica la propia batalla, que se perdería.</translation>
    </message>
    <message>
        <source>%1: line %2 was cut short. Everything before it was read.</source>
        <translation>%1: la línea %2 estaba incompleta. Se ha leído todo lo anterior.</translation>
    </message>
    <message>
        <source>A typed list, a spreadsheet or an army builder&apos;s file; - is standard input.</source>
        <translation>Una lista escrita, una hoja de cálculo o el archivo de un creador de listas; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>The sheet of a workbook, by name or number.</source>
        <translation>La hoja del libro, por nombre o número.</translation>
    </message>
    <message>
        <source>there is no sheet &apos;%1&apos;</source>
        <translation>no hay ninguna hoja «%1»</translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so column %1 was used.</source>
        <translation>no está claro qué columna tiene los nombres de las unidades, así que se ha usado la %1.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message>
        <source>--%1 gives %2 values for %3 sides. Give one for each side, or one for all.</source>
        <translation>--%1 da %2 valores para %3 bandos. Indica uno por bando, o uno para todos.</translation>
    </message>
    <message>
        <source>--%1 means nothing to the rule set %2.</source>
        <translation>--%1 no se aplica al reglamento %2.</translation>
    </message>
    <message>
        <source>no such file, and no built-in rule set. The built-in sets are: %1</source>
        <translation>no existe tal archivo ni tal reglamento integrado. Los integrados son: %1</translation>
    </message>
    <message>
        <source>How many sides, from 2 to 4.</source>
        <translation>Cuántos bandos, de 2 a 4.</translation>
    </message>
    <message>
        <source>The numbered cards&apos; values, such as 2-6.</source>
        <translation>Los valores de las cartas numeradas, como 2-6.</translation>
    </message>
    <message>
        <source>Copies of each value, such as 4 or 4,6.</source>
        <translation>Copias de cada valor, como 4 o 4,6.</translation>
    </message>
    <message>
        <source>Jokers or stop cards in each pile.</source>
        <translation>Comodines o cartas de alto en cada mazo.</translation>
    </message>
    <message>
        <source>Cap runs at this many cards.</source>
        <translation>Limita las rachas a este número de cartas.</translation>
    </message>
    <message>
        <source>Diminish runs, to a floor of 0 or 1.</source>
        <translation>Hace menguar las rachas, hasta un mínimo de 0 o 1.</translation>
    </message>
    <message>
        <source>The pack&apos;s scale: four, five or three.</source>
        <translation>La escala de la baraja: four, five o three.</translation>
    </message>
    <message>
        <source>Add the chance deck: each-turn or on-trigger.</source>
        <translation>Añade la baraja de azar: each-turn u on-trigger.</translation>
    </message>
    <message>
        <source>Add blunders, played by Galloper: aces or court-cards.</source>
        <translation>Añade pifias, jugadas por Galloper: aces o court-cards.</translation>
    </message>
    <message>
        <source>The sides of the command die.</source>
        <translation>Las caras del dado de mando.</translation>
    </message>
    <message>
        <source>Units on each side, such as 10,8. A list goes red, black, blue, green.</source>
        <translation>Unidades de cada bando, como 10,8. El orden es rojo, negro, azul, verde.</translation>
    </message>
    <message>
        <source>Each commander&apos;s grade, such as good,poor.</source>
        <translation>La categoría de cada comandante, como good,poor.</translation>
    </message>
    <message>
        <source>--sides: the rule set %1 is for at most %2 sides.</source>
        <translation>--sides: el reglamento %1 admite como máximo %2 bandos.</translation>
    </message>
    <message>
        <source>--scale: &apos;%1&apos; is not one of: %2.</source>
        <translation>--scale: «%1» no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>--grades: &apos;%1&apos; is not one of: %2.</source>
        <translation>--grades: «%1» no es ninguno de estos: %2.</translation>
    </message>
    <message>
        <source>%1&apos;s general</source>
        <translation>General de %1</translation>
    </message>
    <message>
        <source>A built-in id or a rules file, to print as a rules file.</source>
        <translation>Un id integrado o un archivo de reglas, para mostrarlo como archivo de reglas.</translation>
    </message>
    <message>
        <source>--%1 needs a rule set to adjust.</source>
        <translation>--%1 necesita un reglamento que ajustar.</translation>
    </message>
    <message>
        <source>this list holds %1 armies. Give each side a file of its own</source>
        <translation>esta lista contiene %1 ejércitos. Da a cada bando su propio archivo</translation>
    </message>
    <message>
        <source>Choose either --units or --armies.</source>
        <translation>Elige --units o --armies.</translation>
    </message>
    <message>
        <source>The sides&apos; names, such as British,Zulus.</source>
        <translation>Los nombres de los bandos, como Británicos,Zulúes.</translation>
    </message>
    <message>
        <source>Each side&apos;s saved army or army list, in place of --units.</source>
        <translation>El ejército guardado o la lista de cada bando, en lugar de --units.</translation>
    </message>
    <message>
        <source>--names needs a name for each side.</source>
        <translation>--names necesita un nombre para cada bando.</translation>
    </message>
    <message>
        <source>there are no cards in it</source>
        <translation>no contiene ninguna carta</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>En duda: %1</translation>
    </message>
    <message>
        <source>--series and .png are for a battle, and this is a campaign.</source>
        <translation>--series y .png son para una batalla, y esto es una campaña.</translation>
    </message>
    <message>
        <source>Write the report to a .pdf, .html, .md or .bbcode file, one picture of it to a .png file, or the step log to a .csv file.</source>
        <translation>Escribe el informe en un archivo .pdf, .html, .md o .bbcode, su imagen en un .png o el registro en un .csv.</translation>
    </message>
    <message>
        <source>summary (one page), story, or full (the default: the story and its appendix).</source>
        <translation>summary (una página), story o full (por defecto: el relato y su apéndice).</translation>
    </message>
    <message>
        <source>Report on the whole series, from the battles in the same folder.</source>
        <translation>Informa de toda la serie, con las batallas de la misma carpeta.</translation>
    </message>
    <message>
        <source>--series needs -o, with a file whose name ends in .pdf, .html, .md or .bbcode.</source>
        <translation>--series necesita -o, con un archivo cuyo nombre acabe en .pdf, .html, .md o .bbcode.</translation>
    </message>
    <message>
        <source>-o takes a file whose name ends in .pdf, .html, .md, .bbcode, .png or .csv, not &apos;%1&apos;.</source>
        <translation>-o necesita un archivo cuyo nombre acabe en .pdf, .html, .md, .bbcode, .png o .csv, no «%1».</translation>
    </message>
    <message>
        <source>sail (the default), where empty ones must sail back, or pool.</source>
        <translation>sail (por defecto), si los vacíos deben volver, o pool.</translation>
    </message>
    <message>
        <source>Start from the settings of the even game.</source>
        <translation>Parte de los ajustes de la partida equilibrada.</translation>
    </message>
    <message>
        <source>--players takes strong, cautious or random for each of the %1 powers, not &apos;%2&apos;.</source>
        <translation>--players admite strong, cautious o random para cada una de las %1 potencias, no «%2».</translation>
    </message>
    <message>
        <source>The computer for each power in order: strong (the default), cautious or random.</source>
        <translation>El ordenador para cada potencia, en orden: strong (por defecto), cautious o random.</translation>
    </message>
    <message>
        <source>Each power sees only what is near its troops and towns.</source>
        <translation>Cada potencia solo ve lo que está cerca de sus tropas y ciudades.</translation>
    </message>
    <message>
        <source>List the built-in scenarios, or print one as a file.</source>
        <translation>Listar los escenarios incluidos, o escribir uno como archivo.</translation>
    </message>
    <message>
        <source>no such file, and not one of: %1</source>
        <translation>no existe ese archivo, y no es ninguno de: %1</translation>
    </message>
    <message>
        <source>A built-in scenario&apos;s id, or a file. Red has the near side.</source>
        <translation>El id de un escenario incluido, o un archivo. Rojo tiene el lado cercano.</translation>
    </message>
    <message>
        <source>--orders needs --opponent.</source>
        <translation>--orders necesita --opponent.</translation>
    </message>
    <message>
        <source>--opponent: &apos;%1&apos; is not one of: %2.</source>
        <translation>--opponent: &apos;%1&apos; no es ninguno de: %2.</translation>
    </message>
    <message>
        <source>A built-in id or a scenario file, to print as a file.</source>
        <translation>Un id incluido o un archivo de escenario, para escribirlo como archivo.</translation>
    </message>
    <message>
        <source>A battle, or any other file of Galloper&apos;s. With none, the last game opens.</source>
        <translation>Una batalla o cualquier otro archivo de Galloper. Si no se indica, se abre la última partida.</translation>
    </message>
    <message>
        <source>The encoding of any list or table that is not Unicode, such as windows-1252.</source>
        <translation>La codificación de toda lista o tabla que no sea Unicode, como windows-1252.</translation>
    </message>
    <message>
        <source>this is not Unicode text. Name its encoding with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic), or save it as UTF-8</source>
        <translation>este texto no es Unicode. Indica su codificación con --encoding, como windows-1252 (occidental), windows-1250 (centroeuropeo) o windows-1251 (cirílico), o guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>this has a zero byte, so it is damaged, or is UTF-16 with no byte-order mark. For that, add --encoding utf-16le or utf-16be</source>
        <translation>hay un byte cero, así que está dañado o es UTF-16 sin marca de orden de bytes. En ese caso, añade --encoding utf-16le o utf-16be</translation>
    </message>
    <message>
        <source>The sides that Galloper commands, such as black. With --json, each order has its verb, zones and target.</source>
        <translation>Los bandos que manda Galloper, por ejemplo black. Con --json, cada orden lleva su verbo, sus zonas y su blanco.</translation>
    </message>
    <message>
        <source>Its tables: ancient, pike-and-shot, musket, colonial, modern, or a file.</source>
        <translation>Sus tablas: ancient, pike-and-shot, musket, colonial, modern o un archivo.</translation>
    </message>
</context>
<context>
    <name>ColoursForm</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Azul marino</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>Carmesí</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Khaki</source>
        <translation>Caqui</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliva</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Verde azulado</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Field grey</source>
        <translation>Gris de campaña</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Colours: %1</source>
        <translation>Colores: %1</translation>
    </message>
    <message>
        <source>Emblem %1</source>
        <translation>Emblema %1</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Otro color…</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblema</translation>
    </message>
    <message>
        <source>Or a flag</source>
        <translation>O una bandera</translation>
    </message>
    <message>
        <source>Drop a picture of it here, or click</source>
        <translation>Suelta aquí su imagen, o haz clic</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>this game is open in another Galloper window</source>
        <translation>esta partida está abierta en otra ventana de Galloper</translation>
    </message>
    <message>
        <source>another program has it open. Close it there, or choose another name</source>
        <translation>otro programa lo tiene abierto. Ciérralo allí, o elige otro nombre</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device. Choose another</source>
        <translation>Windows reserva este nombre para un dispositivo. Elige otro</translation>
    </message>
    <message>
        <source>not saved, since Galloper could not open it again (%1)</source>
        <translation>no se ha guardado, porque Galloper no podría volver a abrirlo (%1)</translation>
    </message>
    <message>
        <source>its .lock file says that this game is open, but not where</source>
        <translation>su archivo .lock dice que esta partida está abierta, pero no dónde</translation>
    </message>
    <message>
        <source>its .lock file says that this game is open on the computer &quot;%1&quot;</source>
        <translation>su archivo .lock dice que esta partida está abierta en el ordenador «%1»</translation>
    </message>
</context>
<context>
    <name>Editors</name>
    <message>
        <source>the copies</source>
        <translation>las copias</translation>
    </message>
    <message>
        <source>the turns</source>
        <translation>los turnos</translation>
    </message>
    <message>
        <source>the event has no title</source>
        <translation>el evento no tiene título</translation>
    </message>
    <message>
        <source>Dice score</source>
        <translation>Tirada</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Acumulativo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>Edit the sticks…</source>
        <translation>Editar los palitos…</translation>
    </message>
    <message>
        <source>Edit the assets…</source>
        <translation>Editar los apoyos…</translation>
    </message>
    <message>
        <source>Take those of %1</source>
        <translation>Usar los de %1</translation>
    </message>
    <message>
        <source>A sample ferocity table: type or paste your own</source>
        <translation>Tabla de ferocidad de ejemplo: escribe o pega la tuya</translation>
    </message>
    <message>
        <source>The ferocity table</source>
        <translation>La tabla de ferocidad</translation>
    </message>
    <message>
        <source>Difference from</source>
        <translation>Diferencia desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Kind of battle</source>
        <translation>Tipo de batalla</translation>
    </message>
    <message>
        <source>Dice a unit</source>
        <translation>Dados/unidad</translation>
    </message>
    <message>
        <source>The chance deck&apos;s events</source>
        <translation>Eventos de la baraja de azar</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Afecta a</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>A side, by a die</source>
        <translation>Un bando, a dado</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>A moment</source>
        <translation>Un instante</translation>
    </message>
    <message>
        <source>So many turns</source>
        <translation>Varios turnos</translation>
    </message>
    <message>
        <source>Until it is used</source>
        <translation>Hasta usarse</translation>
    </message>
    <message>
        <source>All battle</source>
        <translation>Toda la batalla</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Brings a unit</source>
        <translation>Trae unidad</translation>
    </message>
    <message>
        <source>Sticks: %1</source>
        <translation>Palitos: %1</translation>
    </message>
    <message>
        <source>Assets: %1</source>
        <translation>Recursos: %1</translation>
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
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation>Mac antiguo</translation>
    </message>
    <message>
        <source>DOS</source>
        <translation>DOS</translation>
    </message>
    <message>
        <source>UTF-8, with a damaged letter</source>
        <translation>UTF-8, con una letra dañada</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Your lines would read</source>
        <translation>Tus líneas se leerían</translation>
    </message>
    <message>
        <source>Which of these reads right?</source>
        <translation>¿Cuál se lee bien?</translation>
    </message>
    <message>
        <source>%1 is not Unicode, so its accents and other letters can be read in several ways. Pick the row in which they are right.</source>
        <translation>%1 no es Unicode, así que sus acentos y otras letras pueden leerse de varias formas. Elige la fila en la que estén bien.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message>
        <source>If none is right, open it in the program that made it, and save it as UTF-8.</source>
        <translation>Si ninguna es correcta, ábrelo en el programa que lo creó y guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>Leerlo así</translation>
    </message>
</context>
<context>
    <name>Encodings</name>
    <message>
        <source>this computer cannot read text in %1. Save it as UTF-8</source>
        <translation>este ordenador no lee texto en %1. Guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>this is not Unicode text. Open the file in an editor, and save it as UTF-8</source>
        <translation>este texto no es Unicode. Abre el archivo en un editor y guárdalo como UTF-8</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>too many for one pile</source>
        <translation>demasiadas para un solo mazo</translation>
    </message>
    <message>
        <source>this is not a saved army</source>
        <translation>no es un ejército guardado</translation>
    </message>
    <message>
        <source>this is not a library of generals</source>
        <translation>no es una biblioteca de generales</translation>
    </message>
    <message>
        <source>this is a campaign, not a battle</source>
        <translation>es una campaña, no una batalla</translation>
    </message>
    <message>
        <source>the forces or the piles refer to something that is not there</source>
        <translation>las fuerzas o los mazos remiten a algo que no existe</translation>
    </message>
    <message>
        <source>the troops refer to something that is not there</source>
        <translation>las tropas remiten a algo que no existe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key that Galloper knows. The keys here are: %2</source>
        <translation>Galloper no conoce la clave &quot;%1&quot;. Aquí las claves son: %2</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>falta la clave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing. Its value is one of: %2</source>
        <translation>falta la clave &quot;%1&quot;. Su valor es uno de estos: %2</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>expected a list in [ ], and found %1</source>
        <translation>se esperaba una lista entre [ ] y se encontró %1</translation>
    </message>
    <message>
        <source>expected keys in { }, and found %1</source>
        <translation>se esperaban claves entre { } y se encontró %1</translation>
    </message>
    <message>
        <source>expected true or false, and found %1</source>
        <translation>se esperaba true o false y se encontró %1</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, and found %3</source>
        <translation>se esperaba un número entero de %1 a %2 y se encontró %3</translation>
    </message>
    <message>
        <source>expected digits in quotation marks, and found %1</source>
        <translation>se esperaban cifras entre comillas y se encontró %1</translation>
    </message>
    <message>
        <source>expected text in quotation marks, and found %1</source>
        <translation>se esperaba texto entre comillas y se encontró %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>expected keys in { }, and found a list</source>
        <translation>se esperaban claves entre { } y se encontró una lista</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation>%1, columna %2</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON no válido: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>%1: it does not say &quot;format&quot;: &quot;%2&quot;</source>
        <translation>%1: no dice &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>expected a whole number, such as 1</source>
        <translation>se esperaba un número entero, como 1</translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Galloper; this one reads up to format %2. Update Galloper to open it</source>
        <translation>este archivo usa el formato %1, de un Galloper más reciente; este lee hasta el formato %2. Actualiza Galloper para abrirlo</translation>
    </message>
    <message>
        <source>this is not a Galloper battle</source>
        <translation>no es una batalla de Galloper</translation>
    </message>
    <message>
        <source>this is neither a battle nor a campaign. Update Galloper to open it</source>
        <translation>no es una batalla ni una campaña. Actualiza Galloper para abrirlo</translation>
    </message>
    <message>
        <source>this step cannot follow the ones before it</source>
        <translation>este paso no puede seguir a los anteriores</translation>
    </message>
    <message>
        <source>expected a time such as 2026-01-31T19:30:00Z</source>
        <translation>se esperaba una fecha y hora como 2026-01-31T19:30:00Z</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>zona %1</translation>
    </message>
    <message>
        <source>area %1, &quot;%2&quot;</source>
        <translation>zona %1, «%2»</translation>
    </message>
    <message>
        <source>a map can have at most %1 areas</source>
        <translation>un mapa puede tener como máximo %1 zonas</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>no tiene nombre</translation>
    </message>
    <message>
        <source>an earlier area has the same name</source>
        <translation>una zona anterior tiene el mismo nombre</translation>
    </message>
    <message>
        <source>&quot;at&quot; must be two numbers, x and y</source>
        <translation>&quot;at&quot; debe contener dos números, x e y</translation>
    </message>
    <message>
        <source>&quot;outline&quot; must be x and y for each of three or more corners</source>
        <translation>&quot;outline&quot; debe contener x e y para cada uno de tres o más vértices</translation>
    </message>
    <message>
        <source>a sea cannot be a resource area, a capital or a home</source>
        <translation>un mar no puede ser zona de recursos, capital ni territorio propio</translation>
    </message>
    <message>
        <source>its neighbour &quot;%1&quot; is not on the map</source>
        <translation>su vecina «%1» no está en el mapa</translation>
    </message>
    <message>
        <source>it is listed as its own neighbour</source>
        <translation>figura como vecina de sí misma</translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot; as a neighbour, but &quot;%1&quot; does not list it</source>
        <translation>tiene a «%1» por vecina, pero «%1» no la tiene a ella</translation>
    </message>
    <message>
        <source>an earlier area is already the capital of %1</source>
        <translation>una zona anterior ya es la capital de %1</translation>
    </message>
    <message>
        <source>no area says &quot;capital&quot;: &quot;%1&quot;</source>
        <translation>ninguna zona dice &quot;capital&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no area says &quot;resource&quot;: true</source>
        <translation>ninguna zona dice &quot;resource&quot;: true</translation>
    </message>
    <message>
        <source>this is not a map</source>
        <translation>no es un mapa</translation>
    </message>
    <message>
        <source>this is not a rules file</source>
        <translation>no es un archivo de reglas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of any of the scales</source>
        <translation>&quot;%1&quot; no es el id de ninguna escala</translation>
    </message>
    <message>
        <source>with &quot;phases&quot;, each phase has a method of its own</source>
        <translation>con &quot;phases&quot;, cada fase tiene su propio método</translation>
    </message>
    <message>
        <source>a turn needs at least one phase</source>
        <translation>un turno necesita al menos una fase</translation>
    </message>
    <message>
        <source>This battle&apos;s file has no room for that. Its limit is %1 MB.</source>
        <translation>En el archivo de esta batalla no cabe eso. Su límite es de %1 MB.</translation>
    </message>
    <message>
        <source>&quot;sheet&quot; must be two numbers, the width and height that the picture fills</source>
        <translation>&quot;sheet&quot; debe ser dos números, el ancho y el alto que ocupa la imagen</translation>
    </message>
    <message>
        <source>no power can reach it from its capital</source>
        <translation>ninguna potencia puede llegar desde su capital</translation>
    </message>
    <message>
        <source>no list in it may be longer than %1</source>
        <translation>ninguna de sus listas puede pasar de %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>rows %1</translation>
    </message>
    <message>
        <source>it has no lines</source>
        <translation>no tiene líneas</translation>
    </message>
    <message>
        <source>it can never come up, since the rows above it take all its cases</source>
        <translation>nunca puede salir, porque las filas de arriba cubren todos sus casos</translation>
    </message>
    <message>
        <source>none has any weight for the role &quot;%1&quot;</source>
        <translation>ninguno tiene peso para el papel &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is not a file of orders</source>
        <translation>no es un archivo de órdenes</translation>
    </message>
    <message>
        <source>the scenario cannot end. Give it a last turn, points that win, or let exhaustion lose</source>
        <translation>el escenario no puede terminar. Dale un último turno o puntos que ganen, o haz que el agotamiento pierda</translation>
    </message>
    <message>
        <source>all the objectives together are not worth so many points</source>
        <translation>todos los objetivos juntos no valen tantos puntos</translation>
    </message>
    <message>
        <source>the side already holds so many points at the start</source>
        <translation>el bando ya tiene esos puntos al empezar</translation>
    </message>
    <message>
        <source>they would come after the last turn</source>
        <translation>llegarían después del último turno</translation>
    </message>
    <message>
        <source>a D6 cannot roll that</source>
        <translation>un D6 no puede sacar eso</translation>
    </message>
    <message>
        <source>with these, nobody would start on the table</source>
        <translation>con estos, nadie empezaría en la mesa</translation>
    </message>
    <message>
        <source>there can be at most %1</source>
        <translation>puede haber %1 como máximo</translation>
    </message>
    <message>
        <source>this is not a scenario</source>
        <translation>no es un escenario</translation>
    </message>
    <message>
        <source>That cannot be done, since the game could not be opened again (%1).</source>
        <translation>No se puede, porque la partida ya no podría abrirse (%1).</translation>
    </message>
    <message>
        <source>a unit stands in only one section</source>
        <translation>una unidad está en una sola sección</translation>
    </message>
    <message>
        <source>a card for a whole section has no value</source>
        <translation>una carta para toda una sección no tiene valor</translation>
    </message>
    <message>
        <source>it needs from 2 to %1 points</source>
        <translation>necesita de 2 a %1 puntos</translation>
    </message>
    <message>
        <source>a point is two numbers, across and down</source>
        <translation>un punto son dos números, a lo ancho y hacia abajo</translation>
    </message>
    <message>
        <source>this is not a zone, such as &quot;C2&quot;</source>
        <translation>esto no es una zona, como «C2»</translation>
    </message>
    <message>
        <source>the near side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation>la infantería del bando cercano no puede alcanzarlo. Muévelo, o añade un puente o un vado</translation>
    </message>
    <message>
        <source>the far side&apos;s foot cannot reach it. Move it, or add a bridge or a ford</source>
        <translation>la infantería del bando lejano no puede alcanzarlo. Muévelo, o añade un puente o un vado</translation>
    </message>
    <message>
        <source>a bridge or a ford must lie on a river that runs between two zones</source>
        <translation>un puente o un vado debe estar sobre un río que pase entre dos zonas</translation>
    </message>
    <message>
        <source>the side has nowhere to set up, since a lake covers all its zones</source>
        <translation>el bando no tiene dónde desplegar, pues un lago cubre todas sus zonas</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>The next card, roll or usual choice</source>
        <translation>Siguiente carta, tirada u opción habitual</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Roll any dice</source>
        <translation>Tirar cualquier dado</translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation>Robar una carta de azar</translation>
    </message>
    <message>
        <source>A note for the report, or for next time</source>
        <translation>Nota para el informe o la próxima vez</translation>
    </message>
    <message>
        <source>A real card: red, black, blue, green, joker</source>
        <translation>Carta real: roja, negra, azul, verde, comodín</translation>
    </message>
    <message>
        <source>A real roll that passed, or failed</source>
        <translation>Tirada real superada o fallada</translation>
    </message>
    <message>
        <source>In a roster</source>
        <translation>En una lista</translation>
    </message>
    <message>
        <source>Find a unit; again, on the next side</source>
        <translation>Buscar una unidad; de nuevo, en el siguiente bando</translation>
    </message>
    <message>
        <source>Tick it off</source>
        <translation>Marcarla</translation>
    </message>
    <message>
        <source>Take or restore a strength point</source>
        <translation>Quitar o devolver un punto de fuerza</translation>
    </message>
    <message>
        <source>Remove it, or put it back</source>
        <translation>Retirarla o reponerla</translation>
    </message>
    <message>
        <source>Orders, and all else</source>
        <translation>Órdenes y todo lo demás</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier parte</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Pasar de un control a otro</translation>
    </message>
    <message>
        <source>Press the button that has the focus</source>
        <translation>Pulsar el botón que tiene el foco</translation>
    </message>
    <message>
        <source>The pages, as the View menu lists them</source>
        <translation>Las páginas, en el orden del menú Ver</translation>
    </message>
    <message>
        <source>Start or open a game</source>
        <translation>Empezar o abrir una partida</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>The rules in force</source>
        <translation>Las reglas en vigor</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>A display for the room</source>
        <translation>Pantalla para la sala</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>En el mapa</translation>
    </message>
    <message>
        <source>The obvious next thing</source>
        <translation>El siguiente paso lógico</translation>
    </message>
    <message>
        <source>Choose the next army</source>
        <translation>Elegir el siguiente ejército</translation>
    </message>
    <message>
        <source>March it</source>
        <translation>Hacerlo marchar</translation>
    </message>
    <message>
        <source>Zoom in, out, and to the whole map</source>
        <translation>Acercar, alejar y ver todo el mapa</translation>
    </message>
    <message>
        <source>The area campaign</source>
        <translation>La campaña por zonas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>A card table for miniature wargamers. Free software under the MIT licence. Each rule set names its designer. German, French and Spanish are machine translations.</source>
        <translation>Una mesa de cartas para wargames de miniaturas. Software libre con licencia MIT. Cada reglamento indica su autor. El alemán, el francés y el español son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Ask the dice a question</source>
        <translation>Hacer una pregunta a los dados</translation>
    </message>
    <message>
        <source>End the go, or roll a whole combat</source>
        <translation>Ceder la vez, o tirar un combate entero</translation>
    </message>
    <message>
        <source>Have a screen reader say it again</source>
        <translation>Que el lector de pantalla lo repita</translation>
    </message>
    <message>
        <source>Pick a card, or the choice with that key</source>
        <translation>Elegir una carta, o la opción con esa tecla</translation>
    </message>
    <message>
        <source>Hold it to see your hand</source>
        <translation>Mantenla pulsada para ver tu mano</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>Desde el próximo turno: %1.</translation>
    </message>
    <message>
        <source>Move troops on the battlefield, with the arrows and Return</source>
        <translation>Mover tropas en el campo de batalla, con las flechas e Intro</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>%1 held something else, which is kept beside it as %2.</source>
        <translation>%1 contenía otra cosa, que se guarda al lado como %2.</translation>
    </message>
    <message>
        <source>cannot be moved to the bin, and has been left where it is: %1</source>
        <translation>no se puede mover a la papelera y se queda donde está: %1</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>the archive unpacks to more than the limit of %1 MB</source>
        <translation>el archivo, descomprimido, supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>the archive cannot be unpacked: %1</source>
        <translation>no se puede descomprimir el archivo: %1</translation>
    </message>
    <message>
        <source>more than the limit of %1 units a side</source>
        <translation>supera el límite de %1 unidades por bando</translation>
    </message>
    <message>
        <source>another sheet of the workbook</source>
        <translation>otra hoja del libro</translation>
    </message>
    <message numerus="yes">
        <source>this archive is not a spreadsheet, and holds %n file(s) where one list was expected</source>
        <translation>
            <numerusform>este archivo comprimido no es una hoja de cálculo, y contiene %n archivo donde se esperaba una lista</numerusform>
            <numerusform>este archivo comprimido no es una hoja de cálculo, y contiene %n archivos donde se esperaba una lista</numerusform>
        </translation>
    </message>
    <message>
        <source>no units were found. &quot;%1&quot; was skipped: %2</source>
        <translation>no se encontraron unidades. Se omitió «%1»: %2</translation>
    </message>
    <message>
        <source>no units were found, only generals or headings</source>
        <translation>no se encontraron unidades, solo generales o encabezados</translation>
    </message>
    <message>
        <source>no units were found: the list is empty</source>
        <translation>no se encontraron unidades: la lista está vacía</translation>
    </message>
    <message>
        <source>no units were found: there are no rows under the header</source>
        <translation>no se encontraron unidades: no hay filas bajo la cabecera</translation>
    </message>
    <message>
        <source>a total, not a unit</source>
        <translation>un total, no una unidad</translation>
    </message>
    <message>
        <source>the header again</source>
        <translation>otra vez la cabecera</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>un comentario</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>sin nombre</translation>
    </message>
    <message>
        <source>a count of none</source>
        <translation>una cantidad de cero</translation>
    </message>
    <message>
        <source>the unit is kept, but &quot;%1&quot; is not a whole number from %2 to %3, so that cell is not used</source>
        <translation>la unidad se conserva, pero «%1» no es un número entero de %2 a %3, así que esa celda no se usa</translation>
    </message>
    <message>
        <source>above the header</source>
        <translation>encima de la cabecera</translation>
    </message>
    <message>
        <source>a setting or an upgrade, not a unit</source>
        <translation>una opción o una mejora, no una unidad</translation>
    </message>
    <message>
        <source>no units were found: this is not a roster from BattleScribe or New Recruit</source>
        <translation>no se encontraron unidades: no es una lista de BattleScribe ni de New Recruit</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>more than the limit of %1 rows</source>
        <translation>supera el límite de %1 filas</translation>
    </message>
    <message>
        <source>cumulative must be yes, no or empty, not &quot;%1&quot;</source>
        <translation>acumulativo debe ser sí, no o quedar vacío, no «%1»</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>para %1 hace falta un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>the stick &quot;%1&quot; has no points. Write 0 if it is worth none</source>
        <translation>el palito «%1» no tiene puntos. Escribe 0 si no vale ninguno</translation>
    </message>
    <message>
        <source>the points</source>
        <translation>los puntos</translation>
    </message>
    <message>
        <source>no sticks were found. The columns are Dice Score, Outcome, Attack Points and Cumulative</source>
        <translation>no se encontraron palitos. Las columnas son Dice Score, Outcome, Attack Points y Cumulative</translation>
    </message>
    <message>
        <source>the asset has no name</source>
        <translation>el apoyo no tiene nombre</translation>
    </message>
    <message>
        <source>the uses</source>
        <translation>los usos</translation>
    </message>
    <message>
        <source>the row has no name</source>
        <translation>la fila no tiene nombre</translation>
    </message>
    <message>
        <source>the difference</source>
        <translation>la diferencia</translation>
    </message>
    <message>
        <source>the dice</source>
        <translation>los dados</translation>
    </message>
    <message>
        <source>this row ends below %1, where it begins</source>
        <translation>esta fila termina por debajo de %1, que es donde empieza</translation>
    </message>
    <message>
        <source>there is a gap before this row: none covers a difference of %1</source>
        <translation>hay un hueco antes de esta fila: ninguna cubre una diferencia de %1</translation>
    </message>
    <message>
        <source>this row overlaps another: both cover a difference of %1</source>
        <translation>esta fila se solapa con otra: ambas cubren una diferencia de %1</translation>
    </message>
    <message>
        <source>the ferocity table has no rows. Its columns are From, To, Name and Dice</source>
        <translation>la tabla de ferocidad no tiene filas. Sus columnas son From, To, Name y Dice</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>nesting deeper than the limit of %1 levels</source>
        <translation>el anidamiento supera el límite de %1 niveles</translation>
    </message>
    <message>
        <source>more than the limit of %1 rows, or %2 units a side</source>
        <translation>supera el límite de %1 filas, o de %2 unidades por bando</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell and is never closed</source>
        <translation>unas comillas abren una celda y no se cierran</translation>
    </message>
    <message>
        <source>more than the limit of %1 XML elements</source>
        <translation>supera el límite de %1 elementos XML</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML no válido: %1</translation>
    </message>
    <message>
        <source>a title</source>
        <translation>un título</translation>
    </message>
    <message>
        <source>a heading with no units under it</source>
        <translation>un encabezado sin unidades debajo</translation>
    </message>
    <message>
        <source>too long to be a unit</source>
        <translation>demasiado largo para ser una unidad</translation>
    </message>
    <message>
        <source>a sentence, not a unit</source>
        <translation>una frase, no una unidad</translation>
    </message>
    <message>
        <source>this document has no sheets. Copy its text, and paste that</source>
        <translation>este documento no tiene hojas. Copia su texto y pégalo</translation>
    </message>
    <message>
        <source>larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>this is an old or password-protected Office file. Save it as .xlsx or CSV</source>
        <translation>es un archivo de Office antiguo o protegido con contraseña. Guárdalo como .xlsx o CSV</translation>
    </message>
    <message>
        <source>this is neither plain text nor a spreadsheet. Copy its text, and paste that</source>
        <translation>no es texto plano ni una hoja de cálculo. Copia su texto y pégalo</translation>
    </message>
    <message>
        <source>this archive is not an .xlsx or .ods spreadsheet</source>
        <translation>este archivo comprimido no es una hoja de cálculo .xlsx ni .ods</translation>
    </message>
    <message>
        <source>a hidden sheet</source>
        <translation>una hoja oculta</translation>
    </message>
    <message>
        <source>a column that is not used</source>
        <translation>una columna que no se usa</translation>
    </message>
    <message>
        <source>no column is plainly the units&apos; names, so this one was taken</source>
        <translation>ninguna columna da claramente los nombres de las unidades, así que se tomó esta</translation>
    </message>
    <message>
        <source>there is no Outcome column, for what each stick says</source>
        <translation>falta la columna Outcome, con el texto de cada palito</translation>
    </message>
    <message>
        <source>the builder&apos;s signature</source>
        <translation>la firma del creador de listas</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figura</numerusform>
            <numerusform>%n figuras</numerusform>
        </translation>
    </message>
    <message>
        <source>a hidden column</source>
        <translation>una columna oculta</translation>
    </message>
    <message>
        <source>a hidden row</source>
        <translation>una fila oculta</translation>
    </message>
    <message>
        <source>a cell that shows an error</source>
        <translation>una celda que muestra un error</translation>
    </message>
    <message>
        <source>a formula has no saved value. Open the file in a spreadsheet, and save it again</source>
        <translation>una fórmula no tiene valor guardado. Abre el archivo en una hoja de cálculo y guárdalo de nuevo</translation>
    </message>
    <message>
        <source>more than the limit of %1 units in a file</source>
        <translation>más del límite de %1 unidades por archivo</translation>
    </message>
    <message>
        <source>its number was taken for a count of units, and may be of figures</source>
        <translation>el número se leyó como unidades, y puede ser de figuras</translation>
    </message>
    <message>
        <source>it was taken for one unit, and its number may be a count of units</source>
        <translation>se leyó como una unidad, y su número puede contar unidades</translation>
    </message>
    <message>
        <source>it was taken for one unit, and may name several</source>
        <translation>se leyó como una unidad, y puede nombrar varias</translation>
    </message>
    <message>
        <source>it was taken for a heading, and may be a unit</source>
        <translation>se leyó como un encabezado, y puede ser una unidad</translation>
    </message>
    <message>
        <source>it was taken for a unit, and may be a heading</source>
        <translation>se leyó como una unidad, y puede ser un encabezado</translation>
    </message>
    <message>
        <source>it was taken for gear of the unit above, and may be a unit</source>
        <translation>se leyó como equipo de la unidad anterior, y puede ser una unidad</translation>
    </message>
    <message>
        <source>its number may be a count, a strength or part of the name</source>
        <translation>su número puede ser una cantidad, una fuerza o parte del nombre</translation>
    </message>
    <message>
        <source>its commands are kept, but an army has only one level of them</source>
        <translation>sus mandos se conservan, pero un ejército solo tiene un nivel de mandos</translation>
    </message>
    <message>
        <source>a note with no unit above it</source>
        <translation>una nota sin unidad encima</translation>
    </message>
    <message>
        <source>it was taken for a unit, but is unlike the others</source>
        <translation>se leyó como una unidad, pero no se parece a las demás</translation>
    </message>
    <message>
        <source>you left it out</source>
        <translation>la has dejado fuera</translation>
    </message>
    <message>
        <source>the list counts %1 units here, and %2 were read</source>
        <translation>la lista cuenta aquí %1 unidades, y se leyeron %2</translation>
    </message>
    <message>
        <source>the list gives a strength of %1 here, and %2 was read</source>
        <translation>la lista da aquí una fuerza de %1, y se leyó %2</translation>
    </message>
    <message>
        <source>the list gives %1 points here, and %2 were read</source>
        <translation>la lista da aquí %1 puntos, y se leyeron %2</translation>
    </message>
    <message>
        <source>it gives a range, and the larger number was taken</source>
        <translation>da un intervalo, y se tomó el número mayor</translation>
    </message>
    <message>
        <source>it offers a choice, and the first was taken</source>
        <translation>ofrece una elección, y se tomó la primera</translation>
    </message>
    <message>
        <source>this is not a list of learnt types</source>
        <translation>esto no es una lista de tipos aprendidos</translation>
    </message>
    <message>
        <source>it was taken for a unit, but does not read like one</source>
        <translation>se leyó como una unidad, pero no lo parece</translation>
    </message>
    <message>
        <source>its strength is far from the others&apos;</source>
        <translation>su fuerza se aleja mucho de la de las demás</translation>
    </message>
    <message>
        <source>it has numbers that were not understood</source>
        <translation>tiene números que no se entendieron</translation>
    </message>
    <message>
        <source>this general has a rank or a post, but no name</source>
        <translation>este general tiene rango o cargo, pero no nombre</translation>
    </message>
    <message>
        <source>it was taken for a general, but does not read like a name</source>
        <translation>se leyó como un general, pero no parece un nombre</translation>
    </message>
    <message>
        <source>it may name units, but none was read from it</source>
        <translation>puede nombrar unidades, pero no se leyó ninguna</translation>
    </message>
    <message>
        <source>this list is in sentences, so some of it may be misread. The easiest cure is to put each unit on a line of its own</source>
        <translation>esta lista está en frases, así que algo puede haberse leído mal. Lo más fácil es poner cada unidad en su propia línea</translation>
    </message>
    <message>
        <source>it was taken for one more army, and may be a command</source>
        <translation>se leyó como otro ejército, y puede ser un mando</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>No longer in force</source>
        <translation>Ya no está en vigor</translation>
    </message>
    <message numerus="yes">
        <source>%n secret card(s)</source>
        <translation>
            <numerusform>%n carta secreta</numerusform>
            <numerusform>%n cartas secretas</numerusform>
        </translation>
    </message>
    <message>
        <source>A blunder against %1?</source>
        <translation>¿Una pifia contra %1?</translation>
    </message>
    <message>
        <source>%1: %2, down to %3</source>
        <translation>%1: %2, baja hasta %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>%1: click an action, or first the cards to spend. Space: %2.</source>
        <translation>%1: haz clic en una acción, o antes en las cartas que gastas. Espacio: %2.</translation>
    </message>
    <message>
        <source>pay %1, draw %2</source>
        <translation>paga %1, roba %2</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>of one card</source>
        <translation>de una carta</translation>
    </message>
    <message>
        <source>Next: %1. Everyone else, look away.</source>
        <translation>A continuación: %1. Los demás, no miréis.</translation>
    </message>
    <message>
        <source>%1: click a card to play it. Space plays the raised one.</source>
        <translation>%1: haz clic en una carta para jugarla. Espacio juega la que sobresale.</translation>
    </message>
    <message>
        <source>Click an undrawn card to pull it with a token.</source>
        <translation>Haz clic en una carta sin robar para sacarla con una ficha.</translation>
    </message>
    <message>
        <source>End the turn (Space)</source>
        <translation>Terminar el turno (Espacio)</translation>
    </message>
    <message>
        <source>Add dice</source>
        <translation>Sumar dados</translation>
    </message>
    <message>
        <source>Or click the dice to pick them up.</source>
        <translation>O haz clic en los dados para cogerlos.</translation>
    </message>
    <message>
        <source>These dice cannot be played together. Click one to put it down.</source>
        <translation>Estos dados no se juegan juntos. Haz clic en uno para dejarlo.</translation>
    </message>
    <message>
        <source>When this has been played,</source>
        <translation>Una vez jugado esto:</translation>
    </message>
    <message>
        <source>Next: the roll for the first go</source>
        <translation>Siguiente: la tirada para empezar</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A continuación: %1</translation>
    </message>
    <message>
        <source>Next: the roll for points</source>
        <translation>Siguiente: la tirada por los puntos</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>queda %n carta</numerusform>
            <numerusform>quedan %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit, or Space for %1</source>
        <translation>Haz clic en una unidad, o Espacio para %1</translation>
    </message>
    <message>
        <source>a click or Space ends the turn</source>
        <translation>un clic o Espacio termina el turno</translation>
    </message>
    <message>
        <source>a click or Space ends the phase</source>
        <translation>un clic o Espacio termina la fase</translation>
    </message>
    <message>
        <source>Space ends the battle</source>
        <translation>Espacio termina la batalla</translation>
    </message>
    <message>
        <source>Space draws a chance card</source>
        <translation>Espacio roba una carta de azar</translation>
    </message>
    <message>
        <source>Click, or press Space, to roll</source>
        <translation>Haz clic o pulsa Espacio para tirar</translation>
    </message>
    <message>
        <source>Click dice to pick them up, or Space to play them all</source>
        <translation>Clic para coger dados, o Espacio para jugarlos todos</translation>
    </message>
    <message>
        <source>Press Space, or click another unit</source>
        <translation>Pulsa Espacio, o haz clic en otra unidad</translation>
    </message>
    <message>
        <source>Click, or press Space, to deal</source>
        <translation>Haz clic o pulsa Espacio para repartir</translation>
    </message>
    <message>
        <source>Click, or press Space</source>
        <translation>Haz clic o pulsa Espacio</translation>
    </message>
    <message>
        <source>You are turning real cards: enter the one that came up. To let Galloper deal, see the Play menu.</source>
        <translation>Estás volteando cartas reales: introduce la que ha salido. Para que reparta Galloper, ve al menú Jugar.</translation>
    </message>
    <message>
        <source>You are rolling real dice: enter what came up. To let Galloper roll, see the Play menu.</source>
        <translation>Estás tirando dados reales: introduce lo que ha salido. Para que tire Galloper, ve al menú Jugar.</translation>
    </message>
    <message>
        <source>Card %1: %2</source>
        <translation>Carta %1: %2</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>Reabrirla</translation>
    </message>
    <message>
        <source>Accept it anyway</source>
        <translation>Aceptarla igualmente</translation>
    </message>
    <message>
        <source>Or type it, as KS or 10H, and press Enter.</source>
        <translation>O escríbela, como KS o 10H, y pulsa Intro.</translation>
    </message>
    <message>
        <source>its number</source>
        <translation>su número</translation>
    </message>
    <message>
        <source>R or B and its number</source>
        <translation>R o B y su número</translation>
    </message>
    <message>
        <source>R or B</source>
        <translation>R o B</translation>
    </message>
    <message>
        <source>U for Blue, G for Green</source>
        <translation>U para Azul, G para Verde</translation>
    </message>
    <message>
        <source>U for Blue</source>
        <translation>U para Azul</translation>
    </message>
    <message>
        <source>J for a joker</source>
        <translation>J para un comodín</translation>
    </message>
    <message>
        <source>Or press %1.</source>
        <translation>O pulsa %1.</translation>
    </message>
    <message>
        <source>Click the card that came up.</source>
        <translation>Haz clic en la carta que ha salido.</translation>
    </message>
    <message>
        <source>%1: click the card that you were dealt.</source>
        <translation>%1: haz clic en la carta que has recibido.</translation>
    </message>
    <message>
        <source>%1: click the card that you turned.</source>
        <translation>%1: haz clic en la carta que has volteado.</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan: %1</translation>
    </message>
    <message>
        <source>Click, or press its number, P for a pass or F for a fail.</source>
        <translation>Haz clic, o pulsa su número, P si pasa o F si falla.</translation>
    </message>
    <message>
        <source>Click, or press its number.</source>
        <translation>Haz clic, o pulsa su número.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation>Anotar la tirada voltea la siguiente carta</translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>%1: within %2&quot; of the side&apos;s commander?</source>
        <translation>%1: ¿a %2&quot; o menos del comandante del bando?</translation>
    </message>
    <message>
        <source>No (Space)</source>
        <translation>No (Espacio)</translation>
    </message>
    <message>
        <source>Yes: it is immune (Y)</source>
        <translation>Sí: es inmune (Y)</translation>
    </message>
    <message>
        <source>Click the chance card that came up, or press Space for Galloper&apos;s.</source>
        <translation>Haz clic en la carta de azar que ha salido, o pulsa Espacio para usar la de Galloper.</translation>
    </message>
    <message>
        <source>%1 %2…  Esc starts again.</source>
        <translation>%1 %2…  Esc para empezar de nuevo.</translation>
    </message>
    <message>
        <source>%1…  Press Enter, or another digit.</source>
        <translation>%1…  Pulsa Intro u otra cifra.</translation>
    </message>
    <message>
        <source>dummy</source>
        <translation>señuelo</translation>
    </message>
    <message>
        <source>Take %1 from %2</source>
        <translation>Quitar %1 al bando %2</translation>
    </message>
    <message>
        <source>Hand %1 to %2</source>
        <translation>Dar %1 al bando %2</translation>
    </message>
    <message>
        <source>Marker %1 is seen</source>
        <translation>Se ve el marcador %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>%1, this turn</source>
        <translation>%1, este turno</translation>
    </message>
    <message>
        <source>With a general</source>
        <translation>Con un general</translation>
    </message>
    <message>
        <source>Within the command radius</source>
        <translation>Dentro del radio de mando</translation>
    </message>
    <message>
        <source>Strength %1 of %2. Points lost:</source>
        <translation>Fuerza %1 de %2. Puntos perdidos:</translation>
    </message>
    <message>
        <source>Put back on the table</source>
        <translation>Devolver a la mesa</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Retirar de la mesa</translation>
    </message>
    <message>
        <source>Restore a strength point</source>
        <translation>Devolver un punto de fuerza</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>sin tirada</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>de más</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>fuera de turno</translation>
    </message>
    <message>
        <source>idle %1</source>
        <translation>inactiva %1</translation>
    </message>
    <message>
        <source>Now click the action that they pay for. Space: %1.</source>
        <translation>Ahora haz clic en la acción que pagan. Espacio: %1.</translation>
    </message>
    <message>
        <source>These cards pay for no action. Pick more, or put them down.</source>
        <translation>Estas cartas no pagan ninguna acción. Elige más, o déjalas.</translation>
    </message>
    <message>
        <source>Show my hand (or hold H)</source>
        <translation>Ver mi mano (o mantén H)</translation>
    </message>
    <message>
        <source>Let go of H, move the pointer away or press Esc to hide the hand.</source>
        <translation>Suelta H, aparta el puntero o pulsa Esc para ocultar la mano.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) in the bag</source>
        <translation>
            <numerusform>%n dado en la bolsa</numerusform>
            <numerusform>%n dados en la bolsa</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the group&apos;s units, and then press Space</source>
        <translation>Haz clic en las unidades del grupo y pulsa Espacio</translation>
    </message>
    <message>
        <source>Click a unit, or Space to activate all that can be</source>
        <translation>Haz clic en una unidad, o Espacio para activar todas las posibles</translation>
    </message>
    <message>
        <source>Whoever is next holds H, or clicks &quot;Show my hand&quot;.</source>
        <translation>El siguiente mantiene pulsada H o hace clic en «Ver mi mano».</translation>
    </message>
    <message>
        <source>Before this – %1.</source>
        <translation>Antes – %1.</translation>
    </message>
    <message>
        <source>Die %1: %2</source>
        <translation>Dado %1: %2</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>Desde el próximo turno: %1.</translation>
    </message>
    <message>
        <source>Move it to: %1</source>
        <translation>Mover a: %1</translation>
    </message>
    <message>
        <source>Click the die that came out of the bag.</source>
        <translation>Haz clic en el dado que ha salido de la bolsa.</translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>an order</comment>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>an order</comment>
        <translation>Mantenerse</translation>
    </message>
    <message>
        <source>Shoot</source>
        <comment>an order</comment>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Charge</source>
        <comment>an order</comment>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Fall back</source>
        <comment>an order</comment>
        <translation>Replegarse</translation>
    </message>
    <message>
        <source>Another order…</source>
        <translation>Otra orden…</translation>
    </message>
    <message>
        <source>Write one…</source>
        <translation>Escribir una…</translation>
    </message>
    <message>
        <source>It caused the loss to %1</source>
        <translation>Causó la baja a %1</translation>
    </message>
    <message>
        <source>group</source>
        <translation>grupo</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>down</source>
        <translation>a tierra</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s) to place</source>
        <translation>
            <numerusform>%n dado por colocar</numerusform>
            <numerusform>%n dados por colocar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left.</source>
        <comment>strength</comment>
        <translation>Quedan: %1.</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Does this match your table? Drag whatever stands elsewhere.</source>
        <translation>¿Coincide con tu mesa? Arrastra lo que esté en otro sitio.</translation>
    </message>
    <message>
        <source>Click a marker when it is seen.</source>
        <translation>Haz clic en un marcador cuando se vea.</translation>
    </message>
    <message>
        <source>engaged</source>
        <translation>en combate</translation>
    </message>
    <message>
        <source>The markers</source>
        <translation>Los marcadores</translation>
    </message>
    <message>
        <source>stay where they are</source>
        <translation>se quedan donde están</translation>
    </message>
    <message>
        <source>It couldn&apos;t</source>
        <translation>No pudo</translation>
    </message>
    <message>
        <source>Takes the order back, and gives another</source>
        <translation>Retira la orden y da otra</translation>
    </message>
    <message>
        <source>%1. Its strength is a secret. Points lost:</source>
        <translation>%1. Su fuerza es secreta. Puntos perdidos:</translation>
    </message>
    <message>
        <source>A hidden general</source>
        <translation>Un general oculto</translation>
    </message>
    <message>
        <source>Hidden troops</source>
        <translation>Tropas ocultas</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Firme</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Quebrantada</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Deshecha</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>solo %1</translation>
    </message>
    <message>
        <source>Its units that have no order stand. Any that may still fire take the nearest target.</source>
        <translation>Sus unidades sin orden se quedan quietas. Las que aún puedan disparar eligen el blanco más cercano.</translation>
    </message>
    <message>
        <source>Enter any last losses. Space then ends the battle.</source>
        <translation>Anota las últimas bajas. Luego, Espacio termina la batalla.</translation>
    </message>
    <message>
        <source>It does not strike or shoot now. It fights back when it is attacked.</source>
        <translation>Ahora no ataca ni dispara. Se defiende cuando la atacan.</translation>
    </message>
    <message>
        <source>It stays put, and does not charge. If it may fire, it takes the nearest.</source>
        <translation>Se queda donde está y no carga. Si puede disparar, lo hace al más cercano.</translation>
    </message>
    <message>
        <source>Set out the enemy as shown, side by side</source>
        <translation>Despliega al enemigo como se indica, en línea</translation>
    </message>
    <message>
        <source>Drag it to where it ends.</source>
        <translation>Arrástrala adonde termine.</translation>
    </message>
    <message>
        <source>Press Space, and the enemy deploys</source>
        <translation>Pulsa Espacio y el enemigo se despliega</translation>
    </message>
    <message>
        <source>No enemy did it</source>
        <translation>No fue el enemigo</translation>
    </message>
    <message>
        <source>Wrong enemy? Click the swords by the right one.</source>
        <translation>¿Otro enemigo? Haz clic en sus espadas.</translation>
    </message>
    <message>
        <source>Who did it? Click the swords by its name.</source>
        <translation>¿Quién fue? Haz clic en las espadas junto a su nombre.</translation>
    </message>
    <message>
        <source>Drag each of your commands, by its name, to where it stands on your table.</source>
        <translation>Arrastra cada uno de tus mandos, por su nombre, adonde esté en tu mesa.</translation>
    </message>
    <message>
        <source>Drag a unit to its new zone, or a whole command by its name.</source>
        <translation>Arrastra una unidad a su nueva zona, o todo un mando por su nombre.</translation>
    </message>
    <message>
        <source>One move is a full move towards the middle of that zone, stopping an inch short of any enemy.</source>
        <translation>Un movimiento es uno entero hacia el centro de esa zona, parando a una pulgada de cualquier enemigo.</translation>
    </message>
    <message>
        <source>No shot at its target? It fires on the nearest, or else moves into range.</source>
        <translation>¿No puede tirar a su blanco? Tira al más cercano o, si no, se pone a tiro.</translation>
    </message>
    <message>
        <source>It goes as far as it can towards the middle of the zone, beside any friends. If it may also fire, it takes the nearest.</source>
        <translation>Avanza cuanto puede hacia el centro de la zona, junto a sus amigos. Si además puede tirar, elige al más cercano.</translation>
    </message>
    <message>
        <source>If your rules do not let it break off, it fights on.</source>
        <translation>Si tus reglas no le dejan destrabarse, sigue luchando.</translation>
    </message>
    <message>
        <source>It closes up on the objective, and does not charge. If it may fire, it takes the nearest.</source>
        <translation>Se sitúa sobre el objetivo y no carga. Si puede tirar, elige al más cercano.</translation>
    </message>
    <message>
        <source>An attacker goes as far as it can, round any friends. If another enemy is in the way or in contact, it fights that one.</source>
        <translation>Quien ataca avanza cuanto puede, rodeando a sus amigos. Si otro enemigo estorba o está en contacto, lucha con ese.</translation>
    </message>
    <message>
        <source>An advance is a full move at the nearest enemy there. If it reaches him, it attacks.</source>
        <translation>Avanzar es un movimiento entero hacia el enemigo más cercano de allí. Si lo alcanza, ataca.</translation>
    </message>
</context>
<context>
    <name>TypeChoice</name>
    <message>
        <source>For all &quot;%1&quot;</source>
        <translation>Para todos los «%1»</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot;: %2, for %n unit(s).</source>
        <translation>
            <numerusform>«%1»: %2, para %n unidad.</numerusform>
            <numerusform>«%1»: %2, para %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later lists will be read the same way.</source>
        <translation>Las próximas listas se leerán igual.</translation>
    </message>
    <message>
        <source>It could not be remembered. %1</source>
        <translation>No se ha podido recordar. %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Mean points</source>
        <translation>Media de puntos</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataca</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rules in force</source>
        <translation>Reglas en vigor</translation>
    </message>
    <message>
        <source>Longest runs</source>
        <translation>Rachas más largas</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>no se puede leer como imagen: %1</translation>
    </message>
    <message>
        <source>That is not a picture that Galloper can read.</source>
        <translation>Galloper no puede leer eso como imagen.</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen, on a card</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>No event</source>
        <translation>Sin evento</translation>
    </message>
    <message>
        <source>%1: the share of turns with at least so many</source>
        <translation>%1: proporción de turnos con al menos ese valor</translation>
    </message>
    <message>
        <source>%1: the share of turns with exactly so many</source>
        <translation>%1: proporción de turnos con ese valor exacto</translation>
    </message>
    <message>
        <source>Paid with %1</source>
        <translation>Pagada con %1</translation>
    </message>
    <message>
        <source>%1 (cumulative)</source>
        <translation>%1 (acumulativo)</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n peana</numerusform>
            <numerusform>%n peanas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (lost)</source>
        <translation>%1 (baja)</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Una foto</translation>
    </message>
    <message>
        <source>Resource towns</source>
        <translation>Ciudades de recursos</translation>
    </message>
    <message>
        <source>Stands in play</source>
        <translation>Peanas en juego</translation>
    </message>
    <message>
        <source>Stands lost</source>
        <translation>Peanas perdidas</translation>
    </message>
    <message>
        <source>Who held the resources, turn by turn</source>
        <translation>Quién controló los recursos, turno a turno</translation>
    </message>
    <message>
        <source>The battles</source>
        <translation>Las batallas</translation>
    </message>
    <message>
        <source>These rules have no cards.</source>
        <translation>Estas reglas no tienen cartas.</translation>
    </message>
    <message>
        <source>The bar is 50 mm at true size · page %1 of %2</source>
        <translation>La barra mide 50 mm a tamaño real · página %1 de %2</translation>
    </message>
    <message>
        <source>the deck has more than the limit of %1 cards to print</source>
        <translation>la baraja supera el límite de %1 cartas para imprimir</translation>
    </message>
    <message>
        <source>the folder for the pictures cannot be made</source>
        <translation>no se puede crear la carpeta de las imágenes</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Las cartas</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Blunder: %1</source>
        <translation>Pifia: %1</translation>
    </message>
    <message>
        <source>Ferocity</source>
        <translation>Ferocidad</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation>Dados de desgaste</translation>
    </message>
    <message>
        <source>Making the deck</source>
        <translation>Cómo montar la baraja</translation>
    </message>
    <message>
        <source>How it behaves</source>
        <translation>Cómo se comporta</translation>
    </message>
    <message>
        <source>Sample turns</source>
        <translation>Turnos de ejemplo</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>fuerza %1</translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation>se agota con %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>the PDF could not be made</source>
        <translation>no se pudo crear el PDF</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation>necesita %1+</translation>
    </message>
    <message>
        <source>A run of %1 cards or more comes in %2 of turns.</source>
        <translation>Sale una racha de %1 cartas o más en el %2 de los turnos.</translation>
    </message>
    <message>
        <source>%1 has %2 activations a turn on average, and none in %3 of turns.</source>
        <translation>%1 tiene de media %2 activaciones por turno, y ninguna en el %3 de los turnos.</translation>
    </message>
    <message>
        <source>%1&apos;s activations</source>
        <translation>Activaciones de %1</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Duración del turno</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>La ventaja</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Racha más larga</translation>
    </message>
    <message>
        <source>Biggest run</source>
        <translation>Mayor racha</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartas</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>activaciones</translation>
    </message>
    <message>
        <source>Still being worked out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>A turn has %1 cards on average. Eight turns in ten have from %2 to %3.</source>
        <translation>Un turno tiene %1 cartas de media. Ocho de cada diez tienen de %2 a %3.</translation>
    </message>
    <message>
        <source>The biggest run averages %1 activations, and is %2 or more in %3 of turns.</source>
        <translation>La mayor racha es de %1 activaciones de media, y de %2 o más en el %3 de los turnos.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Too large to solve: an estimate from %1 simulated turns</source>
        <translation>Demasiado grande para resolverlo: estimación con %1 turnos simulados</translation>
    </message>
    <message>
        <source>An estimate from %1 simulated turns</source>
        <translation>Estimación con %1 turnos simulados</translation>
    </message>
    <message>
        <source>Every side acts in every turn.</source>
        <translation>Todos los bandos actúan en cada turno.</translation>
    </message>
    <message>
        <source>(Estimated.)</source>
        <translation>(Estimado).</translation>
    </message>
    <message>
        <source>one turn in %1 has a run this long</source>
        <translation>uno de cada %1 turnos tiene una racha así de larga</translation>
    </message>
    <message>
        <source>%1 of turns have a run this long</source>
        <translation>el %1 de los turnos tiene una racha así de larga</translation>
    </message>
    <message>
        <source>hardly any turn has a run this long</source>
        <translation>casi ningún turno tiene una racha así de larga</translation>
    </message>
    <message>
        <source>In one turn</source>
        <translation>En un turno</translation>
    </message>
    <message>
        <source>A run of %1 cards or more</source>
        <translation>Una racha de %1 cartas o más</translation>
    </message>
    <message>
        <source>A run of %1 activations or more</source>
        <translation>Una racha de %1 activaciones o más</translation>
    </message>
    <message>
        <source>%1 never acts</source>
        <translation>%1 no actúa</translation>
    </message>
    <message>
        <source>A given %1 unit never acts</source>
        <translation>Una unidad dada de %1 no actúa</translation>
    </message>
    <message>
        <source>Chance events</source>
        <translation>Eventos de azar</translation>
    </message>
    <message>
        <source>A side draws a live blunder card</source>
        <translation>Un bando roba una carta de pifia válida</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, al menos</translation>
    </message>
    <message numerus="yes">
        <source>Drawn after %n turn(s)</source>
        <translation>
            <numerusform>Empate tras %n turno</numerusform>
            <numerusform>Empate tras %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>en la mesa</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Beaten back from %2 to %3: %1.</source>
        <translation>Retirada forzosa de %2 a %3: %1.</translation>
    </message>
    <message>
        <source>Sailed from %2 to %3: %1.</source>
        <translation>Travesía de %2 a %3: %1.</translation>
    </message>
    <message>
        <source>Boarded at %2 for %3: %1.</source>
        <translation>Embarque en %2 hacia %3: %1.</translation>
    </message>
    <message>
        <source>Landed at %3 from %2: %1.</source>
        <translation>Desembarco en %3 desde %2: %1.</translation>
    </message>
    <message>
        <source>From %2 to %3: %1.</source>
        <translation>De %2 a %3: %1.</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Resource town</source>
        <translation>Ciudad de recursos</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>En poder de %1</translation>
    </message>
    <message>
        <source>Foot %1</source>
        <translation>Inf. %1</translation>
    </message>
    <message>
        <source>Horse %1</source>
        <translation>Cab. %1</translation>
    </message>
    <message>
        <source>Battery %1</source>
        <translation>Batería %1</translation>
    </message>
    <message>
        <source>Gen. %1</source>
        <translation>Gral. %1</translation>
    </message>
    <message>
        <source>rated %1</source>
        <translation>valoración %1</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figura</numerusform>
            <numerusform>%n figuras</numerusform>
        </translation>
    </message>
    <message>
        <source>hits: %1 of %2</source>
        <translation>impactos: %1 de %2</translation>
    </message>
    <message>
        <source>Outside a capital, an area holds at most %1, %2 and %3.</source>
        <translation>Salvo en una capital, una zona admite como máximo %1, %2 y %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n general(s)</source>
        <translation>
            <numerusform>%n general</numerusform>
            <numerusform>%n generales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battery(s)</source>
        <translation>
            <numerusform>%n batería</numerusform>
            <numerusform>%n baterías</numerusform>
        </translation>
    </message>
    <message>
        <source>A roll comes first.</source>
        <translation>Antes hay que tirar.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>That number is not on the die.</source>
        <translation>Ese número no está en el dado.</translation>
    </message>
    <message>
        <source>Choose some troops of one army first.</source>
        <translation>Elige antes tropas de un mismo ejército.</translation>
    </message>
    <message>
        <source>That army was not activated, and stays where it is this turn.</source>
        <translation>Ese ejército no se ha activado, y este turno se queda donde está.</translation>
    </message>
    <message>
        <source>Those troops have already moved this turn.</source>
        <translation>Esas tropas ya se han movido este turno.</translation>
    </message>
    <message numerus="yes">
        <source>%n area(s)</source>
        <translation>
            <numerusform>%n zona</numerusform>
            <numerusform>%n zonas</numerusform>
        </translation>
    </message>
    <message>
        <source>A general or battery cannot enter an enemy&apos;s area without a stand.</source>
        <translation>Un general o una batería no pueden entrar en zona enemiga sin una peana.</translation>
    </message>
    <message>
        <source>Too many stands.</source>
        <translation>Demasiadas peanas.</translation>
    </message>
    <message>
        <source>Too many generals.</source>
        <translation>Demasiados generales.</translation>
    </message>
    <message>
        <source>Too many batteries.</source>
        <translation>Demasiadas baterías.</translation>
    </message>
    <message>
        <source>Every transport is at sea.</source>
        <translation>Todos los transportes están en el mar.</translation>
    </message>
    <message>
        <source>That stand cannot take a resource point now.</source>
        <translation>Esa peana no puede recibir ahora un punto de recursos.</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 de %2</translation>
    </message>
    <message>
        <source>Roll a D%1 for the muster.</source>
        <translation>Tira un D%1 para la leva.</translation>
    </message>
    <message>
        <source>Roll a D%1. One army stays for each pip over 1.</source>
        <translation>Tira un D%1. Se queda un ejército por cada punto por encima de 1.</translation>
    </message>
    <message>
        <source>Roll a D100 for the army in %1: %2 or less.</source>
        <translation>Tira un D100 por el ejército de %1: %2 o menos.</translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and may move.</source>
        <translation>%1: sacó %2 contra %3 y puede moverse.</translation>
    </message>
    <message>
        <source>%1: rolled %2 against %3, and stays.</source>
        <translation>%1: sacó %2 contra %3 y se queda.</translation>
    </message>
    <message>
        <source>Rolled 1: every army may move.</source>
        <translation>Salió 1: todos los ejércitos pueden moverse.</translation>
    </message>
    <message numerus="yes">
        <source>Rolled %1: %n army(s) must stay.</source>
        <translation>
            <numerusform>Salió %1: debe quedarse %n ejército.</numerusform>
            <numerusform>Salió %1: deben quedarse %n ejércitos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A point is spent on %1.</source>
        <translation>Se gasta un punto en %1.</translation>
    </message>
    <message numerus="yes">
        <source>The towns yield %n point(s).</source>
        <translation>
            <numerusform>Las ciudades dan %n punto.</numerusform>
            <numerusform>Las ciudades dan %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The guns fire</source>
        <translation>Disparan los cañones</translation>
    </message>
    <message>
        <source>The cavalry charges</source>
        <translation>Carga la caballería</translation>
    </message>
    <message>
        <source>Does the cavalry stay?</source>
        <translation>¿Se queda la caballería?</translation>
    </message>
    <message>
        <source>The melee</source>
        <translation>La melé</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>Las puntuaciones</translation>
    </message>
    <message>
        <source>(%1 + %2) × %3 + roll of %4 = %5</source>
        <translation>(%1 + %2) × %3 + tirada de %4 = %5</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n impacto</numerusform>
            <numerusform>%n impactos</numerusform>
        </translation>
    </message>
    <message>
        <source>stays</source>
        <translation>se queda</translation>
    </message>
    <message>
        <source>rides on</source>
        <translation>sigue de largo</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>impacta</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>%1: %2, rolls %3, %4</source>
        <translation>%1: %2, saca %3, %4</translation>
    </message>
    <message>
        <source>Battle of %1, turn %2</source>
        <translation>Batalla de %1, turno %2</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vencedor</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Each army then moves on a percentage roll at or under its general&apos;s rating, or %1 with no general.</source>
        <translation>Luego cada ejército mueve con una tirada porcentual igual o inferior a la valoración de su general, o a %1 si no tiene.</translation>
    </message>
    <message>
        <source>One roll then says how many armies must stay, from none to %1. You choose them by marching the others.</source>
        <translation>Luego una tirada indica cuántos ejércitos deben quedarse, de ninguno a %1. Los eliges haciendo marchar a los demás.</translation>
    </message>
    <message>
        <source>In combat a battery hits on %1%. Cavalry hits on %2% and %3% a figure, and stays to strike again on %4%. Infantry hits on %5% and %6% a figure. A side scores its figures and hits times %7, plus a D100, and the defender wins a tie.</source>
        <translation>En combate, una batería impacta con un %1%. La caballería impacta con un %2% más un %3% por figura, y se queda para golpear de nuevo con un %4%. La infantería impacta con un %5% más un %6% por figura. Cada bando puntúa sus figuras e impactos por %7, más un D100, y el defensor gana los empates.</translation>
    </message>
    <message>
        <source>An army is at most %1, %2 and %3. It moves %4, or %5 as cavalry alone.</source>
        <translation>Un ejército tiene como máximo %1, %2 y %3. Mueve %4, o %5 si solo es de caballería.</translation>
    </message>
    <message numerus="yes">
        <source>A stand is destroyed at %n hit(s), and a resource point removes one.</source>
        <translation>
            <numerusform>Una peana se destruye con %n impacto, y un punto de recursos quita uno.</numerusform>
            <numerusform>Una peana se destruye con %n impactos, y un punto de recursos quita uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The loser goes back to its capital.</source>
        <translation>El perdedor vuelve a su capital.</translation>
    </message>
    <message>
        <source>The loser falls back to the nearest friendly resource town with room, or else to its capital.</source>
        <translation>El perdedor se repliega a la ciudad de recursos amiga más cercana que tenga sitio o, si no, a su capital.</translation>
    </message>
    <message>
        <source>Hold %1 resource towns at the start of your go to win, or hold more after turn %2.</source>
        <translation>Para ganar, controla %1 ciudades de recursos al empezar tu fase, o más que el rival tras el turno %2.</translation>
    </message>
    <message>
        <source>Batteries a side</source>
        <translation>Baterías por bando</translation>
    </message>
    <message>
        <source>Fewest stands mustered</source>
        <translation>Leva mínima de peanas</translation>
    </message>
    <message>
        <source>Most stands mustered</source>
        <translation>Leva máxima de peanas</translation>
    </message>
    <message>
        <source>Stands in an army</source>
        <translation>Peanas por ejército</translation>
    </message>
    <message>
        <source>Generals in an army</source>
        <translation>Generales por ejército</translation>
    </message>
    <message>
        <source>Batteries in an army</source>
        <translation>Baterías por ejército</translation>
    </message>
    <message>
        <source>Transports at first</source>
        <translation>Transportes iniciales</translation>
    </message>
    <message>
        <source>New transports a turn</source>
        <translation>Transportes nuevos por turno</translation>
    </message>
    <message>
        <source>Most transports</source>
        <translation>Máximo de transportes</translation>
    </message>
    <message>
        <source>Rating with no general</source>
        <translation>Valoración sin general</translation>
    </message>
    <message>
        <source>Most armies that stay (groups)</source>
        <translation>Máx. de ejércitos parados (grupos)</translation>
    </message>
    <message>
        <source>Move on foot</source>
        <translation>Movimiento a pie</translation>
    </message>
    <message>
        <source>Move on horse</source>
        <translation>Movimiento a caballo</translation>
    </message>
    <message>
        <source>Move at sea</source>
        <translation>Movimiento por mar</translation>
    </message>
    <message>
        <source>Battery&apos;s chance</source>
        <translation>Prob. de la batería</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance</source>
        <translation>Prob. de la caballería</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance a figure</source>
        <translation>Prob. de la caballería por figura</translation>
    </message>
    <message>
        <source>Cavalry&apos;s chance to stay</source>
        <translation>Prob. de que la caballería se quede</translation>
    </message>
    <message>
        <source>Infantry&apos;s chance</source>
        <translation>Prob. de la infantería</translation>
    </message>
    <message>
        <source>Infantry&apos;s chance a figure</source>
        <translation>Prob. de la infantería por figura</translation>
    </message>
    <message>
        <source>Factor in the score</source>
        <translation>Factor de la puntuación</translation>
    </message>
    <message>
        <source>Hits that destroy a stand</source>
        <translation>Impactos que destruyen una peana</translation>
    </message>
    <message>
        <source>Strength at first</source>
        <translation>Fuerza inicial</translation>
    </message>
    <message>
        <source>Most strength</source>
        <translation>Fuerza máxima</translation>
    </message>
    <message>
        <source>Recovery in the capital</source>
        <translation>Recuperación en la capital</translation>
    </message>
    <message>
        <source>Points from a town</source>
        <translation>Puntos por ciudad</translation>
    </message>
    <message>
        <source>Towns needed to win</source>
        <translation>Ciudades para ganar</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>The original rule</source>
        <translation>La regla original</translation>
    </message>
    <message>
        <source>A foothold</source>
        <translation>Cabeza de puente</translation>
    </message>
    <message>
        <source>Unlimited transports</source>
        <translation>Transportes ilimitados</translation>
    </message>
    <message>
        <source>A short retreat</source>
        <translation>Retirada corta</translation>
    </message>
    <message>
        <source>All three cures</source>
        <translation>Los tres remedios</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activación</numerusform>
            <numerusform>%n activaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>no activation</source>
        <translation>ninguna activación</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Comandantes</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Órdenes de batalla</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>La cuenta atrás</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>Each turn&apos;s cards</source>
        <translation>Cartas de cada turno</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Turno a turno</translation>
    </message>
    <message>
        <source>Notes and photos</source>
        <translation>Notas y fotos</translation>
    </message>
    <message>
        <source>any colour</source>
        <translation>cualquier color</translation>
    </message>
    <message>
        <source>hearts or diamonds</source>
        <translation>corazones o diamantes</translation>
    </message>
    <message>
        <source>spades or clubs</source>
        <translation>picas o tréboles</translation>
    </message>
    <message>
        <source>%1 × the Queen of Spades</source>
        <translation>%1 × la reina de picas</translation>
    </message>
    <message>
        <source>%1 × %2, of %3</source>
        <translation>%1 × %2, de %3</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>cualquier carta</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n comodín</numerusform>
            <numerusform>%n comodines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n ordinary pack(s), pull:</source>
        <translation>
            <numerusform>De %n baraja de póquer, saca:</numerusform>
            <numerusform>De %n barajas de póquer, saca:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No ordinary pack has the other %n card(s): print and cut them.</source>
        <translation>
            <numerusform>Falta %n carta que no está en las barajas de póquer: imprímela y recórtala.</numerusform>
            <numerusform>Faltan %n cartas que no están en las barajas de póquer: imprímelas y recórtalas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for %2.</source>
        <translation>%1, para %2.</translation>
    </message>
    <message>
        <source>%1, for everyone.</source>
        <translation>%1, para todos.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>rolled off, %1 to %2</source>
        <translation>desempate, %1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: roll %n dice a unit for depletion</source>
        <translation>
            <numerusform>%1: tira %n dado de desgaste por unidad</numerusform>
            <numerusform>%1: tira %n dados de desgaste por unidad</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>posture</comment>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>+1 for attack</source>
        <translation>+1 por ataque</translation>
    </message>
    <message>
        <source>nothing for neutral</source>
        <translation>nada por neutral</translation>
    </message>
    <message>
        <source>−1 for defence</source>
        <translation>−1 por defensa</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Salió %1</translation>
    </message>
    <message>
        <source>%1 counts as %2</source>
        <translation>%1 cuenta como %2</translation>
    </message>
    <message numerus="yes">
        <source>all %n stick(s)</source>
        <translation>
            <numerusform>%n palito (no hay más)</numerusform>
            <numerusform>los %n palitos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n palito</numerusform>
            <numerusform>%n palitos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>%1: choose a posture</source>
        <translation>%1: elige una postura</translation>
    </message>
    <message>
        <source>%1, look away. The sticks will decide who attacks, and attacking draws more of them.</source>
        <translation>%1, no mires. Los palitos decidirán quién ataca, y con la postura de ataque se sacan más.</translation>
    </message>
    <message>
        <source>Roll for sticks</source>
        <translation>Tira por los palitos</translation>
    </message>
    <message>
        <source>The die and the posture say how many each side draws.</source>
        <translation>El dado y la postura indican cuántos saca cada bando.</translation>
    </message>
    <message>
        <source>A tie: roll off</source>
        <translation>Empate: a desempatar</translation>
    </message>
    <message>
        <source>The higher die attacks.</source>
        <translation>Ataca el dado más alto.</translation>
    </message>
    <message>
        <source>%1: draw your sticks</source>
        <translation>%1: saca tus palitos</translation>
    </message>
    <message>
        <source>real sticks</source>
        <translation>palitos reales</translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation>%1 extra</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>total %1</translation>
    </message>
    <message>
        <source>%1 (%2, twice)</source>
        <translation>%1 (%2, doble)</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>blunder</comment>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Mantenerse</translation>
    </message>
    <message>
        <source>Its foot and horse advance at least half a move and charge if they can. Its guns fire if they bear.</source>
        <translation>Su infantería y su caballería avanzan al menos medio movimiento y cargan si pueden. Sus cañones disparan si tienen blanco.</translation>
    </message>
    <message>
        <source>It falls back a whole move.</source>
        <translation>Retrocede un movimiento completo.</translation>
    </message>
    <message>
        <source>It stays where it is, general and all, but may shoot, turn and re-form.</source>
        <translation>Se queda donde está, general incluido, pero puede disparar, girar y cambiar de formación.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Jota</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>any blunder</source>
        <translation>cualquier pifia</translation>
    </message>
    <message>
        <source>to turn %1</source>
        <translation>hasta el turno %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan: %1</translation>
    </message>
    <message>
        <source>The deck has no events.</source>
        <translation>La baraja no tiene eventos.</translation>
    </message>
    <message>
        <source>%1 of its %2 cards are events, so one draw in %3 brings something.</source>
        <translation>Hay eventos en %1 de sus %2 cartas, así que uno de cada %3 robos trae algo.</translation>
    </message>
    <message>
        <source>The chance card was blank.</source>
        <translation>La carta de azar estaba en blanco.</translation>
    </message>
    <message>
        <source>Used: %1.</source>
        <translation>Se usó: %1.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Se recuperó: %1.</translation>
    </message>
    <message>
        <source>No longer in force: %1.</source>
        <translation>Ya no está en vigor: %1.</translation>
    </message>
    <message>
        <source>A blunder: %1!</source>
        <translation>Pifia: ¡%1!</translation>
    </message>
    <message>
        <source>Draw a chance card</source>
        <translation>Robar una carta de azar</translation>
    </message>
    <message>
        <source>the chance deck</source>
        <translation>la baraja de azar</translation>
    </message>
    <message>
        <source>Before the battle, each side picks a posture in secret and draws event sticks. The higher total attacks, and its margin says how fiercely.</source>
        <translation>Antes de la batalla, cada bando elige una postura en secreto y saca palitos de evento. Ataca el total más alto, y su margen indica con qué ferocidad.</translation>
    </message>
    <message>
        <source>A chance card is drawn as each turn begins.</source>
        <translation>Se roba una carta de azar al empezar cada turno.</translation>
    </message>
    <message>
        <source>The Queen of Spades is in the pile, and calls for a chance card.</source>
        <translation>La reina de picas está en el mazo, y obliga a robar una carta de azar.</translation>
    </message>
    <message>
        <source>A chance card is drawn whenever the players choose.</source>
        <translation>Se roba una carta de azar cuando los jugadores quieran.</translation>
    </message>
    <message>
        <source>The deck is reshuffled after every draw.</source>
        <translation>La baraja se mezcla después de cada robo.</translation>
    </message>
    <message>
        <source>A drawn card stays out until the deck is empty.</source>
        <translation>Una carta robada queda fuera hasta que se acaba la baraja.</translation>
    </message>
    <message>
        <source>An Ace makes an enemy command blunder as it is activated.</source>
        <translation>Un as hace que un mando enemigo cometa una pifia al activarse.</translation>
    </message>
    <message>
        <source>A King makes an enemy command attack as it is activated, a Queen hold, and a Jack retreat.</source>
        <translation>Al activarse un mando enemigo, un rey lo obliga a atacar; una reina, a mantenerse; y una jota, a retirarse.</translation>
    </message>
    <message>
        <source>Galloper holds the cards, and plays them.</source>
        <translation>Galloper guarda las cartas y las juega.</translation>
    </message>
    <message>
        <source>%1 less %2, card %3 of the run</source>
        <translation>%1 menos %2, carta %3 de la racha</translation>
    </message>
    <message>
        <source>card %1 of the run, and the cap is %2</source>
        <translation>carta %1 de la racha, y el límite es %2</translation>
    </message>
    <message>
        <source>no unit is left to act on it</source>
        <translation>no queda ninguna unidad que pueda actuar</translation>
    </message>
    <message>
        <source>Rolled %1: %2.</source>
        <translation>Tirada de %1: %2.</translation>
    </message>
    <message>
        <source>(In turn %1, entered later.)</source>
        <translation>(En el turno %1; se anotó después).</translation>
    </message>
    <message>
        <source>%1 gave up his command.</source>
        <translation>%1 dejó el mando.</translation>
    </message>
    <message>
        <source>passed the roll</source>
        <translation>superó la tirada</translation>
    </message>
    <message>
        <source>failed the roll</source>
        <translation>falló la tirada</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>sacó %1</translation>
    </message>
    <message>
        <source>rolled %1, needed %2 or less</source>
        <translation>sacó %1, necesitaba %2 o menos</translation>
    </message>
    <message>
        <source>rolled %1, needed %2</source>
        <translation>sacó %1, necesitaba %2</translation>
    </message>
    <message>
        <source>within the command radius, so no roll</source>
        <translation>dentro del radio de mando, sin tirada</translation>
    </message>
    <message>
        <source>accepted from the real table</source>
        <translation>aceptada de la mesa real</translation>
    </message>
    <message>
        <source>pulled with a token</source>
        <translation>sacada con una ficha</translation>
    </message>
    <message>
        <source>event</source>
        <translation>evento</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>vale %1</translation>
    </message>
    <message>
        <source>overruled</source>
        <translation>impuesta</translation>
    </message>
    <message>
        <source>token</source>
        <translation>ficha</translation>
    </message>
    <message>
        <source>The players gathered and reshuffled the cards.</source>
        <translation>Los jugadores recogieron las cartas y las barajaron.</translation>
    </message>
    <message>
        <source>The undrawn cards were shuffled.</source>
        <translation>Se barajaron las cartas sin robar.</translation>
    </message>
    <message>
        <source>The rules were changed: %1.</source>
        <translation>Se cambiaron las reglas: %1.</translation>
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
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>across the reshuffle</source>
        <translation>sigue tras barajar</translation>
    </message>
    <message>
        <source>it cannot go on</source>
        <translation>no puede seguir</translation>
    </message>
    <message>
        <source>the highest starts</source>
        <translation>empieza el más alto</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Tira por %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>Any tokens, before the turn ends?</source>
        <translation>¿Alguna ficha antes de acabar el turno?</translation>
    </message>
    <message>
        <source>Deal the hands</source>
        <translation>Reparte las manos</translation>
    </message>
    <message>
        <source>%1: the turn goes on</source>
        <translation>%1: el turno sigue</translation>
    </message>
    <message numerus="yes">
        <source>%n more will end it</source>
        <translation>
            <numerusform>acabará con %n más</numerusform>
            <numerusform>acabará con %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: reshuffle</source>
        <translation>%1: se baraja</translation>
    </message>
    <message>
        <source>its pile is reshuffled</source>
        <translation>se baraja su mazo</translation>
    </message>
    <message>
        <source>a joker, so its deck is reshuffled</source>
        <translation>un comodín, así que se mezcla su baraja</translation>
    </message>
    <message>
        <source>%1 of %2 ticked off</source>
        <translation>marcadas: %1 de %2</translation>
    </message>
    <message>
        <source>won the roll-off</source>
        <translation>ganó la tirada enfrentada</translation>
    </message>
    <message>
        <source>Turn the first card</source>
        <translation>Voltea la primera carta</translation>
    </message>
    <message>
        <source>ended by the players</source>
        <translation>por decisión de los jugadores</translation>
    </message>
    <message>
        <source>the new rules are in force</source>
        <translation>las nuevas reglas están en vigor</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Voltea una carta</translation>
    </message>
    <message>
        <source>turn %1 is next</source>
        <translation>sigue el turno %1</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99%</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>%1&apos;s command</source>
        <translation>Mando de %1</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Cuerpo principal</translation>
    </message>
    <message>
        <source>the reserve</source>
        <translation>la reserva</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infantería</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Caballería</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillería</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Blindados</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Aviación</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Chance card</source>
        <translation>Carta de azar</translation>
    </message>
    <message>
        <source>Joker %1</source>
        <translation>Comodín %1</translation>
    </message>
    <message>
        <source>Arrives: %1</source>
        <translation>Llega: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unit %2</source>
        <translation>Unidad %2 de %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>%1&quot;</source>
        <comment>inches</comment>
        <translation>%1&quot;</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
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
        <translation>La carta %1 de la lista</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The battle is waiting for something else.</source>
        <translation>La batalla está esperando otra cosa.</translation>
    </message>
    <message>
        <source>The pile is empty: these rules give these forces no card. Add units, or change the rules.</source>
        <translation>El mazo está vacío: estas reglas no dan ninguna carta a estas fuerzas. Añade unidades o cambia las reglas.</translation>
    </message>
    <message>
        <source>%1 is not a side in this battle.</source>
        <translation>%1 no es un bando de esta batalla.</translation>
    </message>
    <message>
        <source>%1 is not a card in this pile.</source>
        <translation>%1 no es una carta de este mazo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot come again before a shuffle: the pile has %n, and none is left.</source>
        <translation>
            <numerusform>%1 no puede volver a salir hasta barajar: el mazo tiene %n, y ya ha salido.</numerusform>
            <numerusform>%1 no puede volver a salir hasta barajar: el mazo tiene %n, y no queda ninguna.</numerusform>
        </translation>
    </message>
    <message>
        <source>This die shows 1 to %1.</source>
        <translation>Este dado va de 1 a %1.</translation>
    </message>
    <message>
        <source>That unit cannot try for this card.</source>
        <translation>Esa unidad no puede intentarlo con esta carta.</translation>
    </message>
    <message>
        <source>%1 is not in the hand.</source>
        <translation>%1 no está en la mano.</translation>
    </message>
    <message>
        <source>That costs %1. Pick cards that add up to it.</source>
        <translation>Eso cuesta %1. Elige cartas que sumen esa cantidad.</translation>
    </message>
    <message>
        <source>That card has no event.</source>
        <translation>Esa carta no tiene evento.</translation>
    </message>
    <message>
        <source>That side has no token left, or the card has already been drawn.</source>
        <translation>A ese bando no le quedan fichas, o la carta ya se ha robado.</translation>
    </message>
    <message>
        <source>Finish the card that is showing first.</source>
        <translation>Termina antes con la carta que está a la vista.</translation>
    </message>
    <message>
        <source>Galloper rolls 1 to %1 dice, of 2 to %2 sides.</source>
        <translation>Galloper tira de 1 a %1 dados, de 2 a %2 caras.</translation>
    </message>
    <message>
        <source>That change refers to something that is not on the muster.</source>
        <translation>Ese cambio se refiere a algo que no figura entre las fuerzas.</translation>
    </message>
    <message>
        <source>A side may have at most %1 units.</source>
        <translation>Un bando puede tener como máximo %1 unidades.</translation>
    </message>
    <message>
        <source>These rules have no orders.</source>
        <translation>Estas reglas no tienen órdenes.</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>Eso no cambiaría nada.</translation>
    </message>
    <message>
        <source>A command within %1&quot; of its commander cannot blunder.</source>
        <translation>Un mando a %1&quot; o menos de su comandante no puede cometer pifias.</translation>
    </message>
    <message>
        <source>The battle has not reached that turn.</source>
        <translation>La batalla no ha llegado a ese turno.</translation>
    </message>
    <message>
        <source>These forces cannot play under those rules.</source>
        <translation>Estas fuerzas no pueden jugar con esas reglas.</translation>
    </message>
    <message>
        <source>The pile is empty, so there is nothing to turn.</source>
        <translation>El mazo está vacío, así que no hay nada que voltear.</translation>
    </message>
    <message>
        <source>%1 has no cards, so it would never act.</source>
        <translation>%1 no tiene cartas, así que nunca actuaría.</translation>
    </message>
    <message>
        <source>%1 has no cards under a commander of grade %2.</source>
        <translation>%1 no tiene cartas con un comandante de categoría «%2».</translation>
    </message>
    <message>
        <source>The turn would never end: a card reshuffles the pile before it can run out, and none ends the turn.</source>
        <translation>El turno no acabaría nunca: una carta baraja el mazo antes de que se agote, y ninguna termina el turno.</translation>
    </message>
    <message>
        <source>The pile is empty but for jokers and the like, so nobody would ever act.</source>
        <translation>El mazo solo tiene comodines y similares, así que nadie actuaría nunca.</translation>
    </message>
    <message>
        <source>%1 belongs to no side, so it has no units to activate.</source>
        <translation>%1 no es de ningún bando, así que no tiene unidades que activar.</translation>
    </message>
    <message>
        <source>%1 belongs to one side, but here a card belongs to whoever draws it.</source>
        <translation>%1 es de un bando, pero aquí cada carta es de quien la roba.</translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, which cannot work for a card that is held in a hand.</source>
        <translation>%1 termina el turno o hace barajar, y eso no sirve para una carta que se tiene en la mano.</translation>
    </message>
    <message>
        <source>%1 is a text card with no title.</source>
        <translation>%1 es una carta de texto sin título.</translation>
    </message>
    <message>
        <source>%1 has a value below 1.</source>
        <translation>%1 tiene un valor inferior a 1.</translation>
    </message>
    <message>
        <source>%1 gives copies for &quot;%2&quot;, which is not one of the grades.</source>
        <translation>%1 indica copias para «%2», que no es una de las categorías.</translation>
    </message>
    <message numerus="yes">
        <source>No grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>Ninguna categoría cubre a un general de %n estrella.</numerusform>
            <numerusform>Ninguna categoría cubre a un general de %n estrellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than one grade covers a general of %n star(s).</source>
        <translation>
            <numerusform>Más de una categoría cubre a un general de %n estrella.</numerusform>
            <numerusform>Más de una categoría cubre a un general de %n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grade %1 has no target for the roll.</source>
        <translation>La categoría «%1» no tiene objetivo para la tirada.</translation>
    </message>
    <message>
        <source>The grade %1 needs more than a D%2 can roll.</source>
        <translation>La categoría «%1» necesita más de lo que puede dar un D%2.</translation>
    </message>
    <message>
        <source>No card is turned under these rules, so there is none to roll for.</source>
        <translation>Con estas reglas no se voltea ninguna carta, así que no hay por cuál tirar.</translation>
    </message>
    <message>
        <source>Naming the unit before the roll needs cards that activate one unit each.</source>
        <translation>Nombrar la unidad antes de tirar requiere cartas que activen una unidad cada una.</translation>
    </message>
    <message>
        <source>The sides alternate, so there are no runs to tame.</source>
        <translation>Los bandos se alternan, así que no hay rachas que moderar.</translation>
    </message>
    <message>
        <source>The quiet mark would come after the banner.</source>
        <translation>La señal discreta saldría después del anuncio.</translation>
    </message>
    <message>
        <source>Stop card number %1 ends the turn, but there are only %2.</source>
        <translation>La carta de alto número %1 termina el turno, pero solo hay %2.</translation>
    </message>
    <message>
        <source>A token pulls one of a side&apos;s own cards from the pile, and these rules turn none.</source>
        <translation>Una ficha saca del mazo una carta del propio bando, y estas reglas no voltean ninguna.</translation>
    </message>
    <message>
        <source>The first card says who starts, so there is nothing to roll off for.</source>
        <translation>La primera carta dice quién empieza, así que no hace falta tirada enfrentada.</translation>
    </message>
    <message>
        <source>Every action costs something, so a side with an empty hand would be stuck.</source>
        <translation>Todas las acciones cuestan algo, así que un bando sin cartas quedaría bloqueado.</translation>
    </message>
    <message>
        <source>A hand would start with more cards than it may hold.</source>
        <translation>Una mano empezaría con más cartas de las que admite.</translation>
    </message>
    <message>
        <source>No top card is turned under these rules, so the trigger would never come up.</source>
        <translation>Con estas reglas no se voltea la carta superior, así que nunca saldría la que pide una carta de azar.</translation>
    </message>
    <message>
        <source>The chance deck has no cards.</source>
        <translation>La baraja de azar no tiene cartas.</translation>
    </message>
    <message>
        <source>The ferocity table, row %1: %2.</source>
        <translation>Tabla de ferocidad, fila %1: %2.</translation>
    </message>
    <message>
        <source>These rules are for at most %1 sides.</source>
        <translation>Estas reglas admiten como máximo %1 bandos.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like Red 4, R4, 4H or Joker, or by their titles.</source>
        <translation>«%1» no es una carta. Escribe las cartas como Red 4, R4, 4H o Joker, o por su título.</translation>
    </message>
    <message>
        <source>line %1, card %2</source>
        <translation>línea %1, carta %2</translation>
    </message>
    <message>
        <source>%1 gives a roll, but these rules have none.</source>
        <translation>%1 indica una tirada, pero estas reglas no tienen ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each unit</source>
        <translation>
            <numerusform>%n carta con el nombre de cada unidad</numerusform>
            <numerusform>%n cartas con el nombre de cada unidad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) naming each command</source>
        <translation>
            <numerusform>%n carta con el nombre de cada mando</numerusform>
            <numerusform>%n cartas con el nombre de cada mando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plain card(s)</source>
        <translation>
            <numerusform>%n carta simple</numerusform>
            <numerusform>%n cartas simples</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for each unit</source>
        <translation>%1 por unidad</translation>
    </message>
    <message>
        <source>There is one shared pile.</source>
        <translation>Hay un solo mazo común.</translation>
    </message>
    <message>
        <source>Each side has a pile of its own.</source>
        <translation>Cada bando tiene su propio mazo.</translation>
    </message>
    <message>
        <source>Each side has %1.</source>
        <translation>Cada bando tiene %1.</translation>
    </message>
    <message>
        <source>%1 also has %2.</source>
        <translation>%1 tiene además %2.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 tiene %2.</translation>
    </message>
    <message>
        <source>The pile also holds %1.</source>
        <translation>El mazo contiene además %1.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Contiene %1.</translation>
    </message>
    <message>
        <source>Each pile also holds %1.</source>
        <translation>Cada mazo contiene además %1.</translation>
    </message>
    <message>
        <source>The sides alternate. A side rolls a D%1 against its command level: over it, the side draws one card, and at or under it, two.</source>
        <translation>Los bandos se alternan. Cada uno tira un D%1 contra su nivel de mando: si saca más, roba una carta; si saca igual o menos, dos.</translation>
    </message>
    <message>
        <source>It plays one, and discards all that it drew.</source>
        <translation>Juega una y descarta todas las que robó.</translation>
    </message>
    <message>
        <source>%1&apos;s level is %2, whoever commands.</source>
        <translation>El nivel de %1 es %2, mande quien mande.</translation>
    </message>
    <message>
        <source>The generals turn a card each, in rotation.</source>
        <translation>Los generales voltean una carta cada uno, por orden.</translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card.</source>
        <translation>Los bandos se alternan, volteando una carta cada uno.</translation>
    </message>
    <message>
        <source>Turn the cards one at a time.</source>
        <translation>Voltea las cartas de una en una.</translation>
    </message>
    <message>
        <source>A numbered card lets its side activate up to that many different units.</source>
        <translation>Una carta numerada permite a su bando activar hasta ese número de unidades distintas.</translation>
    </message>
    <message>
        <source>A plain card lets its side activate one unit.</source>
        <translation>Una carta simple permite a su bando activar una unidad.</translation>
    </message>
    <message>
        <source>A unit&apos;s card activates that unit.</source>
        <translation>La carta de una unidad activa esa unidad.</translation>
    </message>
    <message>
        <source>A command&apos;s card activates all its units.</source>
        <translation>La carta de un mando activa todas sus unidades.</translation>
    </message>
    <message>
        <source>The sides roll off for the first go.</source>
        <translation>Una tirada enfrentada decide qué bando empieza.</translation>
    </message>
    <message>
        <source>A tactic card gives the bonus written on it, and neither lengthens nor breaks a run.</source>
        <translation>Una carta táctica da la bonificación que indica, y no alarga ni corta una racha.</translation>
    </message>
    <message>
        <source>A card whose side has no unit left to act is worth nothing.</source>
        <translation>Una carta no vale nada si a su bando no le quedan unidades por actuar.</translation>
    </message>
    <message>
        <source>A unit acts only once a turn.</source>
        <translation>Cada unidad actúa solo una vez por turno.</translation>
    </message>
    <message>
        <source>A unit may act again on a later card.</source>
        <translation>Una unidad puede volver a actuar con una carta posterior.</translation>
    </message>
    <message>
        <source>A unit may act up to %1 times a turn, needing %2 more each time. A target above the die cannot be tried.</source>
        <translation>Una unidad puede actuar hasta %1 veces por turno, y necesita %2 más cada vez. No se puede intentar un objetivo mayor que el dado.</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>necesita %1</translation>
    </message>
    <message>
        <source>only %1 of each low card</source>
        <translation>solo %1 de cada carta baja</translation>
    </message>
    <message>
        <source>only %1 of each high card</source>
        <translation>solo %1 de cada carta alta</translation>
    </message>
    <message>
        <source>%1–%2 stars</source>
        <translation>%1–%2 estrellas</translation>
    </message>
    <message>
        <source>A joker</source>
        <translation>Un comodín</translation>
    </message>
    <message>
        <source>%1 ends the turn.</source>
        <translation>%1 termina el turno.</translation>
    </message>
    <message>
        <source>%1 ends the turn once %2 have been turned.</source>
        <translation>%1 termina el turno cuando ya han salido %2.</translation>
    </message>
    <message>
        <source>A turn is one go for each side.</source>
        <translation>Un turno consta de una fase por bando.</translation>
    </message>
    <message>
        <source>A pile that runs out is reshuffled.</source>
        <translation>Cuando un mazo se acaba, se vuelve a barajar.</translation>
    </message>
    <message>
        <source>The turn ends when no side can go on.</source>
        <translation>El turno termina cuando ningún bando puede seguir.</translation>
    </message>
    <message>
        <source>The turn ends with the last card, and the cards are shuffled again.</source>
        <translation>El turno termina con la última carta, y se vuelve a barajar.</translation>
    </message>
    <message>
        <source>A joker is worth %1, and then reshuffles its own pile.</source>
        <translation>Un comodín vale %1, y luego hace barajar su propio mazo.</translation>
    </message>
    <message>
        <source>A joker reshuffles its own pile, and its side draws again.</source>
        <translation>Un comodín hace barajar su propio mazo, y su bando roba de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>After %n card(s) of a run, the rest of it is worth nothing.</source>
        <translation>
            <numerusform>Tras %n carta de una racha, el resto no vale nada.</numerusform>
            <numerusform>Tras %n cartas de una racha, el resto no vale nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>An order may be written at any time, and takes effect when the unit is next activated.</source>
        <translation>Una orden puede escribirse en cualquier momento, y surte efecto en la siguiente activación de la unidad.</translation>
    </message>
    <message>
        <source>A unit that is not activated carries on with its last order.</source>
        <translation>Una unidad que no se activa sigue con su última orden.</translation>
    </message>
    <message>
        <source>A unit that is with a general acts on his word, with no card or roll.</source>
        <translation>Una unidad que está con un general actúa a su voz, sin carta ni tirada.</translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once.</source>
        <translation>La carta de una unidad perdida sale del mazo de inmediato.</translation>
    </message>
    <message numerus="yes">
        <source>A unit that has not acted for %n turn(s) is flagged as idle.</source>
        <translation>
            <numerusform>Una unidad que lleva %n turno sin actuar se señala como inactiva.</numerusform>
            <numerusform>Una unidad que lleva %n turnos sin actuar se señala como inactiva.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side that has lost %1/%2 of its strength is exhausted.</source>
        <translation>Un bando que ha perdido %1/%2 de su fuerza queda agotado.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Activaciones</translation>
    </message>
    <message>
        <source>Longest run (cards)</source>
        <translation>Racha más larga (cartas)</translation>
    </message>
    <message>
        <source>Biggest run (activations)</source>
        <translation>Mayor racha (activaciones)</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Antes de la batalla</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>side and its activations</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Activations: %1</source>
        <translation>Activaciones: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Photo: %1</source>
        <translation>Foto: %1</translation>
    </message>
    <message numerus="yes">
        <source>Taken back after being seen: %n card(s).</source>
        <translation>
            <numerusform>Se deshizo %n carta ya vista.</numerusform>
            <numerusform>Se deshicieron %n cartas ya vistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The players ended the turn.</source>
        <translation>Los jugadores terminaron el turno.</translation>
    </message>
    <message>
        <source>This turn is still being played.</source>
        <translation>Este turno sigue en juego.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s pattern</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Sin empezar</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Next phase: %1.</source>
        <translation>Siguiente fase: %1.</translation>
    </message>
    <message>
        <source>%1: the phase ends</source>
        <translation>%1: termina la fase</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>That is for another side&apos;s player to do.</source>
        <translation>Eso le corresponde al jugador de otro bando.</translation>
    </message>
    <message>
        <source>Phase %1 draws its cards in another way than an earlier phase. The phases share their cards, and must agree.</source>
        <translation>La fase %1 roba sus cartas de otro modo que una fase anterior. Las fases comparten sus cartas y deben coincidir.</translation>
    </message>
    <message>
        <source>Strength %1</source>
        <translation>Fuerza %1</translation>
    </message>
    <message>
        <source>End of turn %1</source>
        <translation>Fin del turno %1</translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>No losses were recorded.</source>
        <translation>No se anotaron bajas.</translation>
    </message>
    <message>
        <source>Strength lost: %1 of %2</source>
        <translation>Fuerza perdida: %1 de %2</translation>
    </message>
    <message>
        <source>Units lost, %1 of %2</source>
        <translation>Unidades perdidas, %1 de %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>A roll for each: %1+ on a D%2</source>
        <translation>Una tirada por punto: %1+ en un D%2</translation>
    </message>
    <message>
        <source>Half, rounded down</source>
        <translation>La mitad, redondeando hacia abajo</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Strength lost</source>
        <translation>Fuerza perdida</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unidades perdidas</translation>
    </message>
    <message>
        <source>Generals lost</source>
        <translation>Generales perdidos</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Victorias: %1, empates: %2, derrotas: %3</translation>
    </message>
    <message>
        <source>%1: no activation in %2 of turns.</source>
        <translation>%1: ninguna activación en el %2 de los turnos.</translation>
    </message>
    <message>
        <source>A blunder by %1: %2! %3</source>
        <translation>Pifia de %1: ¡%2! %3</translation>
    </message>
    <message>
        <source>%1: near the commander, so no blunder.</source>
        <translation>%1: cerca del comandante, así que no hay pifia.</translation>
    </message>
    <message>
        <source>%1: no blunder, as the roll for %2 failed.</source>
        <translation>%1: no hay pifia, falló la tirada de «%2».</translation>
    </message>
    <message>
        <source>%1, %2: %3. On a 1 or a 6, one cumulative stick counts twice</source>
        <translation>%1, %2: %3. Con un 1 o un 6, un palito acumulativo cuenta doble</translation>
    </message>
    <message>
        <source>attack! %1</source>
        <translation>¡al ataque! %1</translation>
    </message>
    <message>
        <source>Each stick is something that happened on the way here. The side with more points attacks.</source>
        <translation>Cada palito es algo que ocurrió de camino. Ataca el bando con más puntos.</translation>
    </message>
    <message>
        <source>the die showed %1, so one cumulative stick happens twice. It was picked at random from those drawn.</source>
        <translation>el dado sacó %1, así que un palito acumulativo ocurre dos veces. Se eligió al azar entre los sacados.</translation>
    </message>
    <message>
        <source>the die showed %1, so the cumulative stick happens twice.</source>
        <translation>el dado sacó %1, así que el palito acumulativo ocurre dos veces.</translation>
    </message>
    <message>
        <source>the wish was to defend, but the higher total must attack.</source>
        <translation>la intención era defender, pero el total más alto debe atacar.</translation>
    </message>
    <message>
        <source>the higher total attacks.</source>
        <translation>ataca el total más alto.</translation>
    </message>
    <message>
        <source>the wish was to attack, but the lower total must defend.</source>
        <translation>la intención era atacar, pero el total más bajo debe defender.</translation>
    </message>
    <message>
        <source>The margin of %1 makes it this kind of battle: %2.</source>
        <translation>La diferencia de %1 decide el tipo de batalla: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Depletion is what the defender loses before the battle. Roll %n dice for each unit, and read them by your own rule book.</source>
        <translation>
            <numerusform>El desgaste es lo que pierde el defensor antes de la batalla. Tira %n dado por unidad y léelo según tu reglamento.</numerusform>
            <numerusform>El desgaste es lo que pierde el defensor antes de la batalla. Tira %n dados por unidad y léelos según tu reglamento.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a secret card is shown (%2).</source>
        <translation>%1: se muestra una carta secreta (%2).</translation>
    </message>
    <message>
        <source>A blunder: %1?</source>
        <translation>Pifia: ¿%1?</translation>
    </message>
    <message>
        <source>roll for whom it strikes</source>
        <translation>tira para ver a quién afecta</translation>
    </message>
    <message>
        <source>%1 less %2, but never under %3</source>
        <translation>%1 menos %2, pero nunca menos de %3</translation>
    </message>
    <message>
        <source>%1, for a unit beyond the command radius: %2.</source>
        <translation>%1, por una unidad fuera del radio de mando: %2.</translation>
    </message>
    <message>
        <source>%1, for the first go: %2.</source>
        <translation>%1, para empezar: %2.</translation>
    </message>
    <message>
        <source>%1, for a blunder: %2.</source>
        <translation>%1, por una pifia: %2.</translation>
    </message>
    <message>
        <source>%1, for another card: %2.</source>
        <translation>%1, por otra carta: %2.</translation>
    </message>
    <message>
        <source>%1, for the draw: %2.</source>
        <translation>%1, para robar: %2.</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>Unidad perdida: %1.</translation>
    </message>
    <message>
        <source>Back on the table: %1.</source>
        <translation>De vuelta en la mesa: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) lost.</source>
        <translation>
            <numerusform>%1: %n punto de fuerza perdido.</numerusform>
            <numerusform>%1: %n puntos de fuerza perdidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n strength point(s) regained.</source>
        <translation>
            <numerusform>%1: %n punto de fuerza recuperado.</numerusform>
            <numerusform>%1: %n puntos de fuerza recuperados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the limit of %2 is reached.</source>
        <translation>%1: se alcanza el límite de %2.</translation>
    </message>
    <message>
        <source>%1: now %2.</source>
        <translation>%1: ahora %2.</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>Un general</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 se ha recuperado.</translation>
    </message>
    <message>
        <source>%1 is wounded.</source>
        <translation>%1 está herido.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 ha muerto.</translation>
    </message>
    <message>
        <source>%1 is captured.</source>
        <translation>%1 ha sido capturado.</translation>
    </message>
    <message>
        <source>%1 has fled.</source>
        <translation>%1 ha huido.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>now move on their old orders: %1.</source>
        <translation>mover ahora según las órdenes anteriores: %1.</translation>
    </message>
    <message>
        <source>%1: no longer %2.</source>
        <translation>%1: termina el estado «%2».</translation>
    </message>
    <message>
        <source>The next turn is the last.</source>
        <translation>El próximo turno es el último.</translation>
    </message>
    <message>
        <source>Discarded: %1.</source>
        <translation>Carta descartada: %1.</translation>
    </message>
    <message>
        <source>%1: a card that the pile could not have given.</source>
        <translation>%1: una carta que el mazo no podía dar.</translation>
    </message>
    <message>
        <source>Arriving: %1 (%2).</source>
        <translation>Llegada: %1 (%2).</translation>
    </message>
    <message>
        <source>%1: exhausted. Defend, but do not advance.</source>
        <translation>%1: agotamiento. Se puede defender, pero no avanzar.</translation>
    </message>
    <message>
        <source>%1: no longer exhausted.</source>
        <translation>%1: termina el agotamiento.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Beyond the radius, and failed the roll: %1.</source>
        <translation>Fuera del radio, tirada fallida: %1.</translation>
    </message>
    <message>
        <source>Roll a D%1 for %2.</source>
        <translation>Tira un D%1 para «%2».</translation>
    </message>
    <message>
        <source>Roll a D%1 for whom it strikes: %2.</source>
        <translation>Tira un D%1 para ver a quién afecta: %2.</translation>
    </message>
    <message>
        <source>roll a D%1 to act on the card.</source>
        <translation>tira un D%1 para actuar con la carta.</translation>
    </message>
    <message>
        <source>roll a D%1 for the unit beyond the command radius.</source>
        <translation>tira un D%1 por la unidad fuera del radio de mando.</translation>
    </message>
    <message>
        <source>roll a D%1 for how many cards are drawn.</source>
        <translation>tira un D%1 para ver cuántas cartas se roban.</translation>
    </message>
    <message>
        <source>roll a D%1 for another card.</source>
        <translation>tira un D%1 por otra carta.</translation>
    </message>
    <message>
        <source>roll a D%1 for the first go.</source>
        <translation>tira un D%1 para ver quién empieza.</translation>
    </message>
    <message>
        <source>roll a D%1 for the blunder.</source>
        <translation>tira un D%1 por la pifia.</translation>
    </message>
    <message>
        <source>%1: a run of %2</source>
        <translation>Racha (%1): %2</translation>
    </message>
    <message>
        <source>the cap began again at the reshuffle</source>
        <translation>el tope empezó de nuevo al barajar</translation>
    </message>
    <message>
        <source>roll for the first go</source>
        <translation>tirar para empezar</translation>
    </message>
    <message>
        <source>roll %1 or more</source>
        <translation>sacar %1 o más</translation>
    </message>
    <message>
        <source>which unit tries?</source>
        <translation>¿qué unidad lo intenta?</translation>
    </message>
    <message>
        <source>only one card</source>
        <translation>solo una carta</translation>
    </message>
    <message>
        <source>choose a card</source>
        <translation>elegir una carta</translation>
    </message>
    <message>
        <source>choose an action</source>
        <translation>elegir una acción</translation>
    </message>
    <message numerus="yes">
        <source>draw %n card(s)</source>
        <translation>
            <numerusform>robar %n carta</numerusform>
            <numerusform>robar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>turn a card</source>
        <translation>voltear una carta</translation>
    </message>
    <message>
        <source>draw again</source>
        <translation>robar de nuevo</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the left</source>
        <translation>
            <numerusform>%n unidad a la izquierda</numerusform>
            <numerusform>%n unidades a la izquierda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in the centre</source>
        <translation>
            <numerusform>%n unidad en el centro</numerusform>
            <numerusform>%n unidades en el centro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on the right</source>
        <translation>
            <numerusform>%n unidad a la derecha</numerusform>
            <numerusform>%n unidades a la derecha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>activate %n unit(s)</source>
        <translation>
            <numerusform>activar %n unidad</numerusform>
            <numerusform>activar %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>your go</source>
        <translation>a jugar</translation>
    </message>
    <message>
        <source>the roll fails</source>
        <translation>tirada fallida</translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <translation>
            <numerusform>%n de más</numerusform>
            <numerusform>%n de más</numerusform>
        </translation>
    </message>
    <message>
        <source>The last turn is over</source>
        <translation>Ha terminado el último turno</translation>
    </message>
    <message>
        <source>end the battle, or play on</source>
        <translation>termina la batalla, o sigue jugando</translation>
    </message>
    <message>
        <source>the first go</source>
        <translation>primera jugada</translation>
    </message>
    <message>
        <source>no more this turn</source>
        <translation>nada más este turno</translation>
    </message>
    <message>
        <source>last of the turn</source>
        <translation>lo último del turno</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Lanza</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Sling or javelin</source>
        <translation>Honda o jabalina</translation>
    </message>
    <message>
        <source>Warband</source>
        <translation>Banda de guerreros</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Chariot</source>
        <translation>Carro de guerra</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Catapulta</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Mosquete</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Carreta</translation>
    </message>
    <message>
        <source>%1, modern</source>
        <translation>%1, moderno</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>herido</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>muerto</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>capturado</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>huido</translation>
    </message>
    <message>
        <source>Honours: %1</source>
        <translation>Honores: %1</translation>
    </message>
    <message>
        <source>%1 is not a card in the pile that is due (%2).</source>
        <translation>%1 no es una carta del mazo al que le toca (%2).</translation>
    </message>
    <message>
        <source>No blunder is played.</source>
        <translation>No se juega ninguna pifia.</translation>
    </message>
    <message>
        <source>This battle is over, so nothing in it can change.</source>
        <translation>Esta batalla ha terminado, así que nada puede cambiar en ella.</translation>
    </message>
    <message>
        <source>half</source>
        <translation>mitad</translation>
    </message>
    <message>
        <source>half plus %1</source>
        <translation>mitad más %1</translation>
    </message>
    <message>
        <source>half less %1</source>
        <translation>mitad menos %1</translation>
    </message>
    <message numerus="yes">
        <source>%n &quot;%1&quot; card(s)</source>
        <translation>
            <numerusform>%n carta «%1»</numerusform>
            <numerusform>%n cartas «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) numbered %1</source>
        <translation>
            <numerusform>%n carta de valor %1</numerusform>
            <numerusform>%n cartas de valor %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each of the numbers %1</source>
        <translation>
            <numerusform>%n carta de cada uno de los valores %1</numerusform>
            <numerusform>%n cartas de cada uno de los valores %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;Half&quot; is half the side&apos;s units, rounded up, and no card is worth less than 1.</source>
        <translation>«Mitad» es la mitad de las unidades del bando, redondeando hacia arriba, y ninguna carta vale menos de 1.</translation>
    </message>
    <message>
        <source>Turn %1 is the last.</source>
        <translation>El turno %1 es el último.</translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the players clear it.</source>
        <translation>Una unidad puede marcarse como «%1» hasta que los jugadores lo quiten.</translation>
    </message>
    <message>
        <source>A unit can be marked &quot;%1&quot; until the turn ends.</source>
        <translation>Una unidad puede marcarse como «%1» hasta el fin del turno.</translation>
    </message>
    <message>
        <source>A side&apos;s bonus and tactic cards are shared out among its generals&apos; piles.</source>
        <translation>Las cartas de bonificación y tácticas de un bando se reparten entre los mazos de sus generales.</translation>
    </message>
    <message>
        <source>a change to the muster (%1)</source>
        <translation>un cambio en las fuerzas (%1)</translation>
    </message>
    <message>
        <source>the end of turn %1</source>
        <translation>el fin del turno %1</translation>
    </message>
    <message>
        <source>a tick (%1)</source>
        <translation>una marca (%1)</translation>
    </message>
    <message>
        <source>a tick taken off (%1)</source>
        <translation>una marca quitada (%1)</translation>
    </message>
    <message>
        <source>a change of strength (%1)</source>
        <translation>un cambio de fuerza (%1)</translation>
    </message>
    <message>
        <source>a change of rules</source>
        <translation>un cambio de reglas</translation>
    </message>
    <message>
        <source>a deal</source>
        <translation>un reparto</translation>
    </message>
    <message>
        <source>a chance card</source>
        <translation>una carta de azar</translation>
    </message>
    <message>
        <source>a step of the countdown</source>
        <translation>un paso de la cuenta atrás</translation>
    </message>
    <message>
        <source>a card put away</source>
        <translation>una carta retirada</translation>
    </message>
    <message>
        <source>the last step</source>
        <translation>el último paso</translation>
    </message>
    <message>
        <source>%1, plus %2 by a house rule</source>
        <translation>%1, más %2 por una regla casera</translation>
    </message>
    <message>
        <source>%1, less %2 by a house rule</source>
        <translation>%1, menos %2 por una regla casera</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) left</source>
        <translation>
            <numerusform>queda %n punto</numerusform>
            <numerusform>quedan %n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n acción</numerusform>
            <numerusform>%n acciones</numerusform>
        </translation>
    </message>
    <message>
        <source>failed by %1</source>
        <translation>falla por %1</translation>
    </message>
    <message>
        <source>just enough</source>
        <translation>justo</translation>
    </message>
    <message>
        <source>made it by %1</source>
        <translation>supera por %1</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>%1&apos;s longest wait</source>
        <translation>Espera más larga: %1</translation>
    </message>
    <message>
        <source>enemy activations</source>
        <translation>activaciones enemigas</translation>
    </message>
    <message>
        <source>Waits are worked out only for two sides.</source>
        <translation>Las esperas solo se calculan para dos bandos.</translation>
    </message>
    <message>
        <source>At worst it sits through %1 enemy activations on average, and %2 or more in one turn in ten.</source>
        <translation>Su espera más larga dura de media %1 activaciones enemigas, y %2 o más en uno de cada diez turnos.</translation>
    </message>
    <message>
        <source>the winner of the roll goes first</source>
        <translation>empieza quien gana la tirada</translation>
    </message>
    <message>
        <source>tokens are spent as the turn would end</source>
        <translation>las fichas se gastan cuando el turno iba a acabar</translation>
    </message>
    <message>
        <source>the unit with the easiest roll tries</source>
        <translation>lo intenta la unidad con la tirada más fácil</translation>
    </message>
    <message>
        <source>no card is kept out, or pulled out of turn</source>
        <translation>ninguna carta se aparta ni se saca fuera de turno</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept to the end</source>
        <translation>«%1» se guarda hasta el final</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays at %2</source>
        <translation>«%1» se queda en %2</translation>
    </message>
    <message>
        <source>Assumed: %1.</source>
        <translation>Se supone: %1.</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Cada bando</translation>
    </message>
    <message>
        <source>Play each die</source>
        <translation>Jugar cada dado</translation>
    </message>
    <message>
        <source>Act with all that may</source>
        <translation>Actuar con todas las que puedan</translation>
    </message>
    <message>
        <source>Act now</source>
        <translation>Actuar ahora</translation>
    </message>
    <message>
        <source>Out of turn: it uses one of the side&apos;s undrawn cards.</source>
        <translation>Fuera de turno: gasta una carta aún no robada del bando.</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>cuesta %1</translation>
    </message>
    <message>
        <source>%1 easier</source>
        <translation>%1 más fácil</translation>
    </message>
    <message>
        <source>%1 harder</source>
        <translation>%1 más difícil</translation>
    </message>
    <message>
        <source>It holds for the next unit only.</source>
        <translation>Solo vale para la próxima unidad.</translation>
    </message>
    <message>
        <source>Next command</source>
        <translation>Siguiente mando</translation>
    </message>
    <message>
        <source>End the go</source>
        <translation>Ceder la vez</translation>
    </message>
    <message>
        <source>By the commander</source>
        <translation>Por el comandante</translation>
    </message>
    <message>
        <source>If he fails, the side&apos;s go ends.</source>
        <translation>Si falla, el bando pierde la vez.</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Interrumpir</translation>
    </message>
    <message>
        <source>Keep its order</source>
        <translation>Mantener su orden</translation>
    </message>
    <message>
        <source>Its card stays out of the pile this turn.</source>
        <translation>Su carta queda fuera del mazo este turno.</translation>
    </message>
    <message numerus="yes">
        <source>%n ordinary pack(s), whole</source>
        <translation>
            <numerusform>%n baraja corriente, entera</numerusform>
            <numerusform>%n barajas corrientes, enteras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>The sides alternate, each with a hidden hand of %n card(s). A side plays one, and draws another.</source>
        <translation>
            <numerusform>Los bandos se alternan, cada uno con una mano oculta de %n carta. Un bando juega una y roba otra.</numerusform>
            <numerusform>Los bandos se alternan, cada uno con una mano oculta de %n cartas. Un bando juega una y roba otra.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted.</source>
        <translation>Los bandos activan por turnos una unidad, hasta que todas hayan actuado.</translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one command, until all have acted.</source>
        <translation>Los bandos activan por turnos un mando, hasta que todos hayan actuado.</translation>
    </message>
    <message>
        <source>All the sides play at once.</source>
        <translation>Todos los bandos juegan a la vez.</translation>
    </message>
    <message>
        <source>The general adds his grade&apos;s bonus.</source>
        <translation>El general suma la bonificación de su categoría.</translation>
    </message>
    <message>
        <source>A unit costs 1 point, and each point counts as an activation.</source>
        <translation>Una unidad cuesta 1 punto, y cada punto cuenta como una activación.</translation>
    </message>
    <message>
        <source>Each die that is played is one activation, and units are fresh each go.</source>
        <translation>Cada dado jugado es una activación, y las unidades están frescas en cada vez.</translation>
    </message>
    <message>
        <source>Dice may be added together, up to %1, and played as one.</source>
        <translation>Los dados pueden sumarse, hasta %1, y jugarse como uno.</translation>
    </message>
    <message>
        <source>Each &quot;%1&quot; adds 1 to &quot;%2&quot;.</source>
        <translation>Cada «%1» suma 1 a «%2».</translation>
    </message>
    <message>
        <source>With %1 or more dice that show &quot;%2&quot;, the side goes again. With %3 or more the turn ends, once the other dice are played. Nothing else ends it.</source>
        <translation>Con %1 o más dados que muestren «%2», el bando repite. Con %3 o más acaba el turno, una vez jugados los demás dados. Nada más lo termina.</translation>
    </message>
    <message numerus="yes">
        <source>A go that was kept has %n die(s) fewer.</source>
        <translation>
            <numerusform>Una vez conservada tiene %n dado menos.</numerusform>
            <numerusform>Una vez conservada tiene %n dados menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each side rolls its commander&apos;s die.</source>
        <translation>Cada bando tira el dado de su comandante.</translation>
    </message>
    <message>
        <source>Each side rolls a D%1.</source>
        <translation>Cada bando tira un D%1.</translation>
    </message>
    <message>
        <source>Points come in rounds of %1, and no roll gives more than is left of its round.</source>
        <translation>Los puntos llegan en tandas de %1, y ninguna tirada da más de lo que queda de su tanda.</translation>
    </message>
    <message>
        <source>The loser then has as many points.</source>
        <translation>Después, el perdedor tiene otros tantos puntos.</translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or under the target.</source>
        <translation>Un bando elige una unidad y voltea una carta, que debe ser igual o menor que el objetivo.</translation>
    </message>
    <message>
        <source>A side picks a unit and turns a card, which must be at or over the target.</source>
        <translation>Un bando elige una unidad y voltea una carta, que debe ser igual o mayor que el objetivo.</translation>
    </message>
    <message>
        <source>The total must be at or under the target.</source>
        <translation>El total debe ser igual o menor que el objetivo.</translation>
    </message>
    <message>
        <source>The total must be at or over the target.</source>
        <translation>El total debe ser igual o mayor que el objetivo.</translation>
    </message>
    <message>
        <source>Each die at or under the target is an action.</source>
        <translation>Cada dado igual o menor que el objetivo es una acción.</translation>
    </message>
    <message>
        <source>Each die at or over the target is an action.</source>
        <translation>Cada dado igual o mayor que el objetivo es una acción.</translation>
    </message>
    <message>
        <source>A failure stops only that unit.</source>
        <translation>Un fallo solo detiene a esa unidad.</translation>
    </message>
    <message>
        <source>A failure ends that command&apos;s go.</source>
        <translation>Un fallo hace perder la vez a ese mando.</translation>
    </message>
    <message>
        <source>A failure ends the side&apos;s go.</source>
        <translation>Un fallo hace perder la vez al bando.</translation>
    </message>
    <message>
        <source>The commander may give any order himself, but his failure ends the side&apos;s go.</source>
        <translation>El comandante puede dar cualquier orden él mismo, pero su fallo hace perder la vez al bando.</translation>
    </message>
    <message>
        <source>The target is its general&apos;s rating.</source>
        <translation>El objetivo es el valor de su general.</translation>
    </message>
    <message>
        <source>To act again, it must beat its last card.</source>
        <translation>Para volver a actuar debe superar su última carta.</translation>
    </message>
    <message>
        <source>The cards go back after the side&apos;s go.</source>
        <translation>Las cartas se devuelven cuando el bando cede la vez.</translation>
    </message>
    <message numerus="yes">
        <source>Each unit is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Cada unidad recibe una carta de una baraja corriente con %n comodín.</numerusform>
            <numerusform>Cada unidad recibe una carta de una baraja corriente con %n comodines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each command is dealt a card from an ordinary pack with %n joker(s).</source>
        <translation>
            <numerusform>Cada mando recibe una carta de una baraja corriente con %n comodín.</numerusform>
            <numerusform>Cada mando recibe una carta de una baraja corriente con %n comodines.</numerusform>
        </translation>
    </message>
    <message>
        <source>They act from the aces down.</source>
        <translation>Se actúa de los ases hacia abajo.</translation>
    </message>
    <message>
        <source>They act from the kings down.</source>
        <translation>Se actúa de los reyes hacia abajo.</translation>
    </message>
    <message>
        <source>Spades come first, then hearts, diamonds and clubs. Big armies get more packs, with ties at random.</source>
        <translation>Primero picas, luego corazones, diamantes y tréboles. Los ejércitos grandes usan más barajas, y los empates se sortean.</translation>
    </message>
    <message>
        <source>A joker acts first, the red before the black, or whenever it likes.</source>
        <translation>Un comodín actúa primero, el rojo antes que el negro, o cuando quiera.</translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later.</source>
        <translation>Quien es llamado puede esperar e interrumpir más tarde.</translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and says who acts as each is called.</source>
        <translation>Cada bando guarda sus cartas en secreto y dice quién actúa al llamarse cada una.</translation>
    </message>
    <message>
        <source>The pack is shuffled after a turn with a joker, or when it is too short to deal.</source>
        <translation>Se baraja tras un turno con comodín, o cuando no alcanza para repartir.</translation>
    </message>
    <message>
        <source>whoever has waited longest acts next</source>
        <translation>actúa quien más ha esperado</translation>
    </message>
    <message>
        <source>a side plays whatever activates most units</source>
        <translation>un bando juega lo que active más unidades</translation>
    </message>
    <message>
        <source>each point is an activation, however few the units</source>
        <translation>cada punto es una activación, por pocas que sean las unidades</translation>
    </message>
    <message>
        <source>every die is played alone, and no token is spent</source>
        <translation>cada dado se juega solo, y no se gasta ninguna ficha</translation>
    </message>
    <message>
        <source>every unit that a card allows acts, and then another is turned</source>
        <translation>actúa cada unidad que la carta permite, y luego se voltea otra</translation>
    </message>
    <message>
        <source>each unit tries once, in the order of the roster, with no modifier</source>
        <translation>cada unidad lo intenta una vez, en el orden de la lista, sin modificador</translation>
    </message>
    <message>
        <source>jokers act first, and nobody holds</source>
        <translation>los comodines actúan primero, y nadie espera</translation>
    </message>
    <message>
        <source>Taking it in turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Rolling for points to spend</source>
        <translation>Tirar por puntos que gastar</translation>
    </message>
    <message>
        <source>Testing unit after unit</source>
        <translation>Chequear unidad tras unidad</translation>
    </message>
    <message>
        <source>Dealing cards out, or holding a hand</source>
        <translation>Repartir cartas, o llevar una mano</translation>
    </message>
    <message>
        <source>Turning the top card</source>
        <translation>Voltear la carta de arriba</translation>
    </message>
    <message>
        <source>card %1 of the run, and changed by a house rule</source>
        <translation>carta %1 de la racha, cambiada por una regla casera</translation>
    </message>
    <message numerus="yes">
        <source>it picks only %n unit(s)</source>
        <translation>
            <numerusform>solo vale para %n unidad</numerusform>
            <numerusform>solo vale para %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>roll the %1.</source>
        <translation>tira %1.</translation>
    </message>
    <message>
        <source>roll %1, and enter die %2 of %3.</source>
        <translation>tira %1 e introduce el dado %2 de %3.</translation>
    </message>
    <message>
        <source>%1 now commands %2.</source>
        <translation>%1 manda ahora: %2.</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>fuera de turno</translation>
    </message>
    <message>
        <source>%1: the go is ended.</source>
        <translation>%1: se cede la vez.</translation>
    </message>
    <message>
        <source>%1: holding.</source>
        <translation>%1: en espera.</translation>
    </message>
    <message>
        <source>%1: the same order again, %2.</source>
        <translation>%1: otra vez la misma orden, %2.</translation>
    </message>
    <message>
        <source>%1: gained &quot;%2&quot;.</source>
        <translation>%1: se obtiene «%2».</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>Todos los bandos</translation>
    </message>
    <message>
        <source>a blunder</source>
        <translation>una pifia</translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation>tirar %1</translation>
    </message>
    <message>
        <source>A tie: roll again</source>
        <translation>Empate: tira otra vez</translation>
    </message>
    <message>
        <source>Roll for the first go</source>
        <translation>Tira para ver quién empieza</translation>
    </message>
    <message>
        <source>who acts on this card?</source>
        <translation>¿quién actúa con esta carta?</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A continuación: %1</translation>
    </message>
    <message>
        <source>the order of play</source>
        <translation>el orden de juego</translation>
    </message>
    <message>
        <source>The hands are dealt</source>
        <translation>Las manos están repartidas</translation>
    </message>
    <message>
        <source>call the highest card</source>
        <translation>llama a la carta más alta</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Reparte las cartas</translation>
    </message>
    <message>
        <source>who goes first?</source>
        <translation>¿quién empieza?</translation>
    </message>
    <message>
        <source>A card for %1</source>
        <translation>Una carta para %1</translation>
    </message>
    <message>
        <source>what is unspent activates units that have not acted</source>
        <translation>lo que sobra activa unidades que no han actuado</translation>
    </message>
    <message>
        <source>%1 of %2 spent</source>
        <translation>%1 de %2 gastados</translation>
    </message>
    <message>
        <source>ended by the dice</source>
        <translation>terminado por los dados</translation>
    </message>
    <message>
        <source>Roll for the points</source>
        <translation>Tira por los puntos</translation>
    </message>
    <message>
        <source>the go is ended</source>
        <translation>se cede la vez</translation>
    </message>
    <message>
        <source>rating %1</source>
        <translation>valor %1</translation>
    </message>
    <message>
        <source>Red joker</source>
        <translation>Comodín rojo</translation>
    </message>
    <message>
        <source>Black joker</source>
        <translation>Comodín negro</translation>
    </message>
    <message>
        <source>average die</source>
        <translation>dado de promedio</translation>
    </message>
    <message>
        <source>D%1</source>
        <translation>D%1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>An average die shows 2 to 5.</source>
        <translation>Un dado de promedio muestra de 2 a 5.</translation>
    </message>
    <message>
        <source>A turn passed %1 steps without ending, and was stopped. Make whatever ends a turn more likely.</source>
        <translation>Un turno superó los %1 pasos sin acabar, y se detuvo. Haz más probable lo que termina un turno.</translation>
    </message>
    <message>
        <source>The table of blunders</source>
        <translation>La tabla de pifias</translation>
    </message>
    <message>
        <source>The table of faces</source>
        <translation>La tabla de caras</translation>
    </message>
    <message>
        <source>The table of results</source>
        <translation>La tabla de resultados</translation>
    </message>
    <message>
        <source>Phase %1 is not one go for each side, so a side cannot play it alone. Let the sides share each phase.</source>
        <translation>La fase %1 no es una vez por bando, así que un bando no puede jugarla solo. Deja que los bandos compartan cada fase.</translation>
    </message>
    <message>
        <source>%1 has a gap: no line covers %2.</source>
        <translation>%1 tiene un hueco: ninguna línea cubre %2.</translation>
    </message>
    <message>
        <source>%1 has an overlap: more than one line covers %2.</source>
        <translation>%1 tiene un solape: más de una línea cubre %2.</translation>
    </message>
    <message>
        <source>There is nothing that a unit can try.</source>
        <translation>No hay nada que una unidad pueda intentar.</translation>
    </message>
    <message>
        <source>Some units would have no target. Add a line of targets that is for any unit.</source>
        <translation>Algunas unidades no tendrían objetivo. Añade una línea que valga para cualquier unidad.</translation>
    </message>
    <message>
        <source>The grade %1 has no rating to test against.</source>
        <translation>La categoría %1 no tiene valor contra el que tirar.</translation>
    </message>
    <message>
        <source>The turn would never end: it needs %1 dice that keep the go, and no roll can have so many.</source>
        <translation>El turno no acabaría nunca: hacen falta %1 dados que conserven la vez, y ninguna tirada puede tener tantos.</translation>
    </message>
    <message>
        <source>%1 has no number to test with.</source>
        <translation>%1 no tiene número con el que chequear.</translation>
    </message>
    <message>
        <source>%1 ends the turn or reshuffles, and here no card does that.</source>
        <translation>%1 termina el turno o hace barajar, y aquí ninguna carta hace eso.</translation>
    </message>
    <message>
        <source>%1 steps &quot;%2&quot;, which is not one of the counters.</source>
        <translation>%1 hace avanzar «%2», que no es uno de los contadores.</translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot;: only a counter that each side has can be spent.</source>
        <translation>Nadie puede gastar «%1»: solo se gasta un contador que tenga cada bando.</translation>
    </message>
    <message>
        <source>Nobody can spend %2 of &quot;%1&quot;: it never holds so many.</source>
        <translation>Nadie puede gastar %2 de «%1»: nunca llega a tanto.</translation>
    </message>
    <message>
        <source>Nobody can spend or use &quot;%1&quot;: no card or die steps it.</source>
        <translation>Nadie puede gastar ni usar «%1»: ninguna carta ni dado lo hace avanzar.</translation>
    </message>
    <message>
        <source>Nobody can spend &quot;%1&quot; in that way: it needs sides&apos; own cards, turned from a pile.</source>
        <translation>Nadie puede gastar «%1» así: hacen falta cartas propias de los bandos, volteadas de un mazo.</translation>
    </message>
    <message>
        <source>A choice of orders, or a test to obey, needs sides&apos; own cards, turned from a pile.</source>
        <translation>Elegir órdenes, o un chequeo de obediencia, necesita cartas propias de los bandos, volteadas de un mazo.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) for each general</source>
        <translation>
            <numerusform>%n carta por general</numerusform>
            <numerusform>%n cartas por general</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn has %n phase(s).</source>
        <translation>
            <numerusform>Un turno tiene %n fase.</numerusform>
            <numerusform>Un turno tiene %n fases.</numerusform>
        </translation>
    </message>
    <message>
        <source>One side plays them all, and then the next.</source>
        <translation>Un bando las juega todas, y luego el siguiente.</translation>
    </message>
    <message>
        <source>Units are fresh again in each.</source>
        <translation>Las unidades vuelven a estar frescas en cada una.</translation>
    </message>
    <message>
        <source>A unit that has acted in one is not fresh in the next.</source>
        <translation>Una unidad que ha actuado en una no está fresca en la siguiente.</translation>
    </message>
    <message>
        <source>The sides take it in turns to start.</source>
        <translation>Los bandos se turnan para empezar.</translation>
    </message>
    <message>
        <source>Whoever finished first starts the next turn.</source>
        <translation>Quien terminó primero empieza el turno siguiente.</translation>
    </message>
    <message>
        <source>Each turn the sides roll a D%1.</source>
        <translation>Cada turno, los bandos tiran un D%1.</translation>
    </message>
    <message>
        <source>Each turn each side rolls its commander&apos;s die.</source>
        <translation>Cada turno, cada bando tira el dado de su comandante.</translation>
    </message>
    <message>
        <source>Each turn each side rolls a D%1, and adds its commander&apos;s bonus.</source>
        <translation>Cada turno, cada bando tira un D%1 y suma la bonificación de su comandante.</translation>
    </message>
    <message>
        <source>The winner says who goes first, and a tie is rolled again.</source>
        <translation>El ganador decide quién empieza, y un empate se repite.</translation>
    </message>
    <message>
        <source>The winner goes first, and a tie is rolled again.</source>
        <translation>El ganador empieza, y un empate se repite.</translation>
    </message>
    <message>
        <source>The count starts again each go.</source>
        <translation>La cuenta vuelve a empezar en cada vez.</translation>
    </message>
    <message>
        <source>The count starts again each phase.</source>
        <translation>La cuenta vuelve a empezar en cada fase.</translation>
    </message>
    <message>
        <source>The count starts again each turn.</source>
        <translation>La cuenta vuelve a empezar en cada turno.</translation>
    </message>
    <message>
        <source>At the limit it starts again, and gives a &quot;%1&quot; to keep.</source>
        <translation>Al llegar al límite vuelve a empezar, y da «%1» para guardar.</translation>
    </message>
    <message>
        <source>A card that picks units is for those alone, and for all of them if it has no number.</source>
        <translation>Una carta que señala unidades vale solo para ellas, y para todas si no tiene número.</translation>
    </message>
    <message>
        <source>a bonus of %1</source>
        <translation>una bonificación de %1</translation>
    </message>
    <message>
        <source>%1 for the general</source>
        <translation>%1 por el general</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>the go is kept</source>
        <translation>se conserva la vez</translation>
    </message>
    <message>
        <source>the turn ends once these are played</source>
        <translation>el turno acaba al jugar estos</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>the turn ends</source>
        <translation>acaba el turno</translation>
    </message>
    <message>
        <source>cut to the limit</source>
        <translation>recortado al límite</translation>
    </message>
    <message>
        <source>Blunder! %1</source>
        <translation>¡Pifia! %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>éxito</translation>
    </message>
    <message>
        <source>the command&apos;s go ends</source>
        <translation>el mando pierde la vez</translation>
    </message>
    <message>
        <source>the side&apos;s go ends</source>
        <translation>el bando pierde la vez</translation>
    </message>
    <message>
        <source>turned %1, needed %2</source>
        <translation>salió %1, hacía falta %2</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>margen %1</translation>
    </message>
    <message numerus="yes">
        <source>no unit has acted for %n enemy go(es)</source>
        <translation>
            <numerusform>ninguna unidad actúa desde hace %n vez del enemigo</numerusform>
            <numerusform>ninguna unidad actúa desde hace %n veces del enemigo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only %n activation(s) in three goes</source>
        <translation>
            <numerusform>solo %n activación en tres veces</numerusform>
            <numerusform>solo %n activaciones en tres veces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under strength</source>
        <translation>%1 por debajo de su fuerza</translation>
    </message>
    <message>
        <source>A unit acts only once a phase.</source>
        <translation>Una unidad actúa solo una vez por fase.</translation>
    </message>
    <message>
        <source>A phase ends once every unit has acted, and the cards are shuffled again.</source>
        <translation>Una fase termina cuando todas las unidades han actuado, y las cartas se barajan de nuevo.</translation>
    </message>
    <message>
        <source>A phase ends with the last card, and the cards are shuffled again.</source>
        <translation>Una fase termina con la última carta, y las cartas se barajan de nuevo.</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Apéndice</translation>
    </message>
    <message>
        <source>Recorded with Galloper. The seed was %1.</source>
        <translation>Registrado con Galloper. La semilla fue %1.</translation>
    </message>
    <message>
        <source>%1 from turn %2</source>
        <translation>%1 desde el turno %2</translation>
    </message>
    <message>
        <source>The lead in activations</source>
        <translation>La ventaja en activaciones</translation>
    </message>
    <message>
        <source>Activations, against the average</source>
        <translation>Activaciones, frente a la media</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 por delante</translation>
    </message>
    <message>
        <source>Strength left</source>
        <translation>Fuerza restante</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>El desenlace</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>Cómo está la cosa</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>In command: %1</source>
        <translation>Al mando: %1</translation>
    </message>
    <message>
        <source>In command: %1 (%2)</source>
        <translation>Al mando: %1 (%2)</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a figure and a side</comment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>Victories: %1.</source>
        <translation>Victorias: %1.</translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation>Empates: %1.</translation>
    </message>
    <message>
        <source>Strength before and after each battle</source>
        <translation>Fuerza antes y después de cada batalla</translation>
    </message>
    <message>
        <source>%1, and what followed</source>
        <translation>%1, y lo que vino después</translation>
    </message>
    <message numerus="yes">
        <source>A series of %n battle(s)</source>
        <translation>
            <numerusform>Una serie de %n batalla</numerusform>
            <numerusform>Una serie de %n batallas</numerusform>
        </translation>
    </message>
    <message>
        <source>continued</source>
        <translation>continuación</translation>
    </message>
    <message>
        <source>The sides took their goes in order, and nothing more was recorded.</source>
        <translation>Los bandos jugaron por orden, y no se anotó nada más.</translation>
    </message>
    <message>
        <source>There was little to choose in activations: %1.</source>
        <translation>Apenas hubo diferencia en activaciones: %1.</translation>
    </message>
    <message>
        <source>The sides kept pace in activations, with %1.</source>
        <translation>Los bandos fueron a la par en activaciones, con %1.</translation>
    </message>
    <message>
        <source>Activations were evenly shared: %1.</source>
        <translation>Las activaciones estuvieron repartidas: %1.</translation>
    </message>
    <message>
        <source>Activations came to %1.</source>
        <translation>Las activaciones se repartieron así: %1.</translation>
    </message>
    <message>
        <source>%1 had the better of every turn, with %2 in all against %3.</source>
        <translation>El bando %1 llevó ventaja en todos los turnos, con %2 en total frente a %3.</translation>
    </message>
    <message>
        <source>%1 set the pace, with %2 against %3.</source>
        <translation>El bando %1 marcó el ritmo, con %2 frente a %3.</translation>
    </message>
    <message>
        <source>%1 made the running, with %2 against %3.</source>
        <translation>El bando %1 llevó la voz cantante, con %2 frente a %3.</translation>
    </message>
    <message>
        <source>%1 got more done, with %2 against %3.</source>
        <translation>El bando %1 hizo más, con %2 frente a %3.</translation>
    </message>
    <message>
        <source>%1 had the first go.</source>
        <translation>El bando %1 jugó primero.</translation>
    </message>
    <message>
        <source>%1 had the first go in every turn.</source>
        <translation>El bando %1 jugó primero en todos los turnos.</translation>
    </message>
    <message>
        <source>%1 had the first go in %2 turns out of %3.</source>
        <translation>El bando %1 jugó primero en %2 turnos de %3.</translation>
    </message>
    <message>
        <source>%1 brought %2 into action.</source>
        <translation>El bando %1 puso en acción a %2.</translation>
    </message>
    <message>
        <source>%1 called on %2.</source>
        <translation>El bando %1 recurrió a %2.</translation>
    </message>
    <message>
        <source>%1 called most often on %2.</source>
        <translation>El bando %1 recurrió sobre todo a %2.</translation>
    </message>
    <message>
        <source>%1 leaned hardest on %2.</source>
        <translation>El bando %1 se apoyó sobre todo en %2.</translation>
    </message>
    <message>
        <source>%1 made most use of %2.</source>
        <translation>El bando %1 exigió más que a nadie a %2.</translation>
    </message>
    <message>
        <source>%1 in turn %2</source>
        <translation>%1 en el turno %2</translation>
    </message>
    <message>
        <source>Fresh troops reached %1: %2.</source>
        <translation>El bando %1 recibió refuerzos: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Chance brought %1.</source>
        <translation>El azar trajo %1.</translation>
    </message>
    <message>
        <source>The chance deck turned up %1.</source>
        <translation>El mazo de azar deparó %1.</translation>
    </message>
    <message>
        <source>All this passed without loss.</source>
        <translation>Todo ello transcurrió sin bajas.</translation>
    </message>
    <message>
        <source>No side lost any strength.</source>
        <translation>Ningún bando perdió fuerza.</translation>
    </message>
    <message numerus="yes">
        <source>The first %n of these turns passed without loss.</source>
        <translation>
            <numerusform>El primero de estos turnos pasó sin bajas.</numerusform>
            <numerusform>Los %n primeros de estos turnos pasaron sin bajas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Totals and luck</source>
        <translation>Totales y suerte</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>The rules were changed.</source>
        <translation>Se cambiaron las reglas.</translation>
    </message>
    <message>
        <source>%1 was wounded in turn %2.</source>
        <translation>%1 recibió una herida en el turno %2.</translation>
    </message>
    <message>
        <source>%1 was killed in turn %2.</source>
        <translation>%1 murió en el turno %2.</translation>
    </message>
    <message>
        <source>%1 was captured in turn %2.</source>
        <translation>%1 cayó en manos del enemigo en el turno %2.</translation>
    </message>
    <message>
        <source>%1 fled the field in turn %2.</source>
        <translation>%1 huyó del campo en el turno %2.</translation>
    </message>
    <message>
        <source>%1, in command of %2,</source>
        <translation>%1, al frente del bando %2,</translation>
    </message>
    <message>
        <source>%1, a general of %2,</source>
        <translation>%1, del bando %2,</translation>
    </message>
    <message>
        <source>%1 took over.</source>
        <translation>%1 tomó el relevo.</translation>
    </message>
    <message>
        <source>From turn %1 the game went on under other rules: %2.</source>
        <translation>Desde el turno %1 se jugó con otras reglas: %2.</translation>
    </message>
    <message>
        <source>The rules were changed for turn %1.</source>
        <translation>Las reglas cambiaron para el turno %1.</translation>
    </message>
    <message>
        <source>Exhaustion overtakes %1</source>
        <translation>El bando %1 se agota</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>%1 recibe una herida</translation>
    </message>
    <message>
        <source>The death of %1</source>
        <translation>Muere %1</translation>
    </message>
    <message>
        <source>The capture of %1</source>
        <translation>%1, en manos del enemigo</translation>
    </message>
    <message>
        <source>The flight of %1</source>
        <translation>Huye %1</translation>
    </message>
    <message>
        <source>The end of %1</source>
        <translation>El fin para %1</translation>
    </message>
    <message>
        <source>A blunder by %1</source>
        <translation>Una pifia del bando %1</translation>
    </message>
    <message>
        <source>Fresh troops for %1</source>
        <translation>Refuerzos para %1</translation>
    </message>
    <message>
        <source>%1 takes command</source>
        <translation>%1 toma el mando</translation>
    </message>
    <message>
        <source>Hard going for %1</source>
        <translation>Horas duras para %1</translation>
    </message>
    <message>
        <source>More losses for %1</source>
        <translation>Más bajas para %1</translation>
    </message>
    <message>
        <source>Losses all round</source>
        <translation>Bajas por todas partes</translation>
    </message>
    <message>
        <source>%1 to the fore</source>
        <translation>El bando %1 aprieta</translation>
    </message>
    <message>
        <source>A good spell for %1</source>
        <translation>Buena racha para %1</translation>
    </message>
    <message>
        <source>A lull</source>
        <translation>Un respiro</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>A la par</translation>
    </message>
    <message>
        <source>In turn %1 came the best run of the day for %2: %3 without reply.</source>
        <translation>En el turno %1, el bando %2 tuvo su mejor racha del día: %3 sin respuesta.</translation>
    </message>
    <message>
        <source>In turn %1, %2 strung together %3 without reply.</source>
        <translation>En el turno %1, el bando %2 encadenó %3 sin respuesta.</translation>
    </message>
    <message>
        <source>In turn %1, %2 took command of %3.</source>
        <translation>En el turno %1, %2 se puso al frente del bando %3.</translation>
    </message>
    <message>
        <source>In turn %1, %2 reached the point of exhaustion.</source>
        <translation>En el turno %1, el bando %2 llegó al agotamiento.</translation>
    </message>
    <message>
        <source>By turn %1 the losses had left %2 exhausted.</source>
        <translation>En el turno %1, las bajas habían agotado al bando %2.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 into the attack.</source>
        <translation>En el turno %1, una pifia lanzó a %2 al ataque.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder sent %2 back.</source>
        <translation>En el turno %1, una pifia hizo retroceder a %2.</translation>
    </message>
    <message>
        <source>In turn %1 a blunder kept %2 standing.</source>
        <translation>En el turno %1, una pifia dejó a %2 sin moverse.</translation>
    </message>
    <message>
        <source>In turn %1 the counter “%2” reached its limit.</source>
        <translation>En el turno %1, el contador «%2» llegó a su límite.</translation>
    </message>
    <message>
        <source>A run of %1 for %2</source>
        <translation>Una racha de %1 para %2</translation>
    </message>
    <message>
        <source>Chance brings “%1”</source>
        <translation>El azar trae «%1»</translation>
    </message>
    <message>
        <source>The counter “%1” reaches its limit</source>
        <translation>El contador «%1» llega a su límite</translation>
    </message>
    <message>
        <source>The rules change</source>
        <translation>Cambian las reglas</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La batalla</translation>
    </message>
    <message>
        <source>The tide turns</source>
        <translation>Cambian las tornas</translation>
    </message>
    <message>
        <source>Opening moves</source>
        <translation>Primeros movimientos</translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation>Hasta el final</translation>
    </message>
    <message>
        <source>The fight goes on</source>
        <translation>La lucha sigue</translation>
    </message>
    <message>
        <source>all from %1</source>
        <translation>todo en %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>strength lost, and by whom</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 elsewhere</source>
        <comment>strength lost</comment>
        <translation>%1 en el resto</translation>
    </message>
    <message>
        <source>%1 lost %2</source>
        <translation>El bando %1 perdió %2</translation>
    </message>
    <message>
        <source>The fighting cost %1 %2</source>
        <translation>La lucha le costó %2 al bando %1</translation>
    </message>
    <message>
        <source>Losses for %1 came to %2</source>
        <translation>Las bajas del bando %1 sumaron %2</translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <comment>a loss, and its unit</comment>
        <translation>%1, en %2.</translation>
    </message>
    <message>
        <source>The worst of it fell on %1.</source>
        <translation>Lo peor recayó en %1.</translation>
    </message>
    <message>
        <source>No unit suffered more than %1.</source>
        <translation>Ninguna unidad sufrió más que %1.</translation>
    </message>
    <message>
        <source>%1 (turn %2)</source>
        <translation>%1 (turno %2)</translation>
    </message>
    <message>
        <source>Turn %1 cost %2 the last of %3.</source>
        <translation>El turno %1 dejó al bando %2 sin %3.</translation>
    </message>
    <message>
        <source>%1 won back some strength.</source>
        <translation>Se recuperó algo de fuerza en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n still to arrive</source>
        <translation>
            <numerusform>%n aún en camino</numerusform>
            <numerusform>%n aún en camino</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 al mando de %2</translation>
    </message>
    <message>
        <source>%1 took the field with %2.</source>
        <translation>El bando %1 salió al campo con %2.</translation>
    </message>
    <message>
        <source>%1 brought %2 to the battle.</source>
        <translation>El bando %1 llevó a la batalla %2.</translation>
    </message>
    <message>
        <source>Opposite stood %1, with %2.</source>
        <translation>Enfrente estaba el bando %1, con %2.</translation>
    </message>
    <message>
        <source>%1 answered with %2.</source>
        <translation>El bando %1 respondió con %2.</translation>
    </message>
    <message>
        <source>On the other side came %1, with %2.</source>
        <translation>Por el otro lado llegó el bando %1, con %2.</translation>
    </message>
    <message>
        <source>Against them all stood %1, with %2.</source>
        <translation>Contra todos ellos estaba el bando %1, con %2.</translation>
    </message>
    <message>
        <source>The fourth army, also on its own, came from %1: %2.</source>
        <translation>El cuarto ejército, también por su cuenta, era el del bando %1: %2.</translation>
    </message>
    <message>
        <source>Beside %1 stood %2, with %3.</source>
        <translation>Junto al bando %1 estaba el bando %2, con %3.</translation>
    </message>
    <message>
        <source>%1 won after %2, in spite of the heavier losses: %3 of the army against %4.</source>
        <translation>El bando %1 venció tras %2, pese a sufrir más bajas: el %3 del ejército frente a %4.</translation>
    </message>
    <message>
        <source>%1 won after %2, for the loss of %3 of the army against %4.</source>
        <translation>El bando %1 venció tras %2, a costa del %3 del ejército frente a %4.</translation>
    </message>
    <message>
        <source>%1 won after %2.</source>
        <translation>El bando %1 venció tras %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <comment>after so many</comment>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>After %1 the battle was drawn.</source>
        <translation>Tras %1, la batalla acabó en empate.</translation>
    </message>
    <message>
        <source>The battle stands in turn %1, with no result yet.</source>
        <translation>La batalla va por el turno %1, aún sin resultado.</translation>
    </message>
    <message>
        <source>The turning point was turn %1, the worst of the day for %2, with %3 lost.</source>
        <translation>El momento decisivo fue el turno %1, el peor del día para el bando %2, que perdió %3.</translation>
    </message>
    <message>
        <source>The hardest turn was turn %1 for %2, with %3 lost.</source>
        <translation>El turno %1 fue el más duro para el bando %2, que perdió %3.</translation>
    </message>
    <message>
        <source>%1 led in activations at the end of the first turn, and of every turn after it.</source>
        <translation>El bando %1 iba por delante en activaciones al acabar el primer turno, y todos los siguientes.</translation>
    </message>
    <message>
        <source>In turn %1, %2 took the lead in activations, and kept it.</source>
        <translation>En el turno %1, el bando %2 se puso por delante en activaciones, y ahí siguió.</translation>
    </message>
    <message>
        <source>%1 was wounded</source>
        <translation>%1 recibió una herida</translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation>%1 murió</translation>
    </message>
    <message>
        <source>%1 was captured</source>
        <translation>%1 cayó en manos del enemigo</translation>
    </message>
    <message>
        <source>%1 fled</source>
        <translation>%1 huyó</translation>
    </message>
    <message>
        <source>No general fell.</source>
        <translation>No cayó ningún general.</translation>
    </message>
    <message>
        <source>Of the generals, %1; the rest came through.</source>
        <translation>De los generales, %1; los demás salieron ilesos.</translation>
    </message>
    <message>
        <source>Of the generals, %1.</source>
        <translation>De los generales, %1.</translation>
    </message>
    <message numerus="yes">
        <source>The unit of the day was %1, in action %n time(s).</source>
        <translation>
            <numerusform>La unidad del día fue %1, en acción %n vez.</numerusform>
            <numerusform>La unidad del día fue %1, en acción %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 never got a go.</source>
        <translation>Nunca hubo una activación para %1.</translation>
    </message>
    <message>
        <source>The countdown gave the attack to %1.</source>
        <translation>La cuenta atrás dio el ataque al bando %1.</translation>
    </message>
    <message>
        <source>New: “%1”</source>
        <translation>Nuevo: «%1»</translation>
    </message>
    <message>
        <source>Dropped: “%1”</source>
        <translation>Suprimido: «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n strength point(s)</source>
        <translation>
            <numerusform>%n punto de fuerza</numerusform>
            <numerusform>%n puntos de fuerza</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns %1–%2</source>
        <translation>Turnos %1–%2</translation>
    </message>
    <message>
        <source>it is over the limit of %1 megapixels</source>
        <translation>supera el límite de %1 megapíxeles</translation>
    </message>
    <message>
        <source>it is damaged, or an animation</source>
        <translation>está dañada, o es una animación</translation>
    </message>
    <message>
        <source>%1 had %2 against %3, but came off worse.</source>
        <translation>El bando %1 tuvo %2 frente a %3, pero salió peor parado.</translation>
    </message>
    <message>
        <source>It did %1 little good to have %2 against %3.</source>
        <translation>De poco le sirvió al bando %1 tener %2 frente a %3.</translation>
    </message>
    <message>
        <source>%1 brought %2 into action, among others.</source>
        <translation>El bando %1 puso en acción, entre otras unidades, a %2.</translation>
    </message>
    <message>
        <source>%1 lost the last of %2.</source>
        <translation>El bando %1 perdió del todo a %2.</translation>
    </message>
    <message>
        <source>In turn %1, %2 lost the last of %3.</source>
        <translation>En el turno %1, el bando %2 perdió del todo a %3.</translation>
    </message>
    <message>
        <source>That was the end of %1.</source>
        <translation>Fue el fin para %1.</translation>
    </message>
    <message>
        <source>%1 won after %2. No losses were recorded, and in activations it was %3 against %4.</source>
        <translation>El bando %1 venció tras %2. No se anotaron bajas, y en activaciones fueron %3 frente a %4.</translation>
    </message>
    <message>
        <source>The tide turned in turn %1. %2 began it the harder hit, but lost %3 in it against %4, and never fell behind again.</source>
        <translation>Las tornas cambiaron en el turno %1. El bando %2, el más castigado hasta entonces, perdió en él %3 frente a %4, y ya no volvió a ir peor.</translation>
    </message>
    <message>
        <source>Luck was fairly even: no side did much better or worse for activations than these rules usually allow.</source>
        <translation>La suerte estuvo bastante repartida: ningún bando tuvo muchas más ni muchas menos activaciones de las que suelen dar estas reglas.</translation>
    </message>
    <message>
        <source>Luck was kind to %1, with about %2 more than these rules usually give.</source>
        <translation>La suerte sonrió al bando %1, con unas %2 más de las que suelen dar estas reglas.</translation>
    </message>
    <message>
        <source>The cards were kind to %1, with about %2 more than these rules usually give.</source>
        <translation>Las cartas sonrieron al bando %1, con unas %2 más de las que suelen dar estas reglas.</translation>
    </message>
    <message>
        <source>Luck was hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation>El bando %1 tuvo mala suerte, con unas %2 menos de las que suelen dar estas reglas.</translation>
    </message>
    <message>
        <source>The cards were hard on %1, with about %2 fewer than these rules usually give.</source>
        <translation>Las cartas fueron duras con el bando %1, con unas %2 menos de las que suelen dar estas reglas.</translation>
    </message>
    <message>
        <source>No empty transport is free there. Right-click a sea to send for one.</source>
        <translation>Allí no hay ningún transporte vacío libre. Haz clic derecho en un mar para pedir uno.</translation>
    </message>
    <message numerus="yes">
        <source>The muster brings %n stand(s): %1.</source>
        <translation>
            <numerusform>La leva trae %n peana: %1.</numerusform>
            <numerusform>La leva trae %n peanas: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raised again, for %n point(s): %1.</source>
        <translation>
            <numerusform>Se recluta de nuevo, por %n punto: %1.</numerusform>
            <numerusform>Se recluta de nuevo, por %n puntos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty one sails home by itself, unless it is sent elsewhere.</source>
        <translation>Uno vacío vuelve solo a casa, salvo que se le envíe a otro sitio.</translation>
    </message>
    <message>
        <source>An empty one is ready at any coast.</source>
        <translation>Uno vacío está listo en cualquier costa.</translation>
    </message>
    <message numerus="yes">
        <source>At the start of a go, %n point(s) raise the largest lost stand again.</source>
        <translation>
            <numerusform>Al empezar a jugar, %n punto repone la mayor peana perdida.</numerusform>
            <numerusform>Al empezar a jugar, %n puntos reponen la mayor peana perdida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Points to raise a stand (0: never)</source>
        <translation>Puntos para reponer una peana (0: nunca)</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 turnos</translation>
    </message>
    <message>
        <source>A crown marks a capital, and a star a resource town, in its holder&apos;s colour. A counter shows an army: its general&apos;s rating in a circle, each stand&apos;s figures, and a gun.</source>
        <translation>Una corona marca una capital y una estrella, una ciudad de recursos, en el color de quien la tiene. Una ficha muestra un ejército: el valor de su general en un círculo, las figuras de cada peana y un cañón.</translation>
    </message>
    <message>
        <source>What is grey lies out of sight.</source>
        <translation>Lo gris queda fuera de la vista.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Battles won</source>
        <translation>Batallas ganadas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>Hoja de servicios</translation>
    </message>
    <message>
        <source>Yet to muster</source>
        <translation>Aún sin reclutar</translation>
    </message>
    <message>
        <source>Left the war</source>
        <translation>Dejó la guerra</translation>
    </message>
    <message>
        <source>A war diary</source>
        <translation>Un diario de guerra</translation>
    </message>
    <message>
        <source>As far as it is known to %1</source>
        <translation>Según lo que sabe el bando %1</translation>
    </message>
    <message>
        <source>At the end of turn %1</source>
        <translation>Al final del turno %1</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Cómo terminó</translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation>Cómo está</translation>
    </message>
    <message>
        <source>The forces of %1</source>
        <translation>Las fuerzas: %1</translation>
    </message>
    <message>
        <source>Victory for %1 in turn %2, by concession</source>
        <translation>Victoria para %1 en el turno %2, por rendición</translation>
    </message>
    <message numerus="yes">
        <source>Victory for %1 in turn %2, with %n resource town(s)</source>
        <translation>
            <numerusform>Victoria para %1 en el turno %2, con %n ciudad de recursos</numerusform>
            <numerusform>Victoria para %1 en el turno %2, con %n ciudades de recursos</numerusform>
        </translation>
    </message>
    <message>
        <source>The umpire puts %1 in %2.</source>
        <translation>El árbitro coloca en %2: %1.</translation>
    </message>
    <message>
        <source>The umpire adds %1 in %2.</source>
        <translation>El árbitro añade en %2: %1.</translation>
    </message>
    <message>
        <source>The umpire removes %1 from %2.</source>
        <translation>El árbitro retira de %2: %1.</translation>
    </message>
    <message>
        <source>The umpire changes the losses of %1 in %2.</source>
        <translation>El árbitro cambia las bajas de %1 en %2.</translation>
    </message>
    <message>
        <source>The umpire changes the rules.</source>
        <translation>El árbitro cambia las reglas.</translation>
    </message>
    <message>
        <source>This power has no ships.</source>
        <translation>Esta potencia no tiene barcos.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of foot</source>
        <translation>
            <numerusform>%n peana de infantería</numerusform>
            <numerusform>%n peanas de infantería</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s) of horse</source>
        <translation>
            <numerusform>%n peana de caballería</numerusform>
            <numerusform>%n peanas de caballería</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too far for one march, or an enemy is in the way.</source>
        <translation>Es demasiado lejos para una marcha, o hay un enemigo en medio.</translation>
    </message>
    <message>
        <source>Another power&apos;s capital cannot be entered.</source>
        <translation>No se puede entrar en la capital de otra potencia.</translation>
    </message>
    <message>
        <source>That army has no way there.</source>
        <translation>Ese ejército no tiene camino hasta allí.</translation>
    </message>
    <message>
        <source>Finish the fight first, or undo it.</source>
        <translation>Termina antes el combate, o deshazlo.</translation>
    </message>
    <message>
        <source>A power can have at most %1 of each arm.</source>
        <translation>Una potencia puede tener como mucho %1 de cada arma.</translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation>Si todos son aliados, no hay contra quién luchar.</translation>
    </message>
    <message>
        <source>Roll a D100 for the score.</source>
        <translation>Tira un D100 para la puntuación.</translation>
    </message>
    <message>
        <source>Roll a D100 for %2 (%1): %3 or less.</source>
        <translation>Tira un D100 por %2 (%1): %3 o menos.</translation>
    </message>
    <message>
        <source>Victory for %1 at %2 (%3).</source>
        <translation>Victoria para %1 en %2 (%3).</translation>
    </message>
    <message>
        <source>%2 (%1): destroyed.</source>
        <translation>%2 (%1): fuera de combate.</translation>
    </message>
    <message numerus="yes">
        <source>A transport is bought, for %n point(s).</source>
        <translation>
            <numerusform>Se compra un transporte por %n punto.</numerusform>
            <numerusform>Se compra un transporte por %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded, and left the war.</source>
        <translation>El bando %1 se rindió y dejó la guerra.</translation>
    </message>
    <message>
        <source>In turn %1, %2 drove %3 out of %4.</source>
        <translation>En el turno %1, el bando %2 expulsó al bando %3 de %4.</translation>
    </message>
    <message>
        <source>%4 fell to %2 in turn %1, and %3 had to fall back.</source>
        <translation>%4 cayó en manos del bando %2 en el turno %1, y el bando %3 tuvo que retroceder.</translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and won.</source>
        <translation>En el turno %1, el bando %2 atacó al bando %3 en %4, y venció.</translation>
    </message>
    <message>
        <source>In turn %1, %3 held %4 against %2.</source>
        <translation>En el turno %1, el bando %3 defendió %4 frente al bando %2.</translation>
    </message>
    <message>
        <source>An attack by %2 on %4 was thrown back by %3 in turn %1.</source>
        <translation>Un ataque del bando %2 a %4 fue rechazado por el bando %3 en el turno %1.</translation>
    </message>
    <message>
        <source>In turn %1, %2 attacked %3 at %4, and lost.</source>
        <translation>En el turno %1, el bando %2 atacó al bando %3 en %4, y perdió.</translation>
    </message>
    <message>
        <source>It was fought out on the table.</source>
        <translation>Se libró en la mesa.</translation>
    </message>
    <message>
        <source>%1 lost %2 there.</source>
        <translation>El bando %1 perdió allí: %2.</translation>
    </message>
    <message>
        <source>In turn %1, %2 made a first landing, at %3.</source>
        <translation>En el turno %1, el bando %2 desembarcó por primera vez, en %3.</translation>
    </message>
    <message>
        <source>In turn %1, %2 conceded and left the war.</source>
        <translation>En el turno %1, el bando %2 se rindió y dejó la guerra.</translation>
    </message>
    <message>
        <source>Without a fight, %1 took %2.</source>
        <translation>Sin combatir, el bando %1 tomó %2.</translation>
    </message>
    <message numerus="yes">
        <source>The umpire stepped in %n time(s).</source>
        <translation>
            <numerusform>El árbitro intervino %n vez.</numerusform>
            <numerusform>El árbitro intervino %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, played by the computer, had %2.</source>
        <translation>El bando %1, llevado por el ordenador, tenía %2.</translation>
    </message>
    <message>
        <source>%1 had %2.</source>
        <translation>El bando %1 tenía %2.</translation>
    </message>
    <message numerus="yes">
        <source>The sides were %1 against %2, with %n resource town(s) at stake.</source>
        <translation>
            <numerusform>Era %1 contra %2, con %n ciudad de recursos en juego.</numerusform>
            <numerusform>Era %1 contra %2, con %n ciudades de recursos en juego.</numerusform>
        </translation>
    </message>
    <message>
        <source> against </source>
        <translation> contra </translation>
    </message>
    <message>
        <source>Turns %1 to %2</source>
        <translation>Turnos %1 a %2</translation>
    </message>
    <message>
        <source>The armies march</source>
        <translation>Los ejércitos marchan</translation>
    </message>
    <message>
        <source>Gains for %1</source>
        <translation>Avances para %1</translation>
    </message>
    <message>
        <source>Nobody gets ahead</source>
        <translation>Nadie saca ventaja</translation>
    </message>
    <message>
        <source>Towns held after that: %1.</source>
        <translation>Ciudades tras ello: %1.</translation>
    </message>
    <message numerus="yes">
        <source>No regiment won more often than %1 (%2), with %n victory(s).</source>
        <translation>
            <numerusform>Ningún regimiento venció más veces que %1 (%2), con %n victoria.</numerusform>
            <numerusform>Ningún regimiento venció más veces que %1 (%2), con %n victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Destroyed at %1 (turn %2)</source>
        <translation>Destrucción en %1 (turno %2)</translation>
    </message>
    <message>
        <source>Won at %1 (turn %2)</source>
        <translation>Victoria en %1 (turno %2)</translation>
    </message>
    <message>
        <source>Beaten at %1 (turn %2)</source>
        <translation>Derrota en %1 (turno %2)</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Transports are unlimited for %1.</source>
        <translation>Los transportes son ilimitados para %1.</translation>
    </message>
    <message>
        <source>Transports for %1: %2 at first, and %3 more each turn, up to %4.</source>
        <translation>Transportes para %1: %2 al principio y %3 más cada turno, hasta %4.</translation>
    </message>
    <message numerus="yes">
        <source>One more can be bought for %n point(s).</source>
        <translation>
            <numerusform>Se puede comprar otro por %n punto.</numerusform>
            <numerusform>Se puede comprar otro por %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 stands</source>
        <translation>%1 a %2 peanas</translation>
    </message>
    <message>
        <source>A go begins with a muster of %1 in the capital, while any are still to come.</source>
        <translation>Cada potencia empieza reclutando %1 en su capital, mientras queden.</translation>
    </message>
    <message>
        <source>The first army of %1 starts on the mainland.</source>
        <translation>El primer ejército del bando %1 empieza en el continente.</translation>
    </message>
    <message numerus="yes">
        <source>For the first %n turn(s), the only muster is that of %1.</source>
        <translation>
            <numerusform>Durante %n turno, solo recluta el bando %1.</numerusform>
            <numerusform>Durante los primeros %n turnos, solo recluta el bando %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Allies count their towns together. They may share an area, within the limits of one army, and then fight side by side.</source>
        <translation>Los aliados suman sus ciudades. Pueden compartir una zona, dentro de los límites de un ejército, y entonces luchan juntos.</translation>
    </message>
    <message numerus="yes">
        <source>A power sees %n area(s) around its troops, and one around its towns.</source>
        <translation>
            <numerusform>Una potencia ve %n zona alrededor de sus tropas, y una alrededor de sus ciudades.</numerusform>
            <numerusform>Una potencia ve %n zonas alrededor de sus tropas, y una alrededor de sus ciudades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns in which only the first power musters</source>
        <translation>Turnos en que solo recluta la primera potencia</translation>
    </message>
    <message>
        <source>Points to buy a transport (0: never)</source>
        <translation>Puntos por un transporte (0: nunca)</translation>
    </message>
    <message>
        <source>How far troops see in fog</source>
        <translation>Alcance de la vista en la niebla</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victorias: %1</translation>
    </message>
    <message>
        <source>%1: back in</source>
        <translation>%1: vuelve en</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Solo para %1</translation>
    </message>
    <message>
        <source>The enemy&apos;s plan</source>
        <translation>El plan del enemigo</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Llega</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al empezar</translation>
    </message>
    <message>
        <source>Enough towns for %1! It is victory if they are still held when that side&apos;s next go begins.</source>
        <translation>¡Ciudades suficientes para %1! Es la victoria si ese bando aún las tiene cuando vuelva a tocarle.</translation>
    </message>
    <message numerus="yes">
        <source>To win, begin a go with %1 of the %n town(s) that have a star.</source>
        <translation>
            <numerusform>Para ganar, empieza tu vez con %1 de %n ciudad con estrella.</numerusform>
            <numerusform>Para ganar, empieza tu vez con %1 de las %n ciudades con estrella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 (%1): %n hit(s).</source>
        <translation>
            <numerusform>%2 (%1): %n impacto.</numerusform>
            <numerusform>%2 (%1): %n impactos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That same turn, %1 drove %2 out of %3.</source>
        <translation>En ese mismo turno, el bando %1 expulsó al bando %2 de %3.</translation>
    </message>
    <message>
        <source>%3 was lost by %2 to %1 in the same turn.</source>
        <translation>El bando %2 perdió %3 ante el bando %1 en el mismo turno.</translation>
    </message>
    <message>
        <source>That same turn, %2 held %3 against %1.</source>
        <translation>En ese mismo turno, el bando %2 defendió %3 frente al bando %1.</translation>
    </message>
    <message>
        <source>%1 failed against %2 at %3 in the same turn.</source>
        <translation>El bando %1 fracasó ante el bando %2 en %3 en el mismo turno.</translation>
    </message>
    <message>
        <source>%1 won %2</source>
        <translation>el bando %1 ganó %2</translation>
    </message>
    <message numerus="yes">
        <source>Of %n lesser fight(s), %1.</source>
        <translation>
            <numerusform>De %n combate menor, %1.</numerusform>
            <numerusform>De %n combates menores, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead is with %1</source>
        <translation>Va por delante el bando %1</translation>
    </message>
    <message>
        <source>A stand has a strength of %1, which adds to its figures. A hit takes one away, and a resource point adds one, up to %2.</source>
        <translation>Una peana tiene una fuerza de %1, que se suma a sus figuras. Un impacto quita uno, y un punto de recursos añade uno, hasta %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each resource town yields %n point(s) a go.</source>
        <translation>
            <numerusform>Cada ciudad de recursos rinde %n punto por turno.</numerusform>
            <numerusform>Cada ciudad de recursos rinde %n puntos por turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A stand that begins a go in its capital recovers from %n hit(s).</source>
        <translation>
            <numerusform>Una peana que empieza su vez en su capital se repone de %n impacto.</numerusform>
            <numerusform>Una peana que empieza su vez en su capital se repone de %n impactos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set out your own troops</source>
        <translation>Despliega tus tropas</translation>
    </message>
    <message>
        <source>then press Space, and the enemy deploys</source>
        <translation>luego pulsa Espacio, y el enemigo despliega</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Sí.</translation>
    </message>
    <message>
        <source>Yes, and more so than you thought.</source>
        <translation>Sí, y más de lo que creías.</translation>
    </message>
    <message>
        <source>Yes, but there is a catch.</source>
        <translation>Sí, pero hay una pega.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>No, and quite the opposite.</source>
        <translation>No, todo lo contrario.</translation>
    </message>
    <message>
        <source>No, but it is a near thing.</source>
        <translation>No, pero por poco.</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Una pregunta</translation>
    </message>
    <message>
        <source>(%1% likely)</source>
        <translation>(probable al %1 %)</translation>
    </message>
    <message>
        <source>cautious</source>
        <translation>cauto</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>sereno</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>audaz</translation>
    </message>
    <message>
        <source>rash</source>
        <translation>temerario</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Delaying</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>to attack in the centre</source>
        <translation>atacar por el centro</translation>
    </message>
    <message>
        <source>to attack on both flanks</source>
        <translation>atacar por ambos flancos</translation>
    </message>
    <message>
        <source>to feint on one flank, and strike on the other</source>
        <translation>amagar por un flanco y golpear por el otro</translation>
    </message>
    <message>
        <source>to hold, and then counter-attack</source>
        <translation>resistir y luego contraatacar</translation>
    </message>
    <message>
        <source>to delay, giving ground when pressed</source>
        <translation>retardar, cediendo terreno bajo presión</translation>
    </message>
    <message>
        <source>Left wing</source>
        <translation>Ala izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right wing</source>
        <translation>Ala derecha</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>attack</source>
        <comment>a stance</comment>
        <translation>atacar</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>tantear</translation>
    </message>
    <message>
        <source>hold</source>
        <comment>a stance</comment>
        <translation>resistir</translation>
    </message>
    <message>
        <source>withdraw</source>
        <translation>replegarse</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Lejos</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Trabado</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Carros</translation>
    </message>
    <message>
        <source>Goes back</source>
        <translation>Retrocede</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Se queda</translation>
    </message>
    <message>
        <source>Goes forward</source>
        <translation>Avanza</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Refuerzos</translation>
    </message>
    <message>
        <source>stand fast</source>
        <translation>mantenerse firme</translation>
    </message>
    <message>
        <source>%1: the order &quot;%2&quot; made no sense, and another was given.</source>
        <translation>%1: la orden «%2» no tenía sentido, y se dio otra.</translation>
    </message>
    <message>
        <source>%1: taken by %2.</source>
        <translation>%1: en manos del bando %2.</translation>
    </message>
    <message>
        <source>%1: held by nobody.</source>
        <translation>%1: en manos de nadie.</translation>
    </message>
    <message>
        <source>%1: rolled %2 for the reinforcements, which need %3.</source>
        <translation>%1: un %2 para los refuerzos, que necesitan %3.</translation>
    </message>
    <message>
        <source>The objectives that win have been taken.</source>
        <translation>Los objetivos decisivos están tomados.</translation>
    </message>
    <message>
        <source>The last turn is over.</source>
        <translation>El último turno ha terminado.</translation>
    </message>
    <message>
        <source>By the scenario, that is victory for %1.</source>
        <translation>Según el escenario, es victoria para %1.</translation>
    </message>
    <message>
        <source>By the scenario, that is a draw.</source>
        <translation>Según el escenario, es un empate.</translation>
    </message>
    <message>
        <source>at the start of turn %1</source>
        <translation>al empezar el turno %1</translation>
    </message>
    <message>
        <source>on joker %1</source>
        <translation>con el comodín n.º %1</translation>
    </message>
    <message>
        <source>on a roll of %1 or more, made as each turn ends</source>
        <translation>con una tirada de %1 o más, hecha al final de cada turno</translation>
    </message>
    <message>
        <source>on a chance card, or when called</source>
        <translation>con una carta de azar, o cuando se las llame</translation>
    </message>
    <message>
        <source>the army was exhausted</source>
        <translation>el ejército estaba agotado</translation>
    </message>
    <message>
        <source>its losses were too heavy</source>
        <translation>sus bajas eran demasiadas</translation>
    </message>
    <message>
        <source>the main effort had stalled</source>
        <translation>el esfuerzo principal se había atascado</translation>
    </message>
    <message>
        <source>the main effort was going well</source>
        <translation>el esfuerzo principal iba bien</translation>
    </message>
    <message>
        <source>the line was hard pressed</source>
        <translation>la línea estaba muy presionada</translation>
    </message>
    <message>
        <source>the enemy was weakening</source>
        <translation>el enemigo flaqueaba</translation>
    </message>
    <message>
        <source>an objective had been lost</source>
        <translation>se había perdido un objetivo</translation>
    </message>
    <message>
        <source>an objective lay open</source>
        <translation>había un objetivo libre</translation>
    </message>
    <message>
        <source>the feint had had its time</source>
        <translation>el amago ya había cumplido</translation>
    </message>
    <message>
        <source>the moment had come to counter-attack</source>
        <translation>había llegado el momento de contraatacar</translation>
    </message>
    <message>
        <source>the enemy had closed with it</source>
        <translation>el enemigo se le había echado encima</translation>
    </message>
    <message>
        <source>it had gone far enough</source>
        <translation>ya había ido bastante lejos</translation>
    </message>
    <message>
        <source>In command: %1.</source>
        <translation>Al mando: %1.</translation>
    </message>
    <message>
        <source>The objectives, with their points: %1. Each belongs to the last side to have stood on it alone.</source>
        <translation>Los objetivos, con sus puntos: %1. Cada uno es del último bando que lo ocupó a solas.</translation>
    </message>
    <message numerus="yes">
        <source>The battle lasts %n turn(s).</source>
        <translation>
            <numerusform>La batalla dura %n turno.</numerusform>
            <numerusform>La batalla dura %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The army in better shape then wins.</source>
        <translation>Gana entonces el ejército en mejor estado.</translation>
    </message>
    <message>
        <source>An army that is exhausted loses at once.</source>
        <translation>Un ejército agotado pierde en el acto.</translation>
    </message>
    <message>
        <source>Galloper&apos;s plan for %1 was %2.</source>
        <translation>El plan de Galloper para el bando %1 era %2.</translation>
    </message>
    <message>
        <source>a change to the opponent</source>
        <translation>un cambio en el rival</translation>
    </message>
    <message>
        <source>another order</source>
        <translation>otra orden</translation>
    </message>
    <message>
        <source>“%1” changes hands</source>
        <translation>«%1» cambia de manos</translation>
    </message>
    <message>
        <source>In turn %1, %2 took the objective “%3”.</source>
        <translation>En el turno %1, el bando %2 tomó el objetivo «%3».</translation>
    </message>
    <message>
        <source>“%3” passed to %2 in turn %1.</source>
        <translation>«%3» pasó al bando %2 en el turno %1.</translation>
    </message>
    <message>
        <source>to attack with the left wing</source>
        <translation>atacar con el ala izquierda</translation>
    </message>
    <message>
        <source>to attack with the right wing</source>
        <translation>atacar con el ala derecha</translation>
    </message>
    <message>
        <source>to stand on the defensive</source>
        <translation>mantenerse a la defensiva</translation>
    </message>
    <message>
        <source>told to %1 in turn %2, since %3.</source>
        <translation>en el turno %2, orden de %1, porque %3.</translation>
    </message>
    <message>
        <source>D6: %1+</source>
        <translation>D6: %1+</translation>
    </message>
    <message>
        <source>the reinforcements come on at the left of their own edge.</source>
        <translation>los refuerzos entran por la izquierda de su propio borde.</translation>
    </message>
    <message>
        <source>the reinforcements come on in the middle of their own edge.</source>
        <translation>los refuerzos entran por el centro de su propio borde.</translation>
    </message>
    <message>
        <source>the reinforcements come on at the right of their own edge.</source>
        <translation>los refuerzos entran por la derecha de su propio borde.</translation>
    </message>
    <message>
        <source>the objective was in hand</source>
        <translation>el objetivo estaba asegurado</translation>
    </message>
    <message>
        <source>Its commander was %1.</source>
        <translation>Su comandante era %1.</translation>
    </message>
    <message>
        <source>The objectives came to %1.</source>
        <translation>Los objetivos sumaron %1.</translation>
    </message>
    <message>
        <source>(a command)</source>
        <translation>(un mando)</translation>
    </message>
    <message>
        <source>(the army)</source>
        <translation>(el ejército)</translation>
    </message>
    <message>
        <source>%1 of %2 cards extend it</source>
        <translation>%1 de %2 cartas la alargan</translation>
    </message>
    <message>
        <source>guard the objective, and shoot or fight from there</source>
        <translation>guardar el objetivo, y disparar o luchar desde allí</translation>
    </message>
    <message>
        <source>%1, and stop there</source>
        <translation>%1, y parar allí</translation>
    </message>
    <message>
        <source>the battle was wearing on</source>
        <translation>la batalla se alargaba</translation>
    </message>
    <message numerus="yes">
        <source>victory comes at once with %n point(s).</source>
        <translation>
            <numerusform>la victoria es inmediata con %n punto.</numerusform>
            <numerusform>la victoria es inmediata con %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>this computer&apos;s libheif cannot read it (%1). Save the photo as a JPEG, or use Galloper&apos;s own download, which brings a libheif for today&apos;s iPhones</source>
        <translation>la libheif de este ordenador no puede leerlo (%1). Guarda la foto como JPEG, o usa la descarga de Galloper, que trae una libheif para los iPhone actuales</translation>
    </message>
    <message>
        <source>%1 (on %2)</source>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>%1 has also been changed outside this window, so Galloper has left it alone. Your version is kept as &quot;%2&quot;.</source>
        <translation>%1 también ha cambiado fuera de esta ventana, así que Galloper no lo ha tocado. Tu versión se guarda como «%2».</translation>
    </message>
    <message>
        <source>The rule set %1 cannot be read, and is left out. The Workshop says why.</source>
        <translation>El reglamento %1 no se puede leer y no aparece. El Taller dice por qué.</translation>
    </message>
    <message>
        <source>roll a D%1 for the reinforcements.</source>
        <translation>tira un D%1 para los refuerzos.</translation>
    </message>
    <message>
        <source>roll a D%1 for where the reinforcements come on.</source>
        <translation>tira un D%1 para ver por dónde entran los refuerzos.</translation>
    </message>
    <message>
        <source>for the reinforcements</source>
        <translation>para los refuerzos</translation>
    </message>
    <message>
        <source>where do they come on?</source>
        <translation>¿por dónde entran?</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pica</translation>
    </message>
    <message>
        <source>Dragoon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camello</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (supuesto)</translation>
    </message>
    <message>
        <source>The learnt types are not used until their file is mended or deleted. %1</source>
        <translation>Los tipos aprendidos no se usan hasta que su archivo se repare o se borre. %1</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>on an order die</comment>
        <translation>A tierra</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>La iniciativa</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Any section</source>
        <translation>Cualquier sección</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>a section</comment>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <comment>a section</comment>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>a section</comment>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Each flank</source>
        <translation>Cada flanco</translation>
    </message>
    <message>
        <source>Each section</source>
        <translation>Cada sección</translation>
    </message>
    <message>
        <source>played by %1</source>
        <translation>lo juega %1</translation>
    </message>
    <message>
        <source>Activate all</source>
        <translation>Activar todas</translation>
    </message>
    <message>
        <source>As many units act as the dice allow, once each, and the go ends.</source>
        <translation>Actúan tantas unidades como permitan los dados, una vez cada una, y se cede la vez.</translation>
    </message>
    <message>
        <source>Act with the group</source>
        <translation>Actuar con el grupo</translation>
    </message>
    <message>
        <source>Out of turn: it takes one of the side&apos;s dice from the bag.</source>
        <translation>Fuera de turno: saca de la bolsa uno de los dados del bando.</translation>
    </message>
    <message>
        <source>Click once for each, up to %1 times. It holds for the next unit only.</source>
        <translation>Un clic por cada uno, hasta %1 veces. Solo vale para la próxima unidad.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>The unit keeps its die, and may act at any moment of this turn.</source>
        <translation>La unidad conserva su dado y puede actuar en cualquier momento de este turno.</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>colocar %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>As a group</source>
        <translation>En grupo</translation>
    </message>
    <message>
        <source>click its units</source>
        <translation>clic en sus unidades</translation>
    </message>
    <message>
        <source>Click this, then each unit, and then Space. They act as one.</source>
        <translation>Haz clic aquí, luego en cada unidad, y pulsa Espacio. Actúan como una sola.</translation>
    </message>
    <message>
        <source>Click this, and then each unit. Only the first is paid for. Click it again to end the group.</source>
        <translation>Haz clic aquí y luego en cada unidad. Solo se paga la primera. Otro clic aquí cierra el grupo.</translation>
    </message>
    <message>
        <source>Seize the initiative</source>
        <translation>Tomar la iniciativa</translation>
    </message>
    <message>
        <source>Pass the initiative</source>
        <translation>Ceder la iniciativa</translation>
    </message>
    <message>
        <source>Its die stays out of the bag this turn.</source>
        <translation>Su dado queda fuera de la bolsa este turno.</translation>
    </message>
    <message>
        <source>Goes next</source>
        <translation>Actúa ahora</translation>
    </message>
    <message>
        <source>The holder of the initiative says which side acts next.</source>
        <translation>Quien tiene la iniciativa decide qué bando actúa a continuación.</translation>
    </message>
    <message>
        <source>any</source>
        <comment>die</comment>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>a group of %1</source>
        <translation>un grupo de %1</translation>
    </message>
    <message>
        <source>The players may also draw a chance card whenever they choose.</source>
        <translation>Los jugadores también pueden robar una carta de azar cuando quieran.</translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, %2 are events and the rest are blank.</source>
        <translation>De las %1 cartas de su baraja, %2 son eventos y el resto está en blanco.</translation>
    </message>
    <message>
        <source>Every card in its deck is an event.</source>
        <translation>Todas las cartas de su baraja son eventos.</translation>
    </message>
    <message>
        <source>Of the %1 cards in its deck, only one is an event.</source>
        <translation>De las %1 cartas de su baraja, solo una es un evento.</translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn.</source>
        <translation>Para las pifias, cada bando roba un naipe secreto cada turno.</translation>
    </message>
    <message>
        <source>For blunders, each side draws a secret playing card every turn, and may hold %1.</source>
        <translation>Para las pifias, cada bando roba un naipe secreto cada turno, y puede guardar %1.</translation>
    </message>
    <message>
        <source>On a D6, it takes %1+ to force an attack and %2+ to force a retreat. Making it hold takes no roll. A command within %3 inches of its commander is immune.</source>
        <translation>Con un D6, hace falta %1+ para forzar un ataque y %2+ para forzar una retirada. Obligar a mantenerse no requiere tirada. Un mando a %3 pulgadas o menos de su comandante es inmune.</translation>
    </message>
    <message>
        <source>, by %2.</source>
        <comment>the enemy that caused a loss</comment>
        <translation>, por obra de %2.</translation>
    </message>
    <message>
        <source>%1: waiting, with its die.</source>
        <translation>%1: espera, con su dado.</translation>
    </message>
    <message>
        <source>%1: dice placed on &quot;%2&quot;.</source>
        <translation>%1: dados colocados en «%2».</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot;.</source>
        <translation>%1: «%2».</translation>
    </message>
    <message>
        <source>Not used, and now gone: %1.</source>
        <translation>Se pierde sin usar: %1.</translation>
    </message>
    <message>
        <source>Shown from the hand of %1: %2.</source>
        <translation>Carta mostrada de la mano (%1): %2.</translation>
    </message>
    <message>
        <source>The initiative is seized: %1.</source>
        <translation>Se toma la iniciativa: %1.</translation>
    </message>
    <message>
        <source>The initiative is passed: %1.</source>
        <translation>Se cede la iniciativa: %1.</translation>
    </message>
    <message>
        <source>Named to act next: %1.</source>
        <translation>Bando designado para actuar: %1.</translation>
    </message>
    <message>
        <source>The pile is empty: every card is in a hand, so none can be drawn.</source>
        <translation>El mazo está vacío: todas las cartas están en alguna mano, así que no se puede robar.</translation>
    </message>
    <message numerus="yes">
        <source>%n die(s)</source>
        <translation>
            <numerusform>%n dado</numerusform>
            <numerusform>%n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 dice extend it</source>
        <translation>%1 de %2 dados la alargan</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) on each flank</source>
        <translation>
            <numerusform>%n unidad en cada flanco</numerusform>
            <numerusform>%n unidades en cada flanco</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) in each section</source>
        <translation>
            <numerusform>%n unidad en cada sección</numerusform>
            <numerusform>%n unidades en cada sección</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first die</source>
        <translation>Sacar el primer dado</translation>
    </message>
    <message>
        <source>Draw a die</source>
        <translation>Sacar un dado</translation>
    </message>
    <message>
        <source>%1 belongs to another command. This go is for %2.</source>
        <translation>%1 pertenece a otro mando. Tiene la vez: %2.</translation>
    </message>
    <message>
        <source>This card is for another part of the table than %1 (%2).</source>
        <translation>Esta carta no es para la parte de la mesa donde está %1 (%2).</translation>
    </message>
    <message>
        <source>%1 failed its test and is down, so it can take no order this turn.</source>
        <translation>%1 falló su chequeo y está cuerpo a tierra, así que no puede recibir órdenes este turno.</translation>
    </message>
    <message numerus="yes">
        <source>A group may have at most %n unit(s).</source>
        <translation>
            <numerusform>Un grupo puede tener como máximo %n unidad.</numerusform>
            <numerusform>Un grupo puede tener como máximo %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>One general rolls for a group, so its units must all be his.</source>
        <translation>Un solo general tira por el grupo, así que todas las unidades deben ser suyas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: it needs more dice than the pool has, or a score that they cannot show.</source>
        <translation>«%1» nunca podría usarse: necesita más dados de los que tiene la reserva, o un resultado que no pueden sacar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could never be used: no phase rolls dice to place on it.</source>
        <translation>«%1» nunca podría usarse: en ninguna fase se tiran dados que colocar ahí.</translation>
    </message>
    <message>
        <source>%1 is for a section, but could never order units there. That takes a card that activates, and names no unit or command.</source>
        <translation>%1 es para una sección, pero nunca podría dar órdenes allí. Hace falta una carta que active y que no nombre unidad ni mando.</translation>
    </message>
    <message>
        <source>%1 is for a whole section, but does not say which.</source>
        <translation>%1 es para toda una sección, pero no dice cuál.</translation>
    </message>
    <message>
        <source>This cannot be one side&apos;s only. That takes several phases, which the sides share, and one in which they take goes in order.</source>
        <translation>Esto no puede ser de un solo bando. Hacen falta varias fases, compartidas por los bandos, y una en la que jueguen por orden.</translation>
    </message>
    <message>
        <source>It is for a side that is not in the battle.</source>
        <translation>Es para un bando que no está en la batalla.</translation>
    </message>
    <message>
        <source>%1 has a number of its own for &quot;%2&quot;, which these rules do not use.</source>
        <translation>%1 tiene un valor propio para «%2», que estas reglas no usan.</translation>
    </message>
    <message>
        <source>no die can be used</source>
        <translation>no se puede usar ningún dado</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>failed, and goes down</source>
        <translation>falla y se echa cuerpo a tierra</translation>
    </message>
    <message>
        <source>%1: %2 activations a turn on average, and none in %3 of turns.</source>
        <translation>%1: %2 activaciones por turno de media, y ninguna en el %3 de los turnos.</translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation>Espera más larga: %1</translation>
    </message>
    <message>
        <source>activations for %1, less those for %2</source>
        <translation>activaciones para %1, menos las que tiene %2</translation>
    </message>
    <message>
        <source>The lead is with %1 in %3 of turns, and with %2 in %4. On average it is %5 for %1.</source>
        <translation>La ventaja es para %1 en el %3 de los turnos, y para %2 en el %4. De media es de %5 para %1.</translation>
    </message>
    <message>
        <source>No activation at all: %1</source>
        <translation>Ninguna activación: %1</translation>
    </message>
    <message>
        <source>A given unit never acts: %1</source>
        <translation>Una unidad dada nunca actúa: %1</translation>
    </message>
    <message>
        <source>If the roll is under it by %1 or more, it draws three.</source>
        <translation>Si la tirada queda por debajo en %1 o más, roba tres.</translation>
    </message>
    <message>
        <source>is free</source>
        <translation>es gratis</translation>
    </message>
    <message>
        <source>activates one unit</source>
        <translation>activa una unidad</translation>
    </message>
    <message>
        <source>activates %1 units</source>
        <translation>activa %1 unidades</translation>
    </message>
    <message>
        <source>draws one card</source>
        <translation>hace robar una carta</translation>
    </message>
    <message>
        <source>draws %1 cards</source>
        <translation>hace robar %1 cartas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2.</source>
        <comment>an action, and what it costs and does</comment>
        <translation>«%1» %2.</translation>
    </message>
    <message>
        <source>The sides alternate. Each has a hidden hand, which starts at %1 and may grow to %2.</source>
        <translation>Los bandos se alternan. Cada uno tiene una mano oculta, que empieza con %1 y puede llegar a %2.</translation>
    </message>
    <message>
        <source>A side either plays a card for its event, or pays for an action with cards whose numbers cover the cost.</source>
        <translation>Un bando juega una carta por su evento, o paga una acción con cartas cuyos números cubran el coste.</translation>
    </message>
    <message>
        <source>After an event it draws %1.</source>
        <translation>Tras un evento roba %1.</translation>
    </message>
    <message>
        <source>Each side is dealt %1 per cent of its cards, rounded up, and the sides alternate playing one. With an empty hand a side rolls a D%2: at or under its commander&apos;s stars it turns its next card, and over them it is done for the turn.</source>
        <translation>Cada bando recibe el %1 por ciento de sus cartas, redondeando hacia arriba, y los bandos se alternan para jugar una. Con la mano vacía, un bando tira un D%2: si no supera las estrellas de su comandante, voltea su siguiente carta; si las supera, ha terminado por este turno.</translation>
    </message>
    <message>
        <source>Each command does this for its own units, with its own pile and hand.</source>
        <translation>Cada mando lo hace para sus unidades, con su propio mazo y su propia mano.</translation>
    </message>
    <message>
        <source>This does not count as activating.</source>
        <translation>Esto no cuenta como activación.</translation>
    </message>
    <message>
        <source>The sides take goes in order, each with all its units.</source>
        <translation>Los bandos juegan por orden, cada uno con todas sus unidades.</translation>
    </message>
    <message>
        <source>It can count several times over.</source>
        <translation>Puede contar varias veces.</translation>
    </message>
    <message>
        <source>Galloper counts those from the roster.</source>
        <translation>Galloper los cuenta a partir de la lista de unidades.</translation>
    </message>
    <message>
        <source>infantry</source>
        <comment>after for</comment>
        <translation>infantería</translation>
    </message>
    <message>
        <source>cavalry</source>
        <comment>after for</comment>
        <translation>caballería</translation>
    </message>
    <message>
        <source>artillery</source>
        <comment>after for</comment>
        <translation>artillería</translation>
    </message>
    <message>
        <source>armour</source>
        <comment>after for</comment>
        <translation>blindados</translation>
    </message>
    <message>
        <source>ships</source>
        <comment>after for</comment>
        <translation>barcos</translation>
    </message>
    <message>
        <source>aircraft</source>
        <comment>after for</comment>
        <translation>aviación</translation>
    </message>
    <message>
        <source>units of no special type</source>
        <comment>after for</comment>
        <translation>unidades sin tipo especial</translation>
    </message>
    <message>
        <source>units</source>
        <comment>after for</comment>
        <translation>unidades</translation>
    </message>
    <message>
        <source>%1 marked %2</source>
        <translation>%1 con la etiqueta %2</translation>
    </message>
    <message>
        <source>an average die</source>
        <translation>un dado promedio</translation>
    </message>
    <message>
        <source>a D%1</source>
        <translation>un D%1</translation>
    </message>
    <message>
        <source>%1 average dice</source>
        <translation>%1 dados promedio</translation>
    </message>
    <message>
        <source>Each command rolls %1 for points, and spends them on its own units.</source>
        <translation>Cada mando tira %1 para obtener puntos, y los gasta en sus propias unidades.</translation>
    </message>
    <message>
        <source>Each side rolls %1 for its points.</source>
        <translation>Cada bando tira %1 para obtener sus puntos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; adds %2 to the cost.</source>
        <translation>«%1» suma %2 al coste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 off the cost.</source>
        <translation>«%1» resta %2 al coste.</translation>
    </message>
    <message>
        <source>A side rolls %1, and reads each die as %2.</source>
        <translation>Un bando tira %1 y lee cada dado como %2.</translation>
    </message>
    <message>
        <source>The winner takes the difference as points to spend. Turning one of his cards costs %1, and acting on it costs %2 for each unit. A tied roll ends the turn, and the cards are shuffled.</source>
        <translation>El ganador recibe la diferencia en puntos para gastar. Voltear una de sus cartas cuesta %1, y actuar con ella cuesta %2 por unidad. Un empate termina el turno, y se barajan las cartas.</translation>
    </message>
    <message>
        <source>A side picks a unit, and chooses what to roll: %1.</source>
        <translation>Un bando elige una unidad y decide qué tirar: %1.</translation>
    </message>
    <message>
        <source>A side picks a unit, and rolls %1 for it.</source>
        <translation>Un bando elige una unidad y tira %1 por ella.</translation>
    </message>
    <message>
        <source>A side picks a unit, chooses %1, and rolls %2.</source>
        <translation>Un bando elige una unidad, escoge %1 y tira %2.</translation>
    </message>
    <message>
        <source>The roll is a failure if any die misses, though the unit still uses its actions.</source>
        <translation>La tirada es un fallo si falla algún dado, aunque la unidad usa igualmente sus acciones.</translation>
    </message>
    <message>
        <source>The roll is a failure if %1 dice miss, though the unit still uses its actions.</source>
        <translation>La tirada es un fallo si fallan %1 dados, aunque la unidad usa igualmente sus acciones.</translation>
    </message>
    <message>
        <source>A unit tries only once in a go.</source>
        <translation>Una unidad solo tiene un intento en cada vez.</translation>
    </message>
    <message>
        <source>A unit may act up to %1 times in a go.</source>
        <translation>Una unidad puede actuar hasta %1 veces mientras su bando tenga la vez.</translation>
    </message>
    <message>
        <source>A unit may act any number of times in a go.</source>
        <translation>Una unidad puede actuar sin límite mientras su bando tenga la vez.</translation>
    </message>
    <message>
        <source>Each try is harder than the last by %1.</source>
        <translation>Cada intento es más difícil que el anterior en %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test harder by %2.</source>
        <translation>«%1» dificulta el chequeo en %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes the test easier by %2.</source>
        <translation>«%1» facilita el chequeo en %2.</translation>
    </message>
    <message>
        <source>The margin by which it passes gives the result: %1.</source>
        <translation>El margen por el que lo supera da el resultado: %1.</translation>
    </message>
    <message>
        <source>A total of %1 is a blunder, and a D%2 says which: %3.</source>
        <translation>Un total de %1 es una pifia, y un D%2 dice cuál: %3.</translation>
    </message>
    <message>
        <source>A side rolls %1.</source>
        <translation>Un bando tira %1.</translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units.</source>
        <translation>Un bando tira un D%1 por cada una de sus unidades.</translation>
    </message>
    <message>
        <source>A side rolls a D%1 for each of its units, but no more than %2.</source>
        <translation>Un bando tira un D%1 por cada una de sus unidades, pero no más de %2.</translation>
    </message>
    <message>
        <source>A die is %1.</source>
        <translation>Un dado es %1.</translation>
    </message>
    <message>
        <source>Any die activates the unit on which it is placed.</source>
        <translation>Cualquier dado activa la unidad en la que se coloca.</translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or under its target.</source>
        <translation>Un dado colocado en una unidad la activa, y debe ser igual o menor que su objetivo.</translation>
    </message>
    <message>
        <source>A die that is placed on a unit activates it, and must be at or over its target.</source>
        <translation>Un dado colocado en una unidad la activa, y debe ser igual o mayor que su objetivo.</translation>
    </message>
    <message>
        <source>A unit can be given a target of its own, as its &quot;%1&quot;.</source>
        <translation>Una unidad puede tener un objetivo propio, llamado «%1».</translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act at any moment of the turn.</source>
        <translation>Una unidad puede esperar con su dado y actuar en cualquier momento del turno.</translation>
    </message>
    <message>
        <source>any die</source>
        <translation>un dado cualquiera</translation>
    </message>
    <message>
        <source>any %1 dice</source>
        <translation>%1 dados cualesquiera</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>a die that shows %1</source>
        <translation>un dado que muestre %1</translation>
    </message>
    <message>
        <source>%1 dice that show %2</source>
        <translation>%1 dados que muestren %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, once in a go, and buys %3 more at once.</source>
        <translation>«%1» requiere %2, con un solo uso en cada vez, y da %3 más al instante.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2, and can be used in the enemy&apos;s go too.</source>
        <translation>«%1» requiere %2, y también puede usarse cuando el enemigo tiene la vez.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2.</source>
        <translation>«%1» requiere %2.</translation>
    </message>
    <message>
        <source>One test serves for them all.</source>
        <translation>Un solo chequeo vale para todas.</translation>
    </message>
    <message>
        <source>They all act in one go.</source>
        <translation>Todas actúan en la misma vez.</translation>
    </message>
    <message>
        <source>A group costs no more than one unit.</source>
        <translation>Un grupo no cuesta más que una unidad.</translation>
    </message>
    <message>
        <source>A group takes only one activation.</source>
        <translation>Un grupo solo gasta una activación.</translation>
    </message>
    <message>
        <source>as many units act as can, once each, and no ability is used</source>
        <translation>actúan todas las unidades que puedan, una vez cada una, y no se usa ninguna habilidad</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a target and some units</comment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>%1 for any other</source>
        <translation>%1 para las demás</translation>
    </message>
    <message>
        <source>In that order, the usual targets are %1.</source>
        <translation>En ese orden, los objetivos habituales son %1.</translation>
    </message>
    <message>
        <source>The usual target is %1.</source>
        <translation>El objetivo habitual es %1.</translation>
    </message>
    <message>
        <source>A side may also place dice on the abilities of its board. They stay there until they are spent, and leave it fewer to roll.</source>
        <translation>Un bando también puede colocar dados en las habilidades de su tablero. Se quedan ahí hasta que se gastan, y le dejan menos que tirar.</translation>
    </message>
    <message>
        <source>Any number of units may act as one group.</source>
        <translation>Cualquier número de unidades puede actuar como un grupo.</translation>
    </message>
    <message>
        <source>Up to %1 units may act as one group.</source>
        <translation>Hasta %1 unidades pueden actuar como un grupo.</translation>
    </message>
    <message>
        <source>A unit with any %1 must test before it acts, by rolling its target or less on %2.</source>
        <translation>Una unidad con %1 debe hacer un chequeo antes de actuar, sacando su objetivo o menos con %2.</translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts, by rolling its target or less on %1.</source>
        <translation>Una unidad entorpecida por un contador debe hacer un chequeo antes de actuar, sacando su objetivo o menos con %1.</translation>
    </message>
    <message>
        <source>A unit that fails goes down, and is spent for the turn.</source>
        <translation>Una unidad que falla se echa cuerpo a tierra y ya no actúa en el turno.</translation>
    </message>
    <message>
        <source>After the card that ends the turn, each one that is unspent activates a unit that has not acted.</source>
        <translation>Tras la carta que termina el turno, cada punto sin gastar activa una unidad que no haya actuado.</translation>
    </message>
    <message>
        <source>After the card that ends the turn, those that are unspent activate units that have not acted, at a cost of %1 each.</source>
        <translation>Tras la carta que termina el turno, los puntos sin gastar activan unidades que no hayan actuado, a un coste de %1 cada una.</translation>
    </message>
    <message>
        <source>A side can spend %1 on &quot;%2&quot;.</source>
        <translation>Un bando puede gastar %1 en «%2».</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; adds an activation to the side&apos;s card.</source>
        <translation>Gastar %1 en «%2» añade una activación a la carta del bando.</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s undrawn cards at once.</source>
        <translation>Gastar %1 en «%2» juega al instante una de las cartas sin robar del bando.</translation>
    </message>
    <message>
        <source>Spending %1 on &quot;%2&quot; plays one of the side&apos;s drawn cards again.</source>
        <translation>Gastar %1 en «%2» vuelve a jugar una de las cartas ya robadas del bando.</translation>
    </message>
    <message>
        <source>The players change it by hand.</source>
        <translation>Los jugadores lo cambian a mano.</translation>
    </message>
    <message>
        <source>It moves by %1 each turn.</source>
        <translation>Varía en %1 cada turno.</translation>
    </message>
    <message>
        <source>It moves by %1 with each joker.</source>
        <translation>Varía en %1 con cada comodín.</translation>
    </message>
    <message>
        <source>It moves by a D%1 each turn.</source>
        <translation>Varía en un D%1 cada turno.</translation>
    </message>
    <message>
        <source>It moves by 1 whenever one of its cards comes up.</source>
        <translation>Varía en 1 cada vez que sale una de sus cartas.</translation>
    </message>
    <message>
        <source>A side that has lost half its strength is exhausted.</source>
        <translation>Un bando que ha perdido la mitad de su fuerza está agotado.</translation>
    </message>
    <message>
        <source>A side that has lost a third of its strength is exhausted.</source>
        <translation>Un bando que ha perdido un tercio de su fuerza está agotado.</translation>
    </message>
    <message>
        <source>A side is exhausted only when it has lost all its strength.</source>
        <translation>Un bando solo se agota cuando ha perdido toda su fuerza.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s dice in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Una racha son dados seguidos de un bando. Galloper marca una racha de %1 y anuncia una de %2.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s cards in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Una racha son cartas seguidas de un bando. Galloper marca una racha de %1 y anuncia una de %2.</translation>
    </message>
    <message>
        <source>A run is one side&apos;s activations in a row. Galloper marks a run of %1, and announces a run of %2.</source>
        <translation>Una racha son activaciones seguidas de un bando. Galloper marca una racha de %1 y anuncia una de %2.</translation>
    </message>
    <message>
        <source>Galloper counts the enemy goes since a side last activated a unit. It marks a wait of %1, and announces a wait of %2.</source>
        <translation>Galloper cuenta las veces que ha jugado el enemigo desde que un bando activó una unidad. Marca una espera de %1 y anuncia una de %2.</translation>
    </message>
    <message>
        <source>Galloper adds up the activations in a side&apos;s last three goes. It marks a total of %1 or less, and announces a total of %2 or less.</source>
        <translation>Galloper suma las activaciones de las tres últimas veces que jugó un bando. Marca un total de %1 o menos y anuncia uno de %2 o menos.</translation>
    </message>
    <message>
        <source>Before a unit acts, the player names it and rolls a D%1. He needs its own general&apos;s target or more.</source>
        <translation>Antes de que una unidad actúe, el jugador la nombra y tira un D%1. Necesita el objetivo del general de esa unidad o más.</translation>
    </message>
    <message>
        <source>Before it activates anything, the side rolls a D%1. It needs its commander&apos;s target or more.</source>
        <translation>Antes de activar nada, el bando tira un D%1. Necesita el objetivo de su comandante o más.</translation>
    </message>
    <message>
        <source>A unit that is activated takes one of these orders: %1.</source>
        <translation>Una unidad activada recibe una de estas órdenes: %1.</translation>
    </message>
    <message>
        <source>With %1, its die may stay out of the bag, and the order then holds in the next turn.</source>
        <translation>Con %1, su dado puede quedar fuera de la bolsa, y la orden se mantiene entonces el turno siguiente.</translation>
    </message>
    <message>
        <source>With %1, its card may stay out of the pile, and the order then holds in the next turn.</source>
        <translation>Con %1, su carta puede quedar fuera del mazo, y la orden se mantiene entonces el turno siguiente.</translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by taking one of its dice from the bag.</source>
        <translation>Un bando puede ordenar %1 fuera de turno, sacando uno de sus dados de la bolsa.</translation>
    </message>
    <message>
        <source>A side may give %1 out of turn, by pulling one of its undrawn cards.</source>
        <translation>Un bando puede ordenar %1 fuera de turno, sacando una de sus cartas sin robar.</translation>
    </message>
    <message>
        <source>A unit may be given a new order whenever it is activated.</source>
        <translation>Una unidad puede recibir una orden nueva cada vez que se activa.</translation>
    </message>
    <message>
        <source>Every unit starts within the command radius, and stays there until the players say otherwise.</source>
        <translation>Toda unidad empieza dentro del radio de mando, y sigue ahí hasta que los jugadores digan otra cosa.</translation>
    </message>
    <message>
        <source>A unit within it needs no roll for its first activation.</source>
        <translation>Una unidad dentro de él no necesita tirada para su primera activación.</translation>
    </message>
    <message>
        <source>A unit beyond it acts only if it rolls the general&apos;s target or more on a D%1.</source>
        <translation>Una unidad fuera de él solo actúa si saca el objetivo del general o más con un D%1.</translation>
    </message>
    <message>
        <source>The second die of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation>El segundo dado de una racha vale 1 menos, el tercero 2 menos, y así sucesivamente.</translation>
    </message>
    <message>
        <source>The second card of a run is worth 1 less, the third 2 less, and so on.</source>
        <translation>La segunda carta de una racha vale 1 menos, la tercera 2 menos, y así sucesivamente.</translation>
    </message>
    <message>
        <source>None is worth less than %1.</source>
        <translation>El valor nunca baja de %1.</translation>
    </message>
    <message>
        <source>Only the first of a run is worth anything.</source>
        <translation>Solo el comienzo de una racha vale algo.</translation>
    </message>
    <message>
        <source>After %1 dice of a run, the rest of it is worth nothing.</source>
        <translation>Tras %1 dados de una racha, el resto no vale nada.</translation>
    </message>
    <message>
        <source>A lost unit&apos;s die leaves the bag at once.</source>
        <translation>El dado de una unidad perdida sale de la bolsa de inmediato.</translation>
    </message>
    <message>
        <source>The battle has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>La batalla tiene un contador de «%1», que va de %2 a %3.</translation>
    </message>
    <message>
        <source>Each side has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Cada bando tiene un contador de «%1», que va de %2 a %3.</translation>
    </message>
    <message>
        <source>Each command has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Cada mando tiene un contador de «%1», que va de %2 a %3.</translation>
    </message>
    <message>
        <source>Each unit has a count of &quot;%1&quot;, which runs from %2 to %3.</source>
        <translation>Cada unidad tiene un contador de «%1», que va de %2 a %3.</translation>
    </message>
    <message>
        <source>Each of those cards also draws a chance card.</source>
        <translation>Cada una de esas cartas hace robar también una carta de azar.</translation>
    </message>
    <message>
        <source>When %1 of those cards come in a row, whichever side&apos;s they are, a chance card is drawn.</source>
        <translation>Cuando salen %1 de esas cartas seguidas, sean del bando que sean, se roba una carta de azar.</translation>
    </message>
    <message>
        <source>Each one makes a test harder by %1.</source>
        <translation>Cada punto dificulta un chequeo en %1.</translation>
    </message>
    <message>
        <source>Each one makes a test easier by %1.</source>
        <translation>Cada punto facilita un chequeo en %1.</translation>
    </message>
    <message>
        <source>Passing a test takes one away.</source>
        <translation>Superar un chequeo quita un punto.</translation>
    </message>
    <message>
        <source>one die for %2</source>
        <translation>un dado para %2</translation>
    </message>
    <message>
        <source>%1 dice for %2</source>
        <translation>%1 dados para %2</translation>
    </message>
    <message>
        <source>one joker</source>
        <translation>un comodín</translation>
    </message>
    <message>
        <source>%1 jokers</source>
        <translation>%1 comodines</translation>
    </message>
    <message>
        <source>one die worth %2</source>
        <translation>un dado de valor %2</translation>
    </message>
    <message>
        <source>%1 dice worth %2</source>
        <translation>%1 dados de valor %2</translation>
    </message>
    <message>
        <source>one die</source>
        <translation>un dado</translation>
    </message>
    <message>
        <source>%1 dice</source>
        <translation>%1 dados</translation>
    </message>
    <message>
        <source>one card called &quot;%1&quot;</source>
        <translation>una carta «%1»</translation>
    </message>
    <message>
        <source>one card numbered %1</source>
        <translation>una carta de valor %1</translation>
    </message>
    <message>
        <source>one plain card</source>
        <translation>una carta simple</translation>
    </message>
    <message>
        <source>one card naming each unit</source>
        <translation>una carta con el nombre de cada unidad</translation>
    </message>
    <message>
        <source>one card naming each command</source>
        <translation>una carta con el nombre de cada mando</translation>
    </message>
    <message>
        <source>one card for each general</source>
        <translation>una carta por general</translation>
    </message>
    <message>
        <source>%1 each of %2</source>
        <translation>%1 copias de cada una de estas: %2</translation>
    </message>
    <message>
        <source>%1 different event cards</source>
        <translation>%1 cartas de evento distintas</translation>
    </message>
    <message>
        <source>one each of %1</source>
        <translation>una copia de cada una de estas: %1</translation>
    </message>
    <message>
        <source>one card for each of the numbers %1</source>
        <translation>una carta por cada uno de los valores %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, además de %2</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1; además de %2</translation>
    </message>
    <message>
        <source>There is one bag of dice.</source>
        <translation>Hay una bolsa de dados.</translation>
    </message>
    <message>
        <source>There is one bag of dice. Each side puts in %1.</source>
        <translation>Hay una bolsa de dados. Cada bando mete %1.</translation>
    </message>
    <message>
        <source>Each side has a pile of its own, with %1.</source>
        <translation>Cada bando tiene su propio mazo, con %1.</translation>
    </message>
    <message>
        <source>Each general has a pile of his own, which is for his own units.</source>
        <translation>Cada general tiene su propio mazo, que es para sus unidades.</translation>
    </message>
    <message>
        <source>Each holds %1.</source>
        <translation>Cada uno contiene %1.</translation>
    </message>
    <message>
        <source>The bag also holds %1.</source>
        <translation>La bolsa contiene también %1.</translation>
    </message>
    <message>
        <source>One court card is a tactic card, for the side of its colour.</source>
        <translation>Una figura es una carta táctica, para el bando de su color.</translation>
    </message>
    <message>
        <source>The %1 court cards are tactic cards, each for the side of its colour.</source>
        <translation>Las %1 figuras son cartas tácticas, cada una para el bando de su color.</translation>
    </message>
    <message>
        <source>cards worth %1 more</source>
        <translation>cartas que valen %1 más</translation>
    </message>
    <message>
        <source>cards worth %1 less</source>
        <translation>cartas que valen %1 menos</translation>
    </message>
    <message>
        <source>the usual cards</source>
        <translation>las cartas habituales</translation>
    </message>
    <message>
        <source>a command level of %1</source>
        <translation>un nivel de mando de %1</translation>
    </message>
    <message>
        <source>a rating of %1</source>
        <translation>una valoración de %1</translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>bonificación nula</translation>
    </message>
    <message>
        <source>a penalty of %1</source>
        <translation>una penalización de %1</translation>
    </message>
    <message>
        <source>a target of %1</source>
        <translation>un objetivo de %1</translation>
    </message>
    <message>
        <source>a radius of %1 inches</source>
        <translation>un radio de %1 pulgadas</translation>
    </message>
    <message>
        <source>%1 (%2) has %3.</source>
        <translation>%1 (%2) tiene %3.</translation>
    </message>
    <message>
        <source>A die with a number lets its side activate up to that many different units.</source>
        <translation>Un dado con número permite a su bando activar hasta ese número de unidades distintas.</translation>
    </message>
    <message>
        <source>A die lets its side activate one unit.</source>
        <translation>Un dado permite a su bando activar una unidad.</translation>
    </message>
    <message>
        <source>A general&apos;s card activates as many of his own units as he has stars. The commander&apos;s is for any units of his side.</source>
        <translation>La carta de un general activa tantas de sus unidades como estrellas tenga. La del comandante vale para cualquier unidad de su bando.</translation>
    </message>
    <message>
        <source>Each unit stands on the left, in the centre or on the right.</source>
        <translation>Cada unidad está a la izquierda, en el centro o a la derecha.</translation>
    </message>
    <message>
        <source>A card for a section activates up to its number of the units there.</source>
        <translation>Una carta de sección activa allí tantas unidades como su número, o menos.</translation>
    </message>
    <message>
        <source>One that is for several sections activates that many in each.</source>
        <translation>Si es para varias secciones, activa esa cantidad en cada una.</translation>
    </message>
    <message>
        <source>A card for a whole section activates every unit there.</source>
        <translation>Una carta para toda una sección activa todas sus unidades.</translation>
    </message>
    <message>
        <source>A general is graded by his stars.</source>
        <translation>Un general se clasifica por sus estrellas.</translation>
    </message>
    <message>
        <source>A card that has only words on it does what they say, and counts as no activation.</source>
        <translation>Una carta que solo lleva texto hace lo que dice, y no cuenta como activación.</translation>
    </message>
    <message>
        <source>A tactic card gives its side the bonus that is written on it.</source>
        <translation>Una carta táctica da a su bando la bonificación que lleva escrita.</translation>
    </message>
    <message>
        <source>A bonus that has not been used lapses as the turn ends.</source>
        <translation>Una bonificación sin usar caduca al terminar el turno.</translation>
    </message>
    <message>
        <source>The enemy must show a card from his hand to whoever plays %1.</source>
        <translation>El enemigo debe mostrar una carta de su mano a quien juegue %1.</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartas en la mano</translation>
    </message>
    <message>
        <source>%1 holds a hand of %2.</source>
        <translation>%1 tiene una mano de %2.</translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation>Cartas en mano al empezar</translation>
    </message>
    <message>
        <source>%1 starts with a hand of %2.</source>
        <translation>%1 empieza con una mano de %2.</translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation>Máximo de cartas en mano</translation>
    </message>
    <message>
        <source>%1 may hold a hand of %2 at most.</source>
        <translation>%1 puede tener una mano de %2 como máximo.</translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation>Cartas robadas tras un evento</translation>
    </message>
    <message>
        <source>%1 draws %2 after an event.</source>
        <translation>%1 roba %2 tras un evento.</translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation>Porcentaje de cartas repartidas</translation>
    </message>
    <message>
        <source>%1 is dealt %2 per cent of its cards.</source>
        <translation>%1 recibe el %2 por ciento de sus cartas.</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Dados que se tiran</translation>
    </message>
    <message>
        <source>%1 rolls %2 dice.</source>
        <translation>%1 tira %2 dados.</translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation>Dados en la reserva</translation>
    </message>
    <message>
        <source>%1 has a pool of %2.</source>
        <translation>%1 tiene una reserva de %2.</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Caras del dado</translation>
    </message>
    <message>
        <source>%1 rolls with a D%2.</source>
        <translation>%1 tira con un D%2.</translation>
    </message>
    <message>
        <source>Total that dice may be added up to</source>
        <translation>Suma máxima al juntar dados</translation>
    </message>
    <message>
        <source>%1 may add dice together up to %2.</source>
        <translation>%1 puede sumar dados hasta %2.</translation>
    </message>
    <message>
        <source>Dice needed to keep the go</source>
        <translation>Dados para conservar la vez</translation>
    </message>
    <message>
        <source>Dice needed to end the turn</source>
        <translation>Dados para terminar el turno</translation>
    </message>
    <message>
        <source>%1 ends the turn on %2 or more of the dice that keep the go.</source>
        <translation>%1 termina el turno con %2 o más de los dados que conservan la vez.</translation>
    </message>
    <message>
        <source>Cost of turning a card</source>
        <translation>Coste de voltear una carta</translation>
    </message>
    <message>
        <source>%1 pays %2 to turn a card.</source>
        <translation>%1 paga %2 por voltear una carta.</translation>
    </message>
    <message>
        <source>Cost of each unit that acts</source>
        <translation>Coste por unidad que actúa</translation>
    </message>
    <message>
        <source>%1 pays %2 for each unit that acts.</source>
        <translation>%1 paga %2 por cada unidad que actúa.</translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation>Acciones de una unidad en cada vez</translation>
    </message>
    <message>
        <source>%1 may have a unit act up to %2 times.</source>
        <translation>%1 puede hacer actuar a una unidad hasta %2 veces.</translation>
    </message>
    <message>
        <source>Penalty for acting again</source>
        <translation>Penalización por repetir</translation>
    </message>
    <message>
        <source>%1 finds each further try harder by %2.</source>
        <translation>Para %1, cada nuevo intento es más difícil en %2.</translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation>Dados fallidos que hacen un fallo</translation>
    </message>
    <message>
        <source>%1 fails on %2 or more failed dice.</source>
        <translation>%1 falla con %2 o más dados fallidos.</translation>
    </message>
    <message>
        <source>Tokens for the battle</source>
        <translation>Fichas para la batalla</translation>
    </message>
    <message>
        <source>%1 has %2 tokens.</source>
        <translation>%1 tiene %2 fichas.</translation>
    </message>
    <message>
        <source>Sides of the command die</source>
        <translation>Caras del dado de mando</translation>
    </message>
    <message>
        <source>%1 makes its command roll on a D%2.</source>
        <translation>%1 hace su tirada de mando con un D%2.</translation>
    </message>
    <message>
        <source>Sides of the die for the first go</source>
        <translation>Caras del dado para empezar</translation>
    </message>
    <message>
        <source>%1 rolls a D%2 for the first go.</source>
        <translation>%1 tira un D%2 para ver quién empieza.</translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation>Máximo de unidades por grupo</translation>
    </message>
    <message>
        <source>%1 may form groups of up to %2.</source>
        <translation>%1 puede formar grupos de hasta %2.</translation>
    </message>
    <message>
        <source>Loss that exhausts it, per cent</source>
        <translation>Porcentaje de bajas que lo agota</translation>
    </message>
    <message>
        <source>%1 is exhausted on losing %2 per cent of its strength.</source>
        <translation>%1 se agota al perder el %2 por ciento de su fuerza.</translation>
    </message>
    <message>
        <source>%1 rolls one die.</source>
        <translation>%1 tira un dado.</translation>
    </message>
    <message>
        <source>%1 has no tokens.</source>
        <translation>%1 no tiene fichas.</translation>
    </message>
    <message>
        <source>%1 has one token.</source>
        <translation>%1 tiene una ficha.</translation>
    </message>
    <message>
        <source>%1 may try each unit only once.</source>
        <translation>%1 solo tiene un intento con cada unidad.</translation>
    </message>
    <message>
        <source>%1 may form no groups.</source>
        <translation>%1 no puede formar grupos.</translation>
    </message>
    <message>
        <source>%1 may form groups of any size.</source>
        <translation>%1 puede formar grupos de cualquier tamaño.</translation>
    </message>
    <message>
        <source>%1 is never exhausted.</source>
        <translation>%1 nunca se agota.</translation>
    </message>
    <message>
        <source>The sides are not alike.</source>
        <translation>Los bandos no son iguales.</translation>
    </message>
    <message>
        <source>Only %1 plays it.</source>
        <translation>Solo la juega %1.</translation>
    </message>
    <message>
        <source>Each is finished before the next begins.</source>
        <translation>Cada una termina antes de que empiece la siguiente.</translation>
    </message>
    <message>
        <source>One side holds the initiative, and may say which side acts next. It can pass the initiative on, and another side can seize it.</source>
        <translation>Un bando tiene la iniciativa y puede decidir qué bando actúa a continuación. Puede cederla, y otro bando puede tomarla.</translation>
    </message>
    <message>
        <source>A unit may act again with another die.</source>
        <translation>Una unidad puede volver a actuar con otro dado.</translation>
    </message>
    <message>
        <source>There are no cards.</source>
        <translation>No hay cartas.</translation>
    </message>
    <message>
        <source>The sides alternate, each drawing a die.</source>
        <translation>Los bandos se alternan para sacar un dado.</translation>
    </message>
    <message>
        <source>Draw the dice one at a time.</source>
        <translation>Saca los dados de uno en uno.</translation>
    </message>
    <message>
        <source>The turn ends when the bag is empty, and the dice then go back in.</source>
        <translation>El turno termina cuando la bolsa está vacía, y los dados vuelven a ella.</translation>
    </message>
    <message>
        <source>A phase ends when the bag is empty, and the dice then go back in.</source>
        <translation>Una fase termina cuando la bolsa está vacía, y los dados vuelven a ella.</translation>
    </message>
    <message>
        <source>Then all the dice go back in the bag.</source>
        <translation>Luego todos los dados vuelven a la bolsa.</translation>
    </message>
    <message>
        <source>Then all the cards are shuffled again.</source>
        <translation>Luego se vuelven a barajar todas las cartas.</translation>
    </message>
    <message>
        <source>The side that ended the turn starts the next.</source>
        <translation>El bando que terminó el turno empieza el siguiente.</translation>
    </message>
    <message>
        <source>Each side has one token for the battle.</source>
        <translation>Cada bando tiene una ficha para la batalla.</translation>
    </message>
    <message>
        <source>Each side has %1 tokens for the battle.</source>
        <translation>Cada bando tiene %1 fichas para la batalla.</translation>
    </message>
    <message>
        <source>Spending a token takes one of its dice from the bag, to be played at once.</source>
        <translation>Gastar una ficha saca de la bolsa uno de sus dados, que se juega al instante.</translation>
    </message>
    <message>
        <source>Spending a token pulls any of its undrawn cards before the turn ends.</source>
        <translation>Gastar una ficha saca cualquiera de sus cartas sin robar antes de que termine el turno.</translation>
    </message>
    <message>
        <source>A unit needs a score of %1, which no die of the pool can show.</source>
        <translation>Una unidad necesita un %1, que ningún dado de la reserva puede sacar.</translation>
    </message>
    <message>
        <source>A unit that is &quot;%1&quot; needs a score of %2, which no die of the pool can show.</source>
        <translation>Una unidad que sea «%1» necesita un %2, que ningún dado de la reserva puede sacar.</translation>
    </message>
    <message>
        <source>Pick a die</source>
        <translation>Elegir dado</translation>
    </message>
    <message>
        <source>Or click it. Otherwise the poorest die that will do is used.</source>
        <translation>O haga clic en él. Si no, se usa el peor dado que sirva.</translation>
    </message>
    <message>
        <source>%1 needs %2 or more dice of the right face to go again.</source>
        <translation>%1 necesita %2 o más dados con la cara adecuada para repetir.</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>El campo de batalla</translation>
    </message>
    <message>
        <source>Your edge is at the bottom. Set up in the tinted zones.</source>
        <translation>Tu borde es el de abajo. Despliega en las zonas coloreadas.</translation>
    </message>
    <message>
        <source>Each side sets up in the zones that are tinted with its colour.</source>
        <translation>Cada bando despliega en las zonas de su color.</translation>
    </message>
    <message>
        <source>The next turn may be the last.</source>
        <translation>El próximo turno puede ser el último.</translation>
    </message>
    <message>
        <source>make one move on the way %1</source>
        <translation>hacer un movimiento de camino %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>moverse %1</translation>
    </message>
    <message>
        <source>%1, making for %2</source>
        <translation>%1, rumbo a %2</translation>
    </message>
    <message>
        <source>%1, and guard it</source>
        <translation>%1 y defender la posición</translation>
    </message>
    <message>
        <source>%1, and take it</source>
        <translation>%1 y tomar la posición</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>la tropa enemiga</translation>
    </message>
    <message>
        <source>fire on %1</source>
        <translation>disparar contra %1</translation>
    </message>
    <message>
        <source>fire on %1, %2</source>
        <translation>disparar contra %1, %2</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, luego %2</translation>
    </message>
    <message>
        <source>attack %1, %2</source>
        <translation>atacar a %1, %2</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>reagruparse</translation>
    </message>
    <message>
        <source>withdraw one move on the way %1</source>
        <translation>replegarse un movimiento de camino %1</translation>
    </message>
    <message>
        <source>withdraw %1</source>
        <translation>replegarse %1</translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>the Crest</comment>
        <translation>mantener la posición: %1</translation>
    </message>
    <message>
        <source>hold %1</source>
        <comment>left of the Crest</comment>
        <translation>mantener la posición: %1</translation>
    </message>
    <message>
        <source>go with its marker</source>
        <translation>seguir a su marcador</translation>
    </message>
    <message>
        <source>It wants that objective.</source>
        <translation>Quiere ese objetivo.</translation>
    </message>
    <message>
        <source>It means to keep an objective that it holds.</source>
        <translation>Quiere conservar un objetivo que ya tiene.</translation>
    </message>
    <message>
        <source>The odds in that fight are good.</source>
        <translation>Lleva las de ganar en ese combate.</translation>
    </message>
    <message>
        <source>Friends are fighting there.</source>
        <translation>Allí combaten tropas amigas.</translation>
    </message>
    <message>
        <source>The enemy there is too strong to attack yet.</source>
        <translation>El enemigo aún es demasiado fuerte allí para atacarlo.</translation>
    </message>
    <message>
        <source>Its fire tells most there.</source>
        <translation>Allí su fuego hace más daño.</translation>
    </message>
    <message>
        <source>That is good ground.</source>
        <translation>Es un buen terreno.</translation>
    </message>
    <message>
        <source>Otherwise it would be overwhelmed.</source>
        <translation>De lo contrario la arrollarían.</translation>
    </message>
    <message>
        <source>It is shaken.</source>
        <translation>Está quebrantada.</translation>
    </message>
    <message>
        <source>The army is exhausted, and may not advance.</source>
        <translation>El ejército está agotado y no puede avanzar.</translation>
    </message>
    <message>
        <source>Its side is behind, and time is short.</source>
        <translation>Su bando va perdiendo y queda poco tiempo.</translation>
    </message>
    <message>
        <source>It keeps with the rest of its command.</source>
        <translation>Sigue junto al resto de su mando.</translation>
    </message>
    <message>
        <source>A blunder leaves it no choice.</source>
        <translation>Una pifia no le deja elección.</translation>
    </message>
    <message>
        <source>Your own order tables say so.</source>
        <translation>Lo dicen tus propias tablas de órdenes.</translation>
    </message>
    <message>
        <source>That is its part in the plan.</source>
        <translation>Es su papel en el plan.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marcador %1</translation>
    </message>
    <message>
        <source>Markers %1</source>
        <translation>Marcadores %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>units, and where they stand</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Foot with no missiles</source>
        <translation>Infantería sin proyectiles</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <translation>Dragones</translation>
    </message>
    <message>
        <source>%1: marker %2 moves from %3 to %4.</source>
        <translation>%1: el marcador %2 se mueve de %3 a %4.</translation>
    </message>
    <message>
        <source>%1: the order could not be carried out, and another was given.</source>
        <translation>%1: la orden no pudo cumplirse y se dio otra.</translation>
    </message>
    <message>
        <source>a move %1 (%2)</source>
        <translation>un movimiento %1 (%2)</translation>
    </message>
    <message>
        <source>the revealing of a marker</source>
        <translation>el descubrimiento de un marcador</translation>
    </message>
    <message>
        <source>a change to the battlefield</source>
        <translation>un cambio en el campo de batalla</translation>
    </message>
    <message>
        <source>the hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>the wood</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>the town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>the field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>the works</source>
        <translation>Fortificación</translation>
    </message>
    <message>
        <source>the marsh</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>the lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>the river</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>the road</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>the bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>the ford</source>
        <translation>Vado</translation>
    </message>
    <message>
        <source>at %1</source>
        <comment>a place</comment>
        <translation>en %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <comment>a place</comment>
        <translation>en %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>a place</comment>
        <translation>en %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <comment>a place</comment>
        <translation>a %1</translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation>a la izquierda de %1</translation>
    </message>
    <message>
        <source>right of %1</source>
        <translation>a la derecha de %1</translation>
    </message>
    <message>
        <source>on your side of %1</source>
        <translation>en tu lado de %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>a place&apos;s name, such as Crest</comment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The last turn is diced in secret, and is one of turns %1 to %2.</source>
        <translation>El último turno se tira en secreto, y será uno entre el %1 y el %2.</translation>
    </message>
    <message>
        <source>The die made turn %1 the last.</source>
        <translation>El dado hizo que el turno %1 fuera el último.</translation>
    </message>
    <message>
        <source>The higher score then wins, and level scores draw.</source>
        <translation>Gana entonces quien tenga más puntos; si son iguales, hay empate.</translation>
    </message>
    <message>
        <source>An army that is exhausted loses as soon as it is behind on points.</source>
        <translation>Un ejército agotado pierde en cuanto va por detrás en puntos.</translation>
    </message>
    <message>
        <source>It is exhausted once it has lost %1 of its strength.</source>
        <translation>Queda agotado al perder el %1 de su fuerza.</translation>
    </message>
    <message>
        <source>exhausted by the loss of %1 of its strength.</source>
        <translation>agotamiento al perder el %1 de su fuerza.</translation>
    </message>
    <message>
        <source>on the left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>on the right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>en el centro</translation>
    </message>
    <message>
        <source>They come on in zone %1.</source>
        <translation>Entran por la zona %1.</translation>
    </message>
    <message>
        <source>A die says where they come on along your edge: %1.</source>
        <translation>Un dado dice por dónde entran en tu borde: %1.</translation>
    </message>
    <message>
        <source>They come on along your edge, %1.</source>
        <translation>Entran por tu borde, %1.</translation>
    </message>
    <message>
        <source>To come %1: %2.</source>
        <comment>when, and which units</comment>
        <translation>Llegan %1: %2.</translation>
    </message>
    <message>
        <source>The main effort fell to %1.</source>
        <translation>El esfuerzo principal recayó en %1.</translation>
    </message>
    <message>
        <source>their go</source>
        <translation>les toca</translation>
    </message>
    <message>
        <source>stand on the defensive, %1</source>
        <translation>mantenerse a la defensiva, %1</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>cerca de %1</translation>
    </message>
    <message>
        <source>it uses %1, and the others stand fast</source>
        <translation>usa %1, y las demás se mantienen</translation>
    </message>
    <message>
        <source>%1, and wait for support</source>
        <translation>%1 y esperar apoyo</translation>
    </message>
    <message>
        <source>fight on against %1, %2</source>
        <translation>seguir luchando contra %1, %2</translation>
    </message>
    <message>
        <source>It is already in that fight.</source>
        <translation>Ya está en ese combate.</translation>
    </message>
    <message>
        <source>It is too weak to go on alone.</source>
        <translation>Es demasiado débil para seguir sola.</translation>
    </message>
    <message>
        <source>It wants a place from which it can shoot or charge.</source>
        <translation>Busca un lugar desde el que disparar o cargar.</translation>
    </message>
    <message>
        <source>Both armies are exhausted, so the points decide.</source>
        <translation>Ambos ejércitos están agotados, así que deciden los puntos.</translation>
    </message>
    <message>
        <source>The beaten army is exhausted.</source>
        <translation>El ejército vencido está agotado.</translation>
    </message>
    <message>
        <source>The beaten army is exhausted, and behind on points.</source>
        <translation>El ejército vencido está agotado y va por detrás en puntos.</translation>
    </message>
    <message>
        <source>If both are exhausted at the same time, the points decide.</source>
        <translation>Si ambos se agotan a la vez, deciden los puntos.</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north, on a map</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>%1, but do not charge yet</source>
        <translation>%1, pero sin cargar todavía</translation>
    </message>
    <message>
        <source>Archers or shot</source>
        <translation>Arqueros o tiradores</translation>
    </message>
    <message>
        <source>The enemy deploys</source>
        <translation>El enemigo se despliega</translation>
    </message>
    <message>
        <source>advance on the enemy %1</source>
        <translation>avanzar contra el enemigo %1</translation>
    </message>
</context>
<context>
    <name>galloper::ApproachBox</name>
    <message>
        <source>%1&apos;s extra points</source>
        <translation>Puntos extra de %1</translation>
    </message>
    <message>
        <source>For scouting cavalry, say</source>
        <translation>Por caballería exploradora, p. ej.</translation>
    </message>
    <message>
        <source>Sticks and assets…</source>
        <translation>Palitos y apoyos…</translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation>Puntos extra</translation>
    </message>
    <message>
        <source>Chosen, and hidden.</source>
        <translation>Elegida y oculta.</translation>
    </message>
    <message>
        <source>one stick more</source>
        <translation>un palito más</translation>
    </message>
    <message>
        <source>as the die says</source>
        <translation>lo que diga el dado</translation>
    </message>
    <message>
        <source>one stick fewer</source>
        <translation>un palito menos</translation>
    </message>
    <message>
        <source>%2: %3 (key %1)</source>
        <translation>%2: %3 (tecla %1)</translation>
    </message>
    <message>
        <source>Let Galloper choose, unseen</source>
        <translation>Que elija Galloper, en secreto</translation>
    </message>
    <message>
        <source>Let Galloper choose for %1</source>
        <translation>Que Galloper elija por %1</translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so it will borrow a sample set.</source>
        <translation>Este ejército no tiene palitos propios, así que usará unos de ejemplo.</translation>
    </message>
    <message>
        <source>What did the die show?</source>
        <translation>¿Qué salió en el dado?</translation>
    </message>
    <message>
        <source>On an average die:</source>
        <translation>Con un dado promedio:</translation>
    </message>
    <message>
        <source>Marked 3</source>
        <translation>3 marcado</translation>
    </message>
    <message>
        <source>Marked 4</source>
        <translation>4 marcado</translation>
    </message>
    <message>
        <source>Wish: %1</source>
        <translation>Intención: %1</translation>
    </message>
    <message>
        <source>Galloper chooses, unseen.</source>
        <translation>Galloper elige en secreto.</translation>
    </message>
</context>
<context>
    <name>galloper::ArmyBox</name>
    <message>
        <source>The army</source>
        <translation>El ejército</translation>
    </message>
    <message>
        <source>Choose an army</source>
        <translation>Elige un ejército</translation>
    </message>
    <message>
        <source>March to…</source>
        <translation>Marchar a…</translation>
    </message>
    <message>
        <source>attack, %1 to win</source>
        <translation>ataque, %1 de ganar</translation>
    </message>
    <message>
        <source>may move</source>
        <translation>puede moverse</translation>
    </message>
    <message>
        <source>Spend a point on %1</source>
        <translation>Gastar un punto en %1</translation>
    </message>
    <message>
        <source>No army is left to move this turn.</source>
        <translation>Ya no queda ningún ejército por mover este turno.</translation>
    </message>
    <message>
        <source>Farther, go by go</source>
        <translation>Más lejos, por etapas</translation>
    </message>
    <message>
        <source>Stop where it is</source>
        <translation>Detenerse aquí</translation>
    </message>
    <message>
        <source>Drag any army anywhere. Click one to pick which of its troops go.</source>
        <translation>Arrastra cualquier ejército adonde quieras. Haz clic en uno para elegir qué tropas van.</translation>
    </message>
    <message>
        <source>On its way to %1.</source>
        <translation>De camino a %1.</translation>
    </message>
    <message>
        <source>Drag an army with a yellow edge to an area that lights up, or farther for a long march. Drag its round badge to send the general alone.</source>
        <translation>Arrastra un ejército con borde amarillo a una zona iluminada, o más lejos para una marcha larga. Arrastra su círculo para enviar solo al general.</translation>
    </message>
    <message>
        <source>Put in…</source>
        <translation>Colocar en…</translation>
    </message>
    <message>
        <source>Remove %1 from the war</source>
        <translation>Retirar de la guerra: %1</translation>
    </message>
    <message>
        <source>Only the ticked troops march.</source>
        <translation>Solo marchan las tropas marcadas.</translation>
    </message>
    <message>
        <source>+ spends a point from your towns, to mend a stand.</source>
        <translation>+ gasta un punto de tus ciudades para reponer una peana.</translation>
    </message>
    <message>
        <source>Take a hit off %1</source>
        <translation>Quitar un impacto a %1</translation>
    </message>
    <message>
        <source>Put a hit on %1</source>
        <translation>Poner un impacto en %1</translation>
    </message>
</context>
<context>
    <name>galloper::ArmyListModel</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>(in reserve)</source>
        <translation>(en reserva)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type, or general</source>
        <translation>Tipo o general</translation>
    </message>
    <message>
        <source>Strength, stars</source>
        <translation>Fuerza, estrellas</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>galloper::BattleList</name>
    <message>
        <source>Your battles</source>
        <translation>Tus batallas</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Show in its folder</source>
        <translation>Mostrar en su carpeta</translation>
    </message>
    <message>
        <source>It is in this folder: %1</source>
        <translation>El archivo está en esta carpeta: %1</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Renombrar la partida</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin, from where you can restore it.</source>
        <translation>«%1» irá a la papelera de tu ordenador, de donde podrás restaurarla.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>galloper::BattlefieldRow</name>
    <message>
        <source>A battlefield</source>
        <translation>Un campo de batalla</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>El campo de batalla</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Sortear una mesa</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>A sketch of the table, with a counter for each command</source>
        <translation>Un croquis de la mesa, con una ficha por cada mando</translation>
    </message>
    <message>
        <source>Goes back to the scenario&apos;s own battlefield, or to an open plain</source>
        <translation>Vuelve al campo de batalla del escenario, o a una llanura abierta</translation>
    </message>
    <message>
        <source>Edit the battlefield</source>
        <translation>Editar el campo de batalla</translation>
    </message>
    <message>
        <source>Add objectives…</source>
        <translation>Añadir objetivos…</translation>
    </message>
    <message>
        <source>Foot cross a zone in</source>
        <translation>A pie, una zona cuesta</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): about %1 inches a move, on a 6-foot table</source>
        <translation>
            <numerusform>%n movimiento: unas %1 pulgadas, en una mesa de 180 cm</numerusform>
            <numerusform>%n movimientos: unas %1 pulgadas cada uno, en una mesa de 180 cm</numerusform>
        </translation>
    </message>
    <message>
        <source>less than twice as far as foot</source>
        <translation>menos del doble que la infantería</translation>
    </message>
    <message>
        <source>twice as far as foot</source>
        <translation>el doble que la infantería</translation>
    </message>
    <message>
        <source>Horse move</source>
        <translation>La caballería mueve</translation>
    </message>
</context>
<context>
    <name>galloper::BattlesPage</name>
    <message>
        <source>Your battles</source>
        <translation>Tus batallas</translation>
    </message>
    <message>
        <source>A new battle</source>
        <translation>Nueva batalla</translation>
    </message>
    <message>
        <source>A new campaign…</source>
        <translation>Nueva campaña…</translation>
    </message>
    <message>
        <source>A whole war, on a map</source>
        <translation>Toda una guerra, sobre un mapa</translation>
    </message>
    <message>
        <source>Search by name, side, rules or result</source>
        <translation>Buscar por nombre, bando, reglas o resultado</translation>
    </message>
    <message>
        <source>Last played first</source>
        <translation>Las más recientes primero</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>By sides</source>
        <translation>Por bandos</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
</context>
<context>
    <name>galloper::BenchColumn</name>
    <message>
        <source>Rule set</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Take it off the bench</source>
        <translation>Quitar del banco de pruebas</translation>
    </message>
    <message>
        <source>%1&apos;s commander</source>
        <translation>Comandante de %1</translation>
    </message>
    <message>
        <source>%1: as mustered</source>
        <translation>%1: el actual</translation>
    </message>
    <message>
        <source>%1 v %2 · %3</source>
        <translation>%1 vs. %2 · %3</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>Calculando: %1%</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>galloper::BenchPage</name>
    <message>
        <source>+ Compare another</source>
        <translation>+ Comparar otro</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>All the figures</source>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>Grade against grade</source>
        <translation>Por categorías</translation>
    </message>
    <message>
        <source>Balance this</source>
        <translation>Equilibrar</translation>
    </message>
    <message>
        <source>Deal twenty turns</source>
        <translation>Repartir 20 turnos</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The rule set that is studied</source>
        <translation>El reglamento que se estudia</translation>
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
        <translation>Describir esta baraja</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copiar la tabla</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation>Reglas de esta batalla</translation>
    </message>
    <message>
        <source>The workshop&apos;s draft</source>
        <translation>Borrador del taller</translation>
    </message>
</context>
<context>
    <name>galloper::CampaignForm</name>
    <message>
        <source>A new campaign</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
    <message>
        <source>Start the campaign</source>
        <translation>Empezar la campaña</translation>
    </message>
    <message>
        <source>Galloper maps (*%1);;All files (*)</source>
        <translation>Mapas de Galloper (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The war for %1</source>
        <translation>La guerra por %1</translation>
    </message>
    <message>
        <source>An even game</source>
        <translation>Una partida equilibrada</translation>
    </message>
    <message>
        <source>As Wally Simon played it</source>
        <translation>Como la jugó Wally Simon</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El comienzo</translation>
    </message>
    <message>
        <source>Edit this map…</source>
        <translation>Editar este mapa…</translation>
    </message>
    <message>
        <source>Make my own…</source>
        <translation>Hacer el mío…</translation>
    </message>
    <message>
        <source>Another map…</source>
        <translation>Otro mapa…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>If all are allies, there is nobody to fight.</source>
        <translation>Si todos son aliados, no hay contra quién luchar.</translation>
    </message>
    <message>
        <source>The powers: one for each capital on the map</source>
        <translation>Las potencias: una por cada capital del mapa</translation>
    </message>
    <message>
        <source>An uneven war: %1 figures for %2, and %3 for %4. To even it, click a power&apos;s forces, and give it a match for another&apos;s.</source>
        <translation>Una guerra desigual: %1 figuras para %2, y %3 para %4. Para igualarla, haz clic en las fuerzas de una potencia y dale el equivalente de las de otra.</translation>
    </message>
</context>
<context>
    <name>galloper::CardForm</name>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Swords</source>
        <translation>Espadas</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Jester&apos;s cap</source>
        <translation>Gorro de bufón</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>Cada bando</translation>
    </message>
    <message>
        <source>No side</source>
        <translation>Ningún bando</translation>
    </message>
    <message>
        <source>Change the card</source>
        <translation>Cambiar la carta</translation>
    </message>
    <message>
        <source>A card of your own</source>
        <translation>Una carta propia</translation>
    </message>
    <message>
        <source>My card</source>
        <translation>Mi carta</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Activates units</source>
        <translation>Activa unidades</translation>
    </message>
    <message>
        <source>Ends the turn</source>
        <translation>Termina el turno</translation>
    </message>
    <message>
        <source>Reshuffles its pile</source>
        <translation>Baraja su mazo</translation>
    </message>
    <message>
        <source>Does what its text says</source>
        <translation>Hace lo que dice su texto</translation>
    </message>
    <message>
        <source>Gives a bonus, outside any run</source>
        <translation>Da una bonificación, al margen de rachas</translation>
    </message>
    <message>
        <source>Calls for a chance card</source>
        <translation>Pide una carta de azar</translation>
    </message>
    <message>
        <source>Just these copies</source>
        <translation>Solo estas copias</translation>
    </message>
    <message>
        <source>These copies for every unit</source>
        <translation>Estas copias por unidad</translation>
    </message>
    <message>
        <source>A card naming each unit</source>
        <translation>Una con el nombre de cada unidad</translation>
    </message>
    <message>
        <source>A card naming each command</source>
        <translation>Una con el nombre de cada mando</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add to the pile</source>
        <translation>Añadir al mazo</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Tu imagen</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>In the pile</source>
        <translation>En el mazo</translation>
    </message>
    <message>
        <source>Copies by grade</source>
        <translation>Copias por categoría</translation>
    </message>
    <message>
        <source>added to half the side&apos;s units</source>
        <translation>más la mitad de las unidades del bando</translation>
    </message>
    <message>
        <source>A card for each general, worth his stars</source>
        <translation>Una carta por general, que vale sus estrellas</translation>
    </message>
    <message>
        <source>Only for units</source>
        <translation>Solo para unidades</translation>
    </message>
    <message>
        <source>with any name, command or tag</source>
        <translation>de cualquier nombre, mando o etiqueta</translation>
    </message>
    <message>
        <source>Name, command or tag</source>
        <translation>Nombre, mando o etiqueta</translation>
    </message>
    <message>
        <source>No rank or suit</source>
        <translation>Sin valor ni palo</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Tréboles</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamantes</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Corazones</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Picas</translation>
    </message>
    <message>
        <source>Suit</source>
        <translation>Palo</translation>
    </message>
    <message>
        <source>It shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation>Suma a un contador</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>When played</source>
        <translation>Al jugarla</translation>
    </message>
    <message>
        <source>the enemy shows a card from his hand</source>
        <translation>el enemigo muestra una carta</translation>
    </message>
    <message>
        <source>Where a card is for several sections, its number is for each.</source>
        <translation>Si una carta es para varias secciones, su número vale para cada una.</translation>
    </message>
    <message>
        <source>every unit there</source>
        <translation>todas sus unidades</translation>
    </message>
    <message>
        <source>Different copies for each side</source>
        <translation>Copias distintas por bando</translation>
    </message>
    <message>
        <source>This does nothing until you switch on a chance deck, under &quot;Luck and friction&quot;.</source>
        <translation>No hace nada hasta que active una baraja de azar en «Suerte y fricción».</translation>
    </message>
    <message>
        <source>0 means all the units chosen below, or one unit if none are chosen.</source>
        <translation>0 significa todas las unidades elegidas abajo, o una si no se elige ninguna.</translation>
    </message>
    <message>
        <source>Each side gets a line of its own in the pile, where you set its copies.</source>
        <translation>Cada bando recibe su propia línea en el mazo, donde se ajustan sus copias.</translation>
    </message>
</context>
<context>
    <name>galloper::CommandBox</name>
    <message>
        <source>The command&apos;s name</source>
        <translation>Nombre del mando</translation>
    </message>
    <message>
        <source>Remove this command. Its units join another.</source>
        <translation>Quitar este mando. Sus unidades pasan a otro.</translation>
    </message>
    <message>
        <source>+ Add a unit</source>
        <translation>+ Añadir unidad</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>La unidad</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Raw, veteran…</source>
        <translation>Bisoña, veterana…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>On the table from the start</source>
        <translation>En la mesa desde el principio</translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation>Al empezar un turno</translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation>Con un comodín</translation>
    </message>
    <message>
        <source>On a chance card, or when called</source>
        <translation>Con una carta de azar, o al llamarla</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Llega</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>As its type</source>
        <translation>Según su tipo</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Tags, by which cards and targets pick it</source>
        <translation>Etiquetas, por las que la señalan cartas y objetivos</translation>
    </message>
    <message>
        <source>left, skirmisher</source>
        <translation>izquierda, hostigador</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Targets of its own</source>
        <translation>Objetivos propios</translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation>Con un D6, al final de cada turno</translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation>Qué turno, comodín o tirada</translation>
    </message>
    <message>
        <source>The same type for all &quot;%1&quot;, here and in later lists</source>
        <translation>El mismo tipo para todos los «%1», aquí y en las próximas listas</translation>
    </message>
    <message>
        <source>The command&apos;s player</source>
        <translation>Jugador del mando</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>By its command</source>
        <translation>Según su mando</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>By its type and symbol</source>
        <translation>Según su tipo y su símbolo</translation>
    </message>
    <message>
        <source>The opponent takes it to fight as</source>
        <translation>Para el rival, combate como</translation>
    </message>
</context>
<context>
    <name>galloper::CommanderPanel</name>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activación</numerusform>
            <numerusform>%n activaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 this turn</source>
        <translation>%1 este turno</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n card(s) this turn</source>
        <translation>
            <numerusform>%1 con %n carta este turno</numerusform>
            <numerusform>%1 con %n cartas este turno</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 en la mano</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click if he is wounded, killed, captured or has fled.</source>
        <translation>Haz clic si está herido, muerto, capturado o ha huido.</translation>
    </message>
    <message>
        <source>Click to name a commander.</source>
        <translation>Haz clic para nombrar un comandante.</translation>
    </message>
    <message>
        <source>Strength %1 of %2</source>
        <translation>Fuerza %1 de %2</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Agotamiento</translation>
    </message>
    <message>
        <source>exhausted at %1</source>
        <translation>se agota con %1</translation>
    </message>
    <message>
        <source>With allies %1 of %2</source>
        <translation>Con aliados %1 de %2</translation>
    </message>
</context>
<context>
    <name>galloper::CountdownPage</name>
    <message>
        <source>We drew real sticks…</source>
        <translation>Usamos palitos reales…</translation>
    </message>
    <message>
        <source>Ferocity table…</source>
        <translation>Tabla de ferocidad…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>To the table (Space)</source>
        <translation>A la mesa (Espacio)</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>Tirar (Espacio)</translation>
    </message>
    <message>
        <source>Draw them all (Space)</source>
        <translation>Sacarlos todos (Espacio)</translation>
    </message>
    <message>
        <source>To keep it secret, press 1, 2 or 3.</source>
        <translation>Para que sea secreto, pulsa 1, 2 o 3.</translation>
    </message>
    <message>
        <source>What are the chances?</source>
        <translation>¿Qué probabilidades hay?</translation>
    </message>
    <message>
        <source>Roll the depletion for me</source>
        <translation>Tirar el desgaste por mí</translation>
    </message>
    <message>
        <source>Depletion dice</source>
        <translation>Dados de desgaste</translation>
    </message>
    <message>
        <source>None counts twice</source>
        <translation>Ninguno cuenta doble</translation>
    </message>
    <message>
        <source>Twice: %1</source>
        <translation>Doble: %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Type the two totals, or tick the sticks that you drew</source>
        <translation>Escribe los dos totales, o marca los palitos que sacaste</translation>
    </message>
    <message>
        <source>See who attacks</source>
        <translation>Ver quién ataca</translation>
    </message>
    <message>
        <source>This army has no sticks of its own, so just type its total.</source>
        <translation>Este ejército no tiene palitos propios: escribe solo su total.</translation>
    </message>
    <message>
        <source>Or click the sticks one at a time. They stay beside the roster all battle. A cumulative stick is one that can happen twice.</source>
        <translation>O haz clic en los palitos de uno en uno. Quedan junto a las unidades toda la batalla. Un palito acumulativo puede ocurrir dos veces.</translation>
    </message>
    <message>
        <source>%1: the exact chance of attacking</source>
        <translation>%1: la probabilidad exacta de atacar</translation>
    </message>
    <message>
        <source>against this choice by %1</source>
        <translation>frente a esta elección rival (%1)</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>La cuenta atrás</translation>
    </message>
</context>
<context>
    <name>galloper::CounterBar</name>
    <message>
        <source>Counter %1 down</source>
        <translation>Bajar el contador %1</translation>
    </message>
    <message>
        <source>Counter %1 up</source>
        <translation>Subir el contador %1</translation>
    </message>
</context>
<context>
    <name>galloper::CropView</name>
    <message>
        <source>Crop the picture</source>
        <translation>Recortar la imagen</translation>
    </message>
    <message>
        <source>Click or drag to put the frame on his face</source>
        <translation>Haz clic o arrastra el marco hasta su cara</translation>
    </message>
    <message>
        <source>The frame&apos;s size</source>
        <translation>Tamaño del marco</translation>
    </message>
    <message>
        <source>Crop it</source>
        <translation>Recortar</translation>
    </message>
</context>
<context>
    <name>galloper::DiceTray</name>
    <message>
        <source>Dice to roll</source>
        <translation>Dados que tirar</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>5, 3d6, d20+1</source>
        <translation>5, 3d6, d20+1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a handful of dice. Write a number of ordinary dice, or something like 3d6 or d20+1.</source>
        <translation>«%1» no es una tirada de dados. Escribe un número de dados normales, o algo como 3d6 o d20+1.</translation>
    </message>
    <message>
        <source>Say how many dice, and press Enter.</source>
        <translation>Indica cuántos dados y pulsa Intro.</translation>
    </message>
</context>
<context>
    <name>galloper::EndPad</name>
    <message>
        <source>A rematch</source>
        <translation>Una revancha</translation>
    </message>
    <message>
        <source>The next battle, with the survivors…</source>
        <translation>Siguiente batalla, con los supervivientes…</translation>
    </message>
    <message>
        <source>The same armies again, as they were mustered</source>
        <translation>Los mismos ejércitos, como al principio</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>El informe</translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation>Cambiar el resultado…</translation>
    </message>
    <message>
        <source>Open it again, and play on</source>
        <translation>Reabrirla y seguir jugando</translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activación</numerusform>
            <numerusform>%n activaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Before this battle: %1</source>
        <translation>Antes de esta batalla: %1</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Llevar el resultado al mapa</translation>
    </message>
</context>
<context>
    <name>galloper::EntryPad</name>
    <message>
        <source>Or press T to type any card, such as Red 7</source>
        <translation>O pulsa T para escribir cualquier carta, como Red 7</translation>
    </message>
</context>
<context>
    <name>galloper::Fan</name>
    <message>
        <source>Cards %1–%2 of %3</source>
        <translation>Cartas %1–%2 de %3</translation>
    </message>
</context>
<context>
    <name>galloper::FieldBar</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>galloper::FieldView</name>
    <message>
        <source>The battlefield</source>
        <translation>El campo de batalla</translation>
    </message>
    <message>
        <source>Arrows choose a counter. Return picks it up and puts it down. Shift+Return lists its units.</source>
        <translation>Las flechas eligen una ficha. Intro la coge y la suelta. Mayús+Intro muestra sus unidades.</translation>
    </message>
    <message>
        <source>%1: held by %2.</source>
        <translation>%1: en manos de %2.</translation>
    </message>
    <message>
        <source>%1: click a zone, or use the arrows and Return.</source>
        <translation>%1: haz clic en una zona, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
</context>
<context>
    <name>galloper::FightBox</name>
    <message>
        <source>With the dice, the attack wins %1% of the time.</source>
        <translation>Con los dados, el ataque gana el %1% de las veces.</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>destruida</translation>
    </message>
    <message>
        <source>none here</source>
        <translation>nada aquí</translation>
    </message>
    <message>
        <source>Victory for %1 at %2</source>
        <translation>Victoria para %1 en %2</translation>
    </message>
    <message>
        <source>An attack by %1 on %2</source>
        <translation>Ataque del bando %1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place. Click a stand:</source>
        <translation>
            <numerusform>%n impacto por colocar. Haz clic en una peana:</numerusform>
            <numerusform>%n impactos por colocar. Haz clic en una peana:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) to place</source>
        <translation>
            <numerusform>%n impacto por colocar</numerusform>
            <numerusform>%n impactos por colocar</numerusform>
        </translation>
    </message>
    <message>
        <source>A hit on %2 (%1)</source>
        <translation>Un impacto en %2 (%1)</translation>
    </message>
</context>
<context>
    <name>galloper::FileNotice</name>
    <message numerus="yes">
        <source>turn %1, %n step(s)</source>
        <translation>
            <numerusform>turno %1, %n paso</numerusform>
            <numerusform>turno %1, %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an exact copy of this game.</source>
        <translation>%1 es una copia exacta de esta partida.</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that has gone further (%2, against %3 here).</source>
        <translation>%1 es una copia de esta partida que va más avanzada (%2, frente a %3 aquí).</translation>
    </message>
    <message>
        <source>%1 is an earlier copy of this game (%2). This one has gone further (%3).</source>
        <translation>%1 es una copia anterior de esta partida (%2). Esta va más avanzada (%3).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and has gone further (%2, against %3 here).</source>
        <translation>%1 es una copia de esta partida que tomó otro rumbo y va más avanzada (%2, frente a %3 aquí).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way (%2). This one has gone further (%3).</source>
        <translation>%1 es una copia de esta partida que tomó otro rumbo (%2). Esta va más avanzada (%3).</translation>
    </message>
    <message>
        <source>%1 is a copy of this game that went another way, and just as far (%2).</source>
        <translation>%1 es una copia de esta partida que tomó otro rumbo y va igual de avanzada (%2).</translation>
    </message>
    <message>
        <source>Keep to this one</source>
        <translation>Seguir con esta</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Open that one</source>
        <translation>Abrir la otra</translation>
    </message>
</context>
<context>
    <name>galloper::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Change this battle&apos;s rules</source>
        <translation>Cambiar las reglas de esta batalla</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Now (if the cards differ, this ends the turn)</source>
        <translation>Ahora (si cambian las cartas, termina el turno)</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas caseras</translation>
    </message>
    <message>
        <source>Play by these</source>
        <translation>Jugar así</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>¿Reemplazar este archivo?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message numerus="yes">
        <source>A unit for every %n figure(s)</source>
        <translation>
            <numerusform>Una unidad por cada %n figura</numerusform>
            <numerusform>Una unidad por cada %n figuras</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit for each stand</source>
        <translation>Una unidad por peana</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>The size of the battle</source>
        <translation>El tamaño de la batalla</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>A la mesa</translation>
    </message>
    <message>
        <source>A stand of foot</source>
        <translation>Una peana de infantería</translation>
    </message>
    <message>
        <source>A stand of horse</source>
        <translation>Una peana de caballería</translation>
    </message>
    <message>
        <source>A battery</source>
        <translation>Una batería</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Add troops</source>
        <translation>Añadir tropas</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Figures, or a general&apos;s rating</source>
        <translation>Figuras, o valor del general</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Un nombre, si quieres</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Powers and rules</source>
        <translation>Potencias y reglas</translation>
    </message>
    <message>
        <source>Play on by these</source>
        <translation>Seguir así</translation>
    </message>
    <message>
        <source>Losses come back to the map in proportion: a stand whose units lose half their strength is half way to being destroyed.</source>
        <translation>Las bajas vuelven al mapa en proporción: una peana cuyas unidades pierden la mitad de su fuerza queda medio destruida.</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>The opponent</source>
        <translation>El rival</translation>
    </message>
    <message>
        <source>Galloper commands</source>
        <translation>Galloper manda</translation>
    </message>
    <message>
        <source>Its orders are for</source>
        <translation>Sus órdenes son para</translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation>Sus tropas empiezan ocultas</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Ask the dice</source>
        <translation>Preguntar a los dados</translation>
    </message>
    <message>
        <source>A question, if you want it in the record</source>
        <translation>Una pregunta, si la quieres en el registro</translation>
    </message>
    <message>
        <source>Do they see the ambush?</source>
        <translation>¿Ven la emboscada?</translation>
    </message>
    <message>
        <source>Very unlikely</source>
        <translation>Muy improbable</translation>
    </message>
    <message>
        <source>Unlikely</source>
        <translation>Improbable</translation>
    </message>
    <message>
        <source>Evens</source>
        <translation>A la par</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Very likely</source>
        <translation>Muy probable</translation>
    </message>
    <message>
        <source>How likely is a yes?</source>
        <translation>¿Qué probabilidad hay de un sí?</translation>
    </message>
    <message>
        <source>What you have entered here is not saved yet.</source>
        <translation>Lo que has escrito aquí aún no está guardado.</translation>
    </message>
    <message>
        <source>When this turn ends</source>
        <translation>Al acabar este turno</translation>
    </message>
    <message>
        <source>Its strengths are diced in secret</source>
        <translation>Sus fuerzas se tiran en secreto</translation>
    </message>
    <message>
        <source>Each then lies somewhere around its listed value, and shows only as steady, shaken or broken.</source>
        <translation>Cada una queda en torno a su valor de la lista, y solo se muestra como firme, quebrantada o deshecha.</translation>
    </message>
</context>
<context>
    <name>galloper::Gallery</name>
    <message>
        <source>Good rules to start with</source>
        <translation>Buenas reglas para empezar</translation>
    </message>
    <message>
        <source>Back to &quot;%1&quot;</source>
        <translation>Volver a «%1»</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Los tuyos</translation>
    </message>
    <message>
        <source>Use…</source>
        <translation>Usar…</translation>
    </message>
    <message>
        <source>In a new battle</source>
        <translation>En una batalla nueva</translation>
    </message>
    <message>
        <source>In this battle…</source>
        <translation>En esta batalla…</translation>
    </message>
    <message>
        <source>Write up this deck</source>
        <translation>Describir esta baraja</translation>
    </message>
    <message>
        <source>Print its cards</source>
        <translation>Imprimir sus cartas</translation>
    </message>
    <message>
        <source>Export as a file…</source>
        <translation>Exportar a un archivo…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Copy and change</source>
        <translation>Copiar y cambiar</translation>
    </message>
    <message>
        <source>This battle&apos;s rules</source>
        <translation>Reglas de esta batalla</translation>
    </message>
    <message>
        <source>Find rules by the name of a game, such as Bolt Action</source>
        <translation>Busca reglas por el nombre de un juego, como Bolt Action</translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation>Buscar reglas</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>My own rules</source>
        <translation>Mis propias reglas</translation>
    </message>
    <message>
        <source>No rules here name &quot;%1&quot;. Empty the field, pick the set that plays most like it, and change a copy.</source>
        <translation>Ninguna regla menciona «%1». Vacía el campo, elige las que más se parezcan y cambia una copia.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders…</source>
        <translation>Órdenes del rival…</translation>
    </message>
    <message>
        <source>One of your rule sets cannot be read, and is left out. %1</source>
        <translation>Uno de tus reglamentos no se puede leer y no aparece. %1</translation>
    </message>
</context>
<context>
    <name>galloper::Games</name>
    <message>
        <source>not renamed, since it is cut short or another program is changing it</source>
        <translation>no se ha renombrado, porque está incompleto u otro programa lo está cambiando</translation>
    </message>
</context>
<context>
    <name>galloper::GeneralCard</name>
    <message>
        <source>no general</source>
        <translation>sin general</translation>
    </message>
    <message>
        <source>Drop to give him this side</source>
        <translation>Suelta para darle este bando</translation>
    </message>
    <message>
        <source>Drop to give him this command</source>
        <translation>Suelta para darle este mando</translation>
    </message>
    <message>
        <source>Drag a general here, or click</source>
        <translation>Arrastra un general o haz clic</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>A new general…</source>
        <translation>Nuevo general…</translation>
    </message>
    <message>
        <source>Back to the reserve</source>
        <translation>Devolver a la reserva</translation>
    </message>
    <message>
        <source>Remove him from your generals</source>
        <translation>Quitarlo de tus generales</translation>
    </message>
    <message>
        <source>The general</source>
        <translation>El general</translation>
    </message>
    <message>
        <source>A new general</source>
        <translation>Nuevo general</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>General %1</source>
        <translation>General %1</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add him</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Put him in command: %1</source>
        <translation>Darle el mando: %1</translation>
    </message>
    <message>
        <source>diced in secret</source>
        <translation>a los dados, en secreto</translation>
    </message>
    <message>
        <source>Temperament, when Galloper commands</source>
        <translation>Temperamento, cuando manda Galloper</translation>
    </message>
</context>
<context>
    <name>galloper::HouseSwitches</name>
    <message>
        <source>Cap a run at</source>
        <translation>Limitar una racha a</translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation>Las rachas menguan</translation>
    </message>
    <message>
        <source>to no less than 1</source>
        <translation>hasta 1</translation>
    </message>
    <message>
        <source>to nothing</source>
        <translation>hasta 0</translation>
    </message>
    <message>
        <source>Chance deck</source>
        <translation>Baraja de azar</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Pifias</translation>
    </message>
    <message>
        <source>solo</source>
        <translation>en solitario</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Último turno</translation>
    </message>
    <message>
        <source>A countdown for who attacks</source>
        <translation>Cuenta atrás: ¿quién ataca?</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartas</translation>
    </message>
    <message>
        <source>After so many cards in a row for one side, the rest of the run is worth nothing.</source>
        <translation>Tras tantas cartas seguidas de un bando, el resto de la racha no vale nada.</translation>
    </message>
    <message>
        <source>Each card of a run is worth 1 less for each card before it.</source>
        <translation>Cada carta de una racha vale 1 menos por cada carta anterior.</translation>
    </message>
    <message>
        <source>A card each turn, which may bring weather, help or mishaps.</source>
        <translation>Una carta por turno, que puede traer mal tiempo, ayuda o percances.</translation>
    </message>
    <message>
        <source>A secret card may make an enemy command attack, retreat or hold.</source>
        <translation>Una carta secreta puede obligar a un mando enemigo a atacar, retirarse o quedarse quieto.</translation>
    </message>
    <message>
        <source>Galloper says when it has been played.</source>
        <translation>Galloper avisa cuando se ha jugado.</translation>
    </message>
    <message>
        <source>Before the battle, event sticks decide who attacks and how hard.</source>
        <translation>Antes de la batalla, unos palitos deciden quién ataca y con qué dureza.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Los tuyos</translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation>Cartas tácticas</translation>
    </message>
    <message>
        <source>A King, a Queen and a Jack each give their side a bonus.</source>
        <translation>Un rey, una reina y una jota dan cada uno una bonificación a su bando.</translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation>Radio de mando</translation>
    </message>
    <message>
        <source>A unit that you mark as too far from its general must roll to act.</source>
        <translation>Una unidad que marques como demasiado alejada de su general debe tirar para actuar.</translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation>Actuar de nuevo</translation>
    </message>
    <message>
        <source>A unit that has acted may try again, and each try is harder.</source>
        <translation>Una unidad que ya ha actuado puede intentarlo de nuevo, y cada intento es más difícil.</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>La iniciativa</translation>
    </message>
    <message>
        <source>A marker that a side holds, seizes or passes. Its holder says who acts next.</source>
        <translation>Un marcador que un bando tiene, toma o cede. Quien lo tiene decide quién actúa a continuación.</translation>
    </message>
    <message>
        <source>between players</source>
        <translation>entre jugadores</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Órdenes permanentes</translation>
    </message>
    <message>
        <source>changed on activation</source>
        <translation>cambian al activar</translation>
    </message>
    <message>
        <source>delayed</source>
        <translation>diferidas</translation>
    </message>
    <message>
        <source>A unit keeps to its order until it is next activated. A delayed order is written beforehand.</source>
        <translation>Una unidad sigue su orden hasta su próxima activación. Una orden diferida se escribe de antemano.</translation>
    </message>
</context>
<context>
    <name>galloper::ImportForm</name>
    <message>
        <source>Save this army</source>
        <translation>Guardar este ejército</translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation>Su nombre en tu biblioteca</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Escribir una lista…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Importar una lista de ejército</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Use a sample army</source>
        <translation>Usar un ejército de ejemplo</translation>
    </message>
    <message>
        <source>Sticks and assets</source>
        <translation>Palitos y apoyos</translation>
    </message>
    <message>
        <source>Save this army…</source>
        <translation>Guardar este ejército…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Export the army</source>
        <translation>Exportar el ejército</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>General&apos;s stars</source>
        <translation>Estrellas del general</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Ejército</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Commander&apos;s stars</source>
        <translation>Estrellas del comandante</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Bring in an army list</source>
        <translation>Importar una lista de ejército</translation>
    </message>
    <message>
        <source>Replace the units that the side has now</source>
        <translation>Sustituir las unidades actuales del bando</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Bring it in</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Qué contiene cada columna</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>No se ha omitido nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) skipped. Double-click one to make it a unit.</source>
        <translation>
            <numerusform>%n línea omitida. Haz doble clic en ella para convertirla en unidad.</numerusform>
            <numerusform>%n líneas omitidas. Haz doble clic en una para convertirla en unidad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Service record: %1</source>
        <translation>Hoja de servicios: %1</translation>
    </message>
    <message>
        <source>No battle has been fought to its end yet.</source>
        <translation>Aún no se ha terminado ninguna batalla.</translation>
    </message>
    <message>
        <source>Battle honours</source>
        <translation>Honores de batalla</translation>
    </message>
    <message>
        <source>As mustered for this battle</source>
        <translation>Como al empezar esta batalla</translation>
    </message>
    <message>
        <source>As it stands, with its losses and its record</source>
        <translation>Como está, con sus bajas y su hoja de servicios</translation>
    </message>
    <message>
        <source>Saved: %1. It is on offer whenever you set up a battle.</source>
        <translation>Ejército guardado: %1. Se ofrece al preparar cualquier batalla.</translation>
    </message>
    <message>
        <source>Colour and emblem…</source>
        <translation>Color y emblema…</translation>
    </message>
    <message>
        <source>Service record</source>
        <translation>Hoja de servicios</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Allied with</source>
        <translation>Aliado con</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>En duda</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
    <message numerus="yes">
        <source>%n doubt(s). Check these first.</source>
        <translation>
            <numerusform>%n duda. Revísala primero.</numerusform>
            <numerusform>%n dudas. Revísalas primero.</numerusform>
        </translation>
    </message>
    <message>
        <source>This list holds %1 armies. Say whom each is for, or it is left out.</source>
        <translation>Esta lista contiene %1 ejércitos. Di para quién es cada uno, o quedará fuera.</translation>
    </message>
    <message>
        <source>Understood. Click a type to change it, double-click anything else, or untick it.</source>
        <translation>Lo entendido. Haz clic en un tipo, doble clic en lo demás, o desmárcalo.</translation>
    </message>
    <message>
        <source>Learnt types…</source>
        <translation>Tipos aprendidos…</translation>
    </message>
</context>
<context>
    <name>galloper::InForce</name>
    <message>
        <source>In force for %1</source>
        <translation>En vigor para %1</translation>
    </message>
    <message>
        <source>In force for everyone</source>
        <translation>En vigor para todos</translation>
    </message>
</context>
<context>
    <name>galloper::KeptCardModel</name>
    <message>
        <source>used</source>
        <translation>usado</translation>
    </message>
</context>
<context>
    <name>galloper::LearntForm</name>
    <message>
        <source>Learnt types</source>
        <translation>Tipos aprendidos</translation>
    </message>
    <message>
        <source>You corrected these, so lists are read this way unless they state a type. Forgetting one changes no battle.</source>
        <translation>Los corregiste tú, y las listas se leen así salvo que indiquen un tipo. Olvidar uno no cambia ninguna batalla.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Nothing is learnt.</source>
        <translation>No hay nada aprendido.</translation>
    </message>
</context>
<context>
    <name>galloper::LengthRow</name>
    <message>
        <source>The scenario&apos;s turns</source>
        <translation>Turnos del escenario</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>A secret die adds up to %1.</source>
        <translation>Un dado secreto añade hasta %1.</translation>
    </message>
    <message numerus="yes">
        <source>Under these rules, that gives a unit about %n move(s).</source>
        <translation>
            <numerusform>Con estas reglas, eso da a una unidad cerca de %n movimiento.</numerusform>
            <numerusform>Con estas reglas, eso da a una unidad unos %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scenario is made for %n move(s).</source>
        <translation>
            <numerusform>El escenario está pensado para %n movimiento.</numerusform>
            <numerusform>El escenario está pensado para %n movimientos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::ListPreview</name>
    <message>
        <source>Understood</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>For: %1</source>
        <translation>Para: %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Se deja fuera</translation>
    </message>
</context>
<context>
    <name>galloper::ListText</name>
    <message>
        <source>A unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Ejército</translation>
    </message>
    <message>
        <source>A general</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La lista</translation>
    </message>
    <message>
        <source>North Wing: General Tarvick (Good)
  4 x Infantry (4 SP)
  Two units of hussars</source>
        <translation>Ala izquierda: General Tarvick (bueno)
  4 x Infantería (fuerza 4)
  Dos unidades de húsares</translation>
    </message>
    <message>
        <source>Your list. Type or paste here, and click a line to say what it is.</source>
        <translation>Tu lista. Escribe o pega aquí, y pulsa en una línea para decir qué es.</translation>
    </message>
    <message>
        <source>Split at commas</source>
        <translation>Partir en las comas</translation>
    </message>
    <message>
        <source>Its number is</source>
        <translation>Su número es</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>cantidad</translation>
    </message>
    <message>
        <source>a strength</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>su nombre</translation>
    </message>
    <message>
        <source>Forget my corrections</source>
        <translation>Olvidar mis correcciones</translation>
    </message>
    <message>
        <source>This line is (keys Alt+1 to Alt+0)</source>
        <translation>Esta línea es (teclas Alt+1 a Alt+0)</translation>
    </message>
    <message numerus="yes">
        <source>Do the same for the %n other line(s) like it (Alt+Enter)</source>
        <translation>
            <numerusform>Lo mismo para %n línea parecida (Alt+Intro)</numerusform>
            <numerusform>Lo mismo para %n líneas parecidas (Alt+Intro)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::MainWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>%1, again</source>
        <translation>%1, otra vez</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>Esta partida no está guardada</translation>
    </message>
    <message>
        <source>Its latest steps could not be written. Save it somewhere else first?</source>
        <translation>No se han podido escribir sus últimos pasos. ¿Guardarla antes en otro sitio?</translation>
    </message>
    <message>
        <source>%1 – Galloper</source>
        <translation>%1 – Galloper</translation>
    </message>
    <message>
        <source>Not saved. %1. You can play on; nothing is lost while the window is open.</source>
        <translation>Sin guardar. %1. Puedes seguir jugando; no se pierde nada mientras la ventana siga abierta.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La batalla ha terminado.</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Llevar el resultado al mapa</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminar la batalla…</translation>
    </message>
    <message>
        <source>Galloper games (*%1);;All files (*)</source>
        <translation>Partidas de Galloper (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campaña</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>The &amp;rules in force</source>
        <translation>Las &amp;reglas en vigor</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Galloper</source>
        <translation>&amp;Acerca de Galloper</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Fight this battle again</source>
        <translation>Repetir esta &amp;batalla</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>Abrir r&amp;eciente</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Rename the game</source>
        <translation>&amp;Renombrar la partida</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Guardar como P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>Larger &amp;text</source>
        <translation>&amp;Texto más grande</translation>
    </message>
    <message>
        <source>Reduced &amp;motion</source>
        <translation>Menos &amp;animaciones</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes when the window next opens.</source>
        <translation>El idioma cambiará la próxima vez que se abra la ventana.</translation>
    </message>
    <message>
        <source>Reopen it now</source>
        <translation>Reabrirla ahora</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Guardar la partida como</translation>
    </message>
    <message>
        <source>The &amp;manual</source>
        <translation>El &amp;manual</translation>
    </message>
    <message>
        <source>&amp;New battle…</source>
        <translation>&amp;Nueva batalla…</translation>
    </message>
    <message>
        <source>Action at Tarn Bridge (a sample)</source>
        <translation>Acción del puente del Tarn (un ejemplo)</translation>
    </message>
    <message>
        <source>Click a unit to tick it off, its strength to enter a loss or a state, and a general when he falls.</source>
        <translation>Haz clic en una unidad para marcarla, en su fuerza para una baja o un estado, y en un general cuando caiga.</translation>
    </message>
    <message>
        <source>The survivors have already marched on</source>
        <translation>Los supervivientes ya han seguido la marcha</translation>
    </message>
    <message>
        <source>Their next battle is &quot;%1&quot;.</source>
        <translation>Su siguiente batalla es «%1».</translation>
    </message>
    <message>
        <source>Set up a different one…</source>
        <translation>Preparar otra distinta…</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirla</translation>
    </message>
    <message>
        <source>This game has been played on elsewhere, and Galloper has caught up with it.</source>
        <translation>Esta partida ha continuado en otro sitio, y Galloper se ha puesto al día.</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Abrir de todos modos</translation>
    </message>
    <message>
        <source>%1 (a sample)</source>
        <translation>%1 (un ejemplo)</translation>
    </message>
    <message>
        <source>The campaign waits for this battle&apos;s winner and losses. Click a unit&apos;s strength to enter a loss.</source>
        <translation>La campaña espera al vencedor y las bajas de esta batalla. Haz clic en la fuerza de una unidad para anotar una baja.</translation>
    </message>
    <message>
        <source>New &amp;campaign…</source>
        <translation>Nueva &amp;campaña…</translation>
    </message>
    <message>
        <source>Line %1 of this game&apos;s file was cut short. Every step before it is here. If you play on, it will be in a new file beside that one.</source>
        <translation>La línea %1 del archivo de esta partida estaba incompleta. Están todos los pasos anteriores. Si sigues jugando, será en un archivo nuevo, al lado.</translation>
    </message>
    <message>
        <source>Galloper&apos;s files (*%1 *%1-*);;All files (*)</source>
        <translation>Archivos de Galloper (*%1 *%1-*);;Todos los archivos (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n general(s) joined your spare generals.</source>
        <translation>
            <numerusform>%n general se ha unido a tus generales disponibles.</numerusform>
            <numerusform>%n generales se han unido a tus generales disponibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Learnt types…</source>
        <translation>&amp;Tipos aprendidos…</translation>
    </message>
</context>
<context>
    <name>galloper::Manual</name>
    <message>
        <source>The manual</source>
        <translation>El manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>El manual solo está en inglés.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>No se ha encontrado.</translation>
    </message>
</context>
<context>
    <name>galloper::MapCanvas</name>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Todo el mapa</translation>
    </message>
</context>
<context>
    <name>galloper::MapEditor</name>
    <message>
        <source>Mark at least two capitals, one for each power.</source>
        <translation>Marca al menos dos capitales, una por potencia.</translation>
    </message>
    <message>
        <source>Mark some resource towns, to be fought for.</source>
        <translation>Marca algunas ciudades de recursos por las que luchar.</translation>
    </message>
    <message>
        <source>No road leads to %1.</source>
        <translation>Ningún camino lleva a %1.</translation>
    </message>
    <message>
        <source>A map can have at most %1 areas.</source>
        <translation>Un mapa puede tener como mucho %1 zonas.</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>Mi mapa</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>El editor de mapas</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Ciudades</translation>
    </message>
    <message>
        <source>Click to put a town on the map, and type its name. Drag a town to move it.</source>
        <translation>Haz clic para poner una ciudad en el mapa y escribe su nombre. Arrastra una ciudad para moverla.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Caminos</translation>
    </message>
    <message>
        <source>Drag from one town to another to join them. Do it again to take the road away.</source>
        <translation>Arrastra de una ciudad a otra para unirlas. Repítelo para quitar el camino.</translation>
    </message>
    <message>
        <source>Sea lanes</source>
        <translation>Rutas marítimas</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Capitales</translation>
    </message>
    <message>
        <source>Click a town to make it a capital. There is a power for each, up to six.</source>
        <translation>Haz clic en una ciudad para hacerla capital. Hay una potencia por cada una, hasta seis.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Click a town to give it a star. These are the towns that win the war.</source>
        <translation>Haz clic en una ciudad para darle una estrella. Son las ciudades que ganan la guerra.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Click a town or a sea to take it away, with its roads.</source>
        <translation>Haz clic en una ciudad o un mar para quitarlos, con sus caminos.</translation>
    </message>
    <message>
        <source>Load a picture…</source>
        <translation>Cargar una imagen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>The map&apos;s name</source>
        <translation>El nombre del mapa</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Guardar para compartir…</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation>Usar este mapa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This place&apos;s name</source>
        <translation>El nombre de este lugar</translation>
    </message>
    <message>
        <source>Who holds it at the start</source>
        <translation>Quién lo tiene al principio</translation>
    </message>
    <message>
        <source>Held by nobody at first</source>
        <translation>De nadie al principio</translation>
    </message>
    <message>
        <source>Held at first from %1</source>
        <translation>Depende al principio de %1</translation>
    </message>
    <message numerus="yes">
        <source>Ready to play, with %n power(s). You name them next.</source>
        <translation>
            <numerusform>Listo para jugar, con %n potencia. La nombras después.</numerusform>
            <numerusform>Listo para jugar, con %n potencias. Las nombras después.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Falta por hacer</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw away what you have done to this map?</source>
        <translation>¿Descartar lo que has hecho en este mapa?</translation>
    </message>
    <message>
        <source>Drag from one port to another, or to a sea that is already there. Then drag the sea to where the water is.</source>
        <translation>Arrastra de un puerto a otro, o a un mar que ya exista. Luego arrastra el mar adonde esté el agua.</translation>
    </message>
</context>
<context>
    <name>galloper::MapPage</name>
    <message>
        <source>Or press Space</source>
        <translation>O pulsa Espacio</translation>
    </message>
    <message>
        <source>Fight it on the table…</source>
        <translation>Librarla en la mesa…</translation>
    </message>
    <message>
        <source>Use the dice after all</source>
        <translation>Mejor usar los dados</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>I roll real &amp;dice</source>
        <translation>Tiro &amp;dados reales</translation>
    </message>
    <message>
        <source>Let %1 move</source>
        <translation>Que mueva %1</translation>
    </message>
    <message>
        <source>Roll the next step</source>
        <translation>Tirar el siguiente paso</translation>
    </message>
    <message>
        <source>Take the result to the map</source>
        <translation>Llevar el resultado al mapa</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>A la mesa</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Umpire</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Move, add or remove troops, or change the rules</source>
        <translation>Mover, añadir o quitar tropas, o cambiar las reglas</translation>
    </message>
    <message>
        <source>Or press E</source>
        <translation>O pulsa E</translation>
    </message>
    <message>
        <source>Add troops…</source>
        <translation>Añadir tropas…</translation>
    </message>
    <message>
        <source>Powers and rules…</source>
        <translation>Potencias y reglas…</translation>
    </message>
    <message>
        <source>I am the &amp;umpire</source>
        <translation>Soy el á&amp;rbitro</translation>
    </message>
    <message>
        <source>Concede for %1</source>
        <translation>Rendirse por %1</translation>
    </message>
    <message>
        <source>Skip the marches</source>
        <translation>Saltar las marchas</translation>
    </message>
    <message>
        <source>All are in place</source>
        <translation>Todos están en su sitio</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Show the map to %1</source>
        <translation>Mostrar el mapa: %1</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Tira por %1</translation>
    </message>
    <message>
        <source>End the go</source>
        <translation>Ceder la vez</translation>
    </message>
    <message>
        <source>The next army</source>
        <translation>El siguiente ejército</translation>
    </message>
    <message>
        <source>Read the war diary</source>
        <translation>Leer el diario de guerra</translation>
    </message>
    <message>
        <source>Roll the whole combat</source>
        <translation>Tirar todo el combate</translation>
    </message>
    <message numerus="yes">
        <source>Buy a transport, for %n point(s)</source>
        <translation>
            <numerusform>Comprar un transporte por %n punto</numerusform>
            <numerusform>Comprar un transporte por %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>First put each power&apos;s troops where they start.</source>
        <translation>Primero coloca las tropas de cada potencia donde empiezan.</translation>
    </message>
    <message>
        <source>Space does the next thing, and F1 gives the rules.</source>
        <translation>Espacio hace lo siguiente, y F1 da las reglas.</translation>
    </message>
    <message>
        <source>Where does it march?</source>
        <translation>¿Adónde marcha?</translation>
    </message>
    <message>
        <source>Share out the hits</source>
        <translation>Repartir los impactos</translation>
    </message>
    <message>
        <source>The campaign</source>
        <translation>La campaña</translation>
    </message>
</context>
<context>
    <name>galloper::MapSheet</name>
    <message>
        <source>Let go on another town.</source>
        <translation>Suelta sobre otra ciudad.</translation>
    </message>
    <message>
        <source>A sea cannot be a capital or a resource.</source>
        <translation>Un mar no puede ser capital ni recurso.</translation>
    </message>
    <message>
        <source>There can be at most %1 powers.</source>
        <translation>Puede haber como mucho %1 potencias.</translation>
    </message>
    <message>
        <source>Town %1</source>
        <translation>Ciudad %1</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Alta mar</translation>
    </message>
</context>
<context>
    <name>galloper::MapView</name>
    <message>
        <source>%1 to win</source>
        <translation>%1 de ganar</translation>
    </message>
    <message>
        <source>Send an empty transport to wait here</source>
        <translation>Enviar un transporte vacío a esperar aquí</translation>
    </message>
    <message>
        <source>Let those sent here sail home</source>
        <translation>Dejar que vuelvan los enviados aquí</translation>
    </message>
    <message>
        <source>On its way to %1. It marches by itself as each go ends.</source>
        <translation>De camino a %1. Marcha por sí solo cada vez que terminas de jugar.</translation>
    </message>
    <message>
        <source>Put the chosen troops here</source>
        <translation>Colocar aquí las tropas elegidas</translation>
    </message>
    <message>
        <source>Add troops here…</source>
        <translation>Añadir tropas aquí…</translation>
    </message>
    <message>
        <source>Send the chosen army here, go by go</source>
        <translation>Enviar aquí el ejército elegido, por etapas</translation>
    </message>
    <message>
        <source>The map is for this player&apos;s eyes alone. Everyone else, look away.</source>
        <translation>El mapa es solo para este jugador. Los demás, no miréis.</translation>
    </message>
    <message>
        <source>The rest stay behind.</source>
        <translation>El resto se queda atrás.</translation>
    </message>
</context>
<context>
    <name>galloper::MusterPage</name>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>A la mesa</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Reglas caseras…</translation>
    </message>
    <message>
        <source>With these generals: %1</source>
        <translation>Con estos generales: %1</translation>
    </message>
    <message>
        <source>From the next turn: %1.</source>
        <translation>Desde el próximo turno: %1.</translation>
    </message>
</context>
<context>
    <name>galloper::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>galloper::OpenGame</name>
    <message>
        <source>%1 was moved or deleted while it was open. Galloper has written it again.</source>
        <translation>%1 se movió o se borró mientras estaba abierto. Galloper lo ha vuelto a escribir.</translation>
    </message>
    <message>
        <source>%1 is now in this Galloper&apos;s format. The old file is beside it, ending in .bak.</source>
        <translation>%1 tiene ahora el formato de este Galloper. El archivo antiguo está al lado, acabado en .bak.</translation>
    </message>
    <message>
        <source>Another program may have changed %1, so Galloper has left it alone. Your game goes on beside it, in %2.</source>
        <translation>Puede que otro programa haya cambiado %1, así que Galloper no lo ha tocado. Tu partida sigue al lado, en %2.</translation>
    </message>
</context>
<context>
    <name>galloper::OpponentRow</name>
    <message>
        <source>As the period suggests</source>
        <translation>Según la época</translation>
    </message>
    <message>
        <source>No set role</source>
        <translation>Sin papel fijo</translation>
    </message>
    <message>
        <source>Its troops start hidden under markers</source>
        <translation>Sus tropas empiezan ocultas</translation>
    </message>
    <message>
        <source>Its strengths are secret</source>
        <translation>Sus fuerzas son secretas</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation>Órdenes del rival</translation>
    </message>
    <message>
        <source>The opponent&apos;s role</source>
        <translation>Papel del rival</translation>
    </message>
    <message>
        <source>They are diced around their listed values, and show only as steady, shaken or broken.</source>
        <translation>Se tiran en torno a los valores de la lista, y solo se ven como firme, tocada o rota.</translation>
    </message>
    <message>
        <source>Ranges, in whole zones</source>
        <translation>Alcances, en zonas enteras</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Infantería</translation>
    </message>
    <message>
        <source>Bows or shot</source>
        <translation>Tiradores</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Artillería</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Alcance: %1</translation>
    </message>
</context>
<context>
    <name>galloper::OrdersEditor</name>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>the weight must be a number from %1 to 100</source>
        <translation>el peso debe ser un número de %1 a 100</translation>
    </message>
    <message>
        <source>it has no order</source>
        <translation>no tiene orden</translation>
    </message>
    <message>
        <source>it can never come up, since other lines take all its cases</source>
        <translation>nunca puede salir, porque otras líneas cubren todos sus casos</translation>
    </message>
    <message>
        <source>The opponent&apos;s orders</source>
        <translation>Órdenes del rival</translation>
    </message>
    <message>
        <source>The tables</source>
        <translation>Las tablas</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Galloper orders (*%1);;All files (*)</source>
        <translation>Órdenes de Galloper (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Guardar para compartir…</translation>
    </message>
    <message>
        <source>Change the plans&apos; odds…</source>
        <translation>Cambiar el peso de los planes…</translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation>%1, mi versión</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Stance</source>
        <translation>Actitud</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Quebrantada</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>La unidad</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>La orden</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>The weight of each plan, by the side&apos;s role</source>
        <translation>El peso de cada plan, según el papel del bando</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>En reserva</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation>«%1» debe ser un número de 0 a %2</translation>
    </message>
    <message>
        <source>The opponent works out its orders from the battlefield. These tables tell it how troops fight in a period, and which plans to favour. A built-in one that you change is kept as a copy of your own.</source>
        <translation>El rival deduce sus órdenes del campo de batalla. Estas tablas le dicen cómo combaten las tropas de una época y qué planes preferir. Una tabla incluida que cambies se guarda como copia tuya.</translation>
    </message>
    <message>
        <source>Ranges, fire and melee…</source>
        <translation>Alcances, fuego y melé…</translation>
    </message>
    <message>
        <source>Orders of your own…</source>
        <translation>Órdenes propias…</translation>
    </message>
    <message>
        <source>Range in zones</source>
        <translation>Alcance en zonas</translation>
    </message>
    <message>
        <source>Fire, %</source>
        <translation>Fuego, %</translation>
    </message>
    <message>
        <source>Melee, %</source>
        <translation>Melé, %</translation>
    </message>
    <message>
        <source>these troops have a line already</source>
        <translation>estas tropas ya tienen una línea</translation>
    </message>
    <message>
        <source>How troops fight, against 100% for ordinary foot</source>
        <translation>Cómo combaten las tropas, frente al 100 % de la infantería corriente</translation>
    </message>
    <message>
        <source>Your own orders: the first lines that fit a unit are diced among</source>
        <translation>Órdenes propias: se tira entre las primeras líneas que encajan</translation>
    </message>
</context>
<context>
    <name>galloper::OwnHands</name>
    <message>
        <source>Hand: %1</source>
        <translation>Mano: %1</translation>
    </message>
    <message>
        <source>Let go to hide the hand.</source>
        <translation>Suelta para ocultar la mano.</translation>
    </message>
    <message>
        <source>Hold to look at the hand</source>
        <translation>Mantén para ver la mano</translation>
    </message>
    <message>
        <source>Hold it down to look.</source>
        <translation>Mantén pulsado para mirar.</translation>
    </message>
</context>
<context>
    <name>galloper::PhaseRow</name>
    <message>
        <source>The phases of a turn</source>
        <translation>Las fases de un turno</translation>
    </message>
    <message>
        <source>The whole turn</source>
        <translation>Todo el turno</translation>
    </message>
    <message>
        <source>Click to change it, or drag it along the row.</source>
        <translation>Haz clic para cambiarla, o arrástrala por la fila.</translation>
    </message>
</context>
<context>
    <name>galloper::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Drop a photo of the miniature here, or click</source>
        <translation>Suelta aquí una foto de la miniatura, o haz clic</translation>
    </message>
    <message>
        <source>Crop…</source>
        <translation>Recortar…</translation>
    </message>
    <message>
        <source>Click to crop or change it</source>
        <translation>Haz clic para recortarla o cambiarla</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Imágenes (%1);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>galloper::PileEditor</name>
    <message>
        <source>Per unit</source>
        <translation>Por unidad</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>The pile</source>
        <translation>El mazo</translation>
    </message>
    <message>
        <source>Drag a card into the pile, or click it</source>
        <translation>Arrastra una carta al mazo, o haz clic en ella</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>Crear una carta…</translation>
    </message>
    <message>
        <source>Change card %1</source>
        <translation>Cambiar la carta %1</translation>
    </message>
    <message>
        <source>Card %1. Click to change it.</source>
        <translation>Carta %1. Haz clic para cambiarla.</translation>
    </message>
    <message>
        <source>By grade</source>
        <translation>Por categoría</translation>
    </message>
    <message>
        <source>One copy fewer of card %1</source>
        <translation>Una copia menos de la carta %1</translation>
    </message>
    <message>
        <source>One copy more of card %1</source>
        <translation>Una copia más de la carta %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with this battle&apos;s forces</source>
        <translation>
            <numerusform>%n carta con las fuerzas de esta batalla</numerusform>
            <numerusform>%n cartas con las fuerzas de esta batalla</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag cards here</source>
        <translation>Arrastra cartas aquí</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Click the card to type a number of copies.</source>
        <translation>Pulsa en la carta para escribir un número de copias.</translation>
    </message>
</context>
<context>
    <name>galloper::PlanCanvas</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Bend %1 of %2</source>
        <translation>Curva %1 de %2</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Entero</translation>
    </message>
</context>
<context>
    <name>galloper::PlanEditor</name>
    <message>
        <source>The battlefield</source>
        <translation>El campo de batalla</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Sortear una mesa</translation>
    </message>
    <message>
        <source>My pieces…</source>
        <translation>Mis piezas…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Zones from left to right</source>
        <translation>Zonas de izquierda a derecha</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Zones from edge to edge</source>
        <translation>Zonas de borde a borde</translation>
    </message>
    <message>
        <source>The moves that foot take to cross a zone, under your rules</source>
        <translation>Los movimientos que tarda la infantería en cruzar una zona, con tus reglas</translation>
    </message>
    <message>
        <source>Show what the opponent sees</source>
        <translation>Mostrar lo que ve el rival</translation>
    </message>
    <message>
        <source>The going in each zone. A red bar is a step that a river bars, and a green arrow is a crossing.</source>
        <translation>El terreno de cada zona. Una barra roja es un paso que corta un río, y una flecha verde es un cruce.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Fair objectives</source>
        <translation>Objetivos justos</translation>
    </message>
    <message>
        <source>A picture beneath…</source>
        <translation>Imagen de fondo…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>%1 Put that right before you keep the table.</source>
        <translation>%1 Corrígelo antes de guardar la mesa.</translation>
    </message>
    <message>
        <source>Moves to a zone</source>
        <translation>Movim. por zona</translation>
    </message>
    <message>
        <source>The zones that horse cross in the time that foot cross one</source>
        <translation>Las zonas que cruza la caballería mientras la infantería cruza una</translation>
    </message>
    <message>
        <source>Horse speed</source>
        <translation>Caballería</translation>
    </message>
</context>
<context>
    <name>galloper::PlanWords</name>
    <message>
        <source>The pieces that you own</source>
        <translation>Las piezas que tienes</translation>
    </message>
    <message>
        <source>A dealt table uses no more than these. A river needs a bridge or a ford.</source>
        <translation>Una mesa sorteada no usa más que estas. Un río necesita un puente o un vado.</translation>
    </message>
    <message>
        <source>Deal me a table</source>
        <translation>Sortear una mesa</translation>
    </message>
    <message>
        <source>What is picked</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Nothing is picked</source>
        <translation>Nada seleccionado</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Earthworks</source>
        <translation>Fortificación</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Pantano</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Vado</translation>
    </message>
    <message>
        <source>A stronger position, with a view over woods and towns.</source>
        <translation>Una posición más fuerte, con vista sobre bosques y pueblos.</translation>
    </message>
    <message>
        <source>Cover that blocks sight. Horse and vehicles are slow and weak there.</source>
        <translation>Cobertura que tapa la vista. Allí la caballería y los vehículos son lentos y débiles.</translation>
    </message>
    <message>
        <source>Cover that does not block sight.</source>
        <translation>Cobertura que no tapa la vista.</translation>
    </message>
    <message>
        <source>Slow, and closed to guns.</source>
        <translation>Lento, y vedado a los cañones.</translation>
    </message>
    <message>
        <source>Closed to all but ships.</source>
        <translation>Solo para barcos.</translation>
    </message>
    <message>
        <source>Troops cross only by a bridge or ford, but can shoot across.</source>
        <translation>Las tropas solo cruzan por un puente o un vado, pero pueden disparar a la otra orilla.</translation>
    </message>
    <message>
        <source>Troops are faster along it.</source>
        <translation>Por él las tropas van más rápido.</translation>
    </message>
    <message>
        <source>It opens the nearest straight step across its river.</source>
        <translation>Abre el paso recto más cercano sobre su río.</translation>
    </message>
    <message>
        <source>ships only</source>
        <translation>solo barcos</translation>
    </message>
    <message>
        <source>high ground</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>cover</source>
        <translation>cobertura</translation>
    </message>
    <message>
        <source>blocks sight</source>
        <translation>tapa la vista</translation>
    </message>
    <message>
        <source>slow, no guns</source>
        <translation>lento, sin cañones</translation>
    </message>
    <message>
        <source>road</source>
        <translation>camino</translation>
    </message>
    <message>
        <source>Near set-up</source>
        <translation>Inicio cerca</translation>
    </message>
    <message>
        <source>Far set-up</source>
        <translation>Inicio lejos</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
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
        <translation>Objetivo %1</translation>
    </message>
    <message>
        <source>The near side has nowhere to set up.</source>
        <translation>El bando cercano no tiene dónde desplegar.</translation>
    </message>
    <message>
        <source>The far side has nowhere to set up.</source>
        <translation>El bando lejano no tiene dónde desplegar.</translation>
    </message>
    <message>
        <source>“%1” is in a lake.</source>
        <translation>«%1» está en un lago.</translation>
    </message>
    <message>
        <source>The near side cannot reach “%1”.</source>
        <translation>El bando cercano no puede llegar a «%1».</translation>
    </message>
    <message>
        <source>The far side cannot reach “%1”.</source>
        <translation>El bando lejano no puede llegar a «%1».</translation>
    </message>
    <message>
        <source>This bridge is on no river.</source>
        <translation>Este puente no está sobre ningún río.</translation>
    </message>
    <message>
        <source>This ford is on no river.</source>
        <translation>Este vado no está sobre ningún río.</translation>
    </message>
    <message>
        <source>That side sets up here, and not along its edge.</source>
        <translation>Ese bando despliega aquí, y no a lo largo de su borde.</translation>
    </message>
    <message>
        <source>Click on the table, drag out its size, or press Enter.</source>
        <translation>Haz clic en la mesa, arrastra para darle tamaño o pulsa Intro.</translation>
    </message>
    <message>
        <source>Draw it in one stroke, or press Enter.</source>
        <translation>Dibújalo de un trazo, o pulsa Intro.</translation>
    </message>
    <message>
        <source>Click on the table, or press Enter.</source>
        <translation>Haz clic en la mesa, o pulsa Intro.</translation>
    </message>
    <message>
        <source>Drag it or its handles. The arrow keys move it, and with Shift they stretch it.</source>
        <translation>Arrastra la pieza o sus tiradores. Las flechas la mueven, y con Mayús la estiran.</translation>
    </message>
    <message>
        <source>Drag it or its bends. Space picks a bend for the arrow keys, and + adds one.</source>
        <translation>Arrastra la pieza o sus curvas. Espacio elige una curva para las flechas, y + añade otra.</translation>
    </message>
    <message>
        <source>Drag it, or move it with the arrow keys.</source>
        <translation>Arrástralo, o muévelo con las flechas.</translation>
    </message>
    <message>
        <source>Page Down picks an objective, and the arrow keys move it.</source>
        <translation>Av Pág elige un objetivo, y las flechas lo mueven.</translation>
    </message>
    <message>
        <source>Drag a piece onto the table. Click one that is there, or press Page Down, to change or name it.</source>
        <translation>Arrastra una pieza a la mesa. Haz clic en una que ya esté, o pulsa Av Pág, para cambiarla o darle nombre.</translation>
    </message>
</context>
<context>
    <name>galloper::PowersBox</name>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Computer, strong</source>
        <translation>Ordenador, fuerte</translation>
    </message>
    <message>
        <source>Computer, cautious</source>
        <translation>Ordenador, prudente</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Lo lleva</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Aliado</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Barcos</translation>
    </message>
    <message>
        <source>The usual forces…</source>
        <translation>Las fuerzas habituales…</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Verde azulado</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliva</translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation>Lucha solo</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
    <message>
        <source>The usual forces</source>
        <translation>Las fuerzas habituales</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Escribir una lista…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Importar una lista de ejército</translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation>Un ejército de ejemplo</translation>
    </message>
    <message>
        <source>A power needs some foot or horse, and can have at most %1 of each arm.</source>
        <translation>Una potencia necesita infantería o caballería, y puede tener como mucho %1 de cada arma.</translation>
    </message>
    <message>
        <source>The ships in that list are left out: a campaign&apos;s ships only carry armies.</source>
        <translation>Los barcos de esa lista quedan fuera: en una campaña solo llevan ejércitos.</translation>
    </message>
    <message numerus="yes">
        <source>Its own: %n stand(s)…</source>
        <translation>
            <numerusform>Propias: %n peana…</numerusform>
            <numerusform>Propias: %n peanas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Others may join it</source>
        <translation>Abierta a aliados</translation>
    </message>
    <message>
        <source>A match for %1</source>
        <translation>El equivalente de %1</translation>
    </message>
</context>
<context>
    <name>galloper::Readout</name>
    <message numerus="yes">
        <source>%n activation(s)</source>
        <translation>
            <numerusform>%n activación</numerusform>
            <numerusform>%n activaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Próx. carta</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Este turno</translation>
    </message>
    <message>
        <source>Find a unit (Ctrl+F)</source>
        <translation>Buscar unidad (Ctrl+F)</translation>
    </message>
    <message>
        <source>Find a unit of %1</source>
        <translation>Buscar una unidad de %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Boxes: left, centre or right</source>
        <translation>Casillas: izquierda, centro o derecha</translation>
    </message>
    <message>
        <source>Ring: within the command radius</source>
        <translation>Anillo: dentro del radio de mando</translation>
    </message>
    <message>
        <source>Flag: with a general</source>
        <translation>Bandera: con un general</translation>
    </message>
    <message>
        <source>Next die</source>
        <translation>Próximo dado</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Las instrucciones</translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation>Haz clic para ver las instrucciones</translation>
    </message>
</context>
<context>
    <name>galloper::ReportPage</name>
    <message>
        <source>A note for the report</source>
        <translation>Una nota para el informe</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>¿Qué ha pasado?</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Guardar la nota</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>La foto</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>La nota</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de foto</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Antes de la batalla</translation>
    </message>
    <message>
        <source>Before the first</source>
        <translation>Antes de la primera</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>En el turno</translation>
    </message>
    <message>
        <source>Beside card</source>
        <translation>Junto a la carta</translation>
    </message>
    <message>
        <source>Remove it from the battle</source>
        <translation>Quitarla de la batalla</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>Con tus palabras</translation>
    </message>
    <message>
        <source>Empty it to remove the sentence.</source>
        <translation>Déjalo vacío para quitar la frase.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminar la batalla</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>Victory to %1</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>It is not over after all</source>
        <translation>Aún no ha terminado</translation>
    </message>
    <message>
        <source>In a sentence</source>
        <translation>En una frase</translation>
    </message>
    <message>
        <source>Record the result</source>
        <translation>Anotar el resultado</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) joined the card that is showing.</source>
        <translation>
            <numerusform>%n foto añadida a la carta que está a la vista.</numerusform>
            <numerusform>%n fotos añadidas a la carta que está a la vista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s) placed by the time of taking.</source>
        <translation>
            <numerusform>%n foto colocada según la hora en que se tomó.</numerusform>
            <numerusform>%n fotos colocadas según la hora en que se tomaron.</numerusform>
        </translation>
    </message>
    <message>
        <source>With backs, for duplex</source>
        <translation>Con dorsos, a doble cara</translation>
    </message>
    <message>
        <source>The pages</source>
        <translation>Las páginas</translation>
    </message>
    <message>
        <source>The battle report</source>
        <translation>El informe de batalla</translation>
    </message>
    <message>
        <source>A write-up of the deck</source>
        <translation>Descripción de la baraja</translation>
    </message>
    <message>
        <source>Cards to cut out</source>
        <translation>Cartas para recortar</translation>
    </message>
    <message>
        <source>Sticks, counters, army cards</source>
        <translation>Palitos, fichas, cartas de ejército</translation>
    </message>
    <message>
        <source>Roster sheets</source>
        <translation>Listas de unidades</translation>
    </message>
    <message>
        <source>The rules on one page</source>
        <translation>Las reglas en una página</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>Poker size, 63 × 88 mm</source>
        <translation>Póquer, 63 × 88 mm</translation>
    </message>
    <message>
        <source>Small, 45 × 63 mm</source>
        <translation>Pequeñas, 45 × 63 mm</translation>
    </message>
    <message>
        <source>Chits, 24 × 24 mm</source>
        <translation>Fichas, 24 × 24 mm</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Tamaño de carta</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Restore Galloper&apos;s sentences</source>
        <translation>Restaurar las frases de Galloper</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Añadir nota…</translation>
    </message>
    <message>
        <source>Add photos…</source>
        <translation>Añadir fotos…</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminar la batalla…</translation>
    </message>
    <message>
        <source>Step back through it</source>
        <translation>Repasar paso a paso</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>One HTML file…</source>
        <translation>Un archivo HTML…</translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation>Markdown…</translation>
    </message>
    <message>
        <source>The step log, as CSV…</source>
        <translation>Registro de pasos, en CSV…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>print at 100%, and flip on the long edge</source>
        <translation>imprime al 100% y voltea por el borde largo</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Save them as a PDF, and print that.</source>
        <translation>La impresora no ha aceptado las páginas. Guárdalas como PDF e imprímelo.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Where shall the folder of pictures go?</source>
        <translation>¿Dónde quieres la carpeta de imágenes?</translation>
    </message>
    <message>
        <source>%1 pictures</source>
        <translation>Imágenes de %1</translation>
    </message>
    <message>
        <source>Enter starts a new line, and Ctrl+Enter keeps the note.</source>
        <translation>Intro empieza otra línea, y Ctrl+Intro guarda la nota.</translation>
    </message>
    <message>
        <source>Change the result…</source>
        <translation>Cambiar el resultado…</translation>
    </message>
    <message>
        <source>With the cards of absent units</source>
        <translation>Con las unidades ausentes</translation>
    </message>
    <message>
        <source>Units that have been lost, or have yet to arrive.</source>
        <translation>Las unidades perdidas, o que aún no han llegado.</translation>
    </message>
    <message>
        <source>A one-page summary</source>
        <translation>Un resumen de una página</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>El relato</translation>
    </message>
    <message>
        <source>The story and its appendix</source>
        <translation>El relato y su apéndice</translation>
    </message>
    <message>
        <source>To change a sentence, note or photo, click it, or reach it with the arrow keys and press Enter.</source>
        <translation>Para cambiar una frase, nota o foto, haz clic en ella, o llega con las flechas y pulsa Intro.</translation>
    </message>
    <message>
        <source>Set the scene…</source>
        <translation>Describir la situación…</translation>
    </message>
    <message>
        <source>One picture, for a forum or a chat…</source>
        <translation>Una imagen, para un foro o un chat…</translation>
    </message>
    <message>
        <source>Copy to post…</source>
        <translation>Copiar para publicar…</translation>
    </message>
    <message>
        <source>For a forum, as BBCode…</source>
        <translation>Para un foro, en BBCode…</translation>
    </message>
    <message>
        <source>The whole series of battles</source>
        <translation>Toda la serie de batallas</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is %1.</source>
        <translation>No se imprimió nada: la última página es la %1.</translation>
    </message>
    <message>
        <source>Copied. Paste it into your post, then upload the numbered pictures from %1.</source>
        <translation>Copiado. Pégalo en tu mensaje y sube luego las imágenes numeradas de %1.</translation>
    </message>
    <message>
        <source>Copied. Paste it into your post.</source>
        <translation>Copiado. Pégalo en tu mensaje.</translation>
    </message>
    <message>
        <source>The war diary</source>
        <translation>El diario de guerra</translation>
    </message>
    <message>
        <source>A map for each player</source>
        <translation>Un mapa para cada jugador</translation>
    </message>
    <message>
        <source>What to print of the campaign</source>
        <translation>Qué imprimir de la campaña</translation>
    </message>
    <message>
        <source>For a blog, as HTML</source>
        <translation>Para un blog, en HTML</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Las instrucciones</translation>
    </message>
</context>
<context>
    <name>galloper::Reserve</name>
    <message>
        <source>+ New general</source>
        <translation>+ Nuevo general</translation>
    </message>
    <message>
        <source>Spare generals: make one, then drag him to a side</source>
        <translation>Generales disponibles: crea uno y arrástralo a un bando</translation>
    </message>
    <message>
        <source>Spare generals: drag one to a side or a command. Double-click any general to change him.</source>
        <translation>Generales disponibles: arrastra uno a un bando o a un mando. Doble clic en un general para cambiarlo.</translation>
    </message>
</context>
<context>
    <name>galloper::RoomDisplay</name>
    <message>
        <source>For the room</source>
        <translation>Para la sala</translation>
    </message>
</context>
<context>
    <name>galloper::Roster</name>
    <message>
        <source>In turn</source>
        <translation>En el turno</translation>
    </message>
    <message>
        <source>Strength points, of %1 left</source>
        <translation>Puntos de fuerza (tiene %1)</translation>
    </message>
    <message>
        <source>The whole unit was lost</source>
        <translation>Se perdió toda la unidad</translation>
    </message>
    <message>
        <source>The cards turned since then stand.</source>
        <translation>Las cartas volteadas desde entonces se mantienen.</translation>
    </message>
    <message>
        <source>Record it</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>An order</source>
        <translation>Una orden</translation>
    </message>
    <message>
        <source>Advance to the bridge</source>
        <translation>Avanzar hasta el puente</translation>
    </message>
    <message>
        <source>It takes effect when the unit is next activated.</source>
        <translation>Surte efecto en la siguiente activación de la unidad.</translation>
    </message>
    <message>
        <source>Giving it uses an activation, and ticks the unit off.</source>
        <translation>Darla gasta una activación y marca la unidad.</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Dar la orden</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>luego: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Nobody: he carries on</source>
        <translation>Nadie: sigue al mando</translation>
    </message>
    <message>
        <source>A deputy</source>
        <translation>Un segundo</translation>
    </message>
    <message>
        <source>%1, from the reserve</source>
        <translation>%1, de la reserva</translation>
    </message>
    <message>
        <source>Nobody: the post stays empty</source>
        <translation>Nadie: el puesto queda vacante</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>Una baja</translation>
    </message>
    <message>
        <source>A state of your own</source>
        <translation>Un estado propio</translation>
    </message>
    <message>
        <source>In square</source>
        <translation>en cuadro</translation>
    </message>
    <message>
        <source>It is cleared at the turn&apos;s end</source>
        <translation>Se quita al final del turno</translation>
    </message>
    <message>
        <source>Mark the unit</source>
        <translation>Marcar la unidad</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Herido</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Muerto</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturado</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Huido</translation>
    </message>
    <message>
        <source>Well again</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>What has befallen him?</source>
        <translation>¿Qué le ha ocurrido?</translation>
    </message>
    <message>
        <source>Who takes over?</source>
        <translation>¿Quién lo releva?</translation>
    </message>
    <message>
        <source>The deputy&apos;s name</source>
        <translation>Nombre del segundo</translation>
    </message>
    <message>
        <source>Deputy of %1</source>
        <translation>Segundo de %1</translation>
    </message>
    <message>
        <source>leaves %1 without a general</source>
        <translation>deja a %1 sin general</translation>
    </message>
    <message>
        <source>Units of %1</source>
        <translation>Unidades: %1</translation>
    </message>
    <message>
        <source>beyond the radius</source>
        <translation>fuera del radio</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Strength points</source>
        <translation>Puntos de fuerza</translation>
    </message>
</context>
<context>
    <name>galloper::RosterModel</name>
    <message>
        <source>strength %1</source>
        <translation>fuerza %1</translation>
    </message>
    <message>
        <source>Click to bring it on now</source>
        <translation>Haz clic para que entre ya</translation>
    </message>
    <message>
        <source>Click its name to tick it off, a dot for a loss, or its symbol for states and more.</source>
        <translation>Haz clic en su nombre para marcarla, en un punto para una baja, o en su símbolo para estados y más.</translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation>Marcador %1</translation>
    </message>
    <message>
        <source>It may hide troops, or nothing. Reveal it when your troops can see it.</source>
        <translation>Puede ocultar tropas, o nada. Revélalo cuando tus tropas puedan verlo.</translation>
    </message>
    <message>
        <source>They will deploy under markers.</source>
        <translation>Se desplegarán bajo marcadores.</translation>
    </message>
</context>
<context>
    <name>galloper::RulePicker</name>
    <message>
        <source>Rule set</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (con cambios)</translation>
    </message>
</context>
<context>
    <name>galloper::RuleShelf</name>
    <message>
        <source>Rule set</source>
        <translation>Reglamento</translation>
    </message>
</context>
<context>
    <name>galloper::RulesBox</name>
    <message>
        <source>By rated generals</source>
        <translation>Por valoración del general</translation>
    </message>
    <message>
        <source>By groups</source>
        <translation>Por grupos</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activación</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Towns to win, of %1</source>
        <translation>Ciudades para ganar, de %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>Niebla de guerra</translation>
    </message>
    <message>
        <source>A power sees only what is near its troops and towns.</source>
        <translation>Una potencia solo ve lo que está cerca de sus tropas y ciudades.</translation>
    </message>
    <message>
        <source>A loser falls back to a friendly town, and not to its capital.</source>
        <translation>El perdedor se repliega a una ciudad amiga, y no a su capital.</translation>
    </message>
    <message>
        <source>Every other number…</source>
        <translation>Los demás valores…</translation>
    </message>
    <message>
        <source>Infantry stands&apos; figures</source>
        <translation>Figuras por peana de infantería</translation>
    </message>
    <message>
        <source>Cavalry stands&apos; figures</source>
        <translation>Figuras por peana de caballería</translation>
    </message>
    <message>
        <source>Generals&apos; ratings</source>
        <translation>Valoraciones de los generales</translation>
    </message>
    <message>
        <source>Empty transports are ready at any coast</source>
        <translation>Los transportes vacíos están listos en cualquier costa</translation>
    </message>
    <message>
        <source>Every other number</source>
        <translation>Todos los demás números</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usar estos</translation>
    </message>
    <message>
        <source>%1: give at most %2 numbers, each from 1 to %3.</source>
        <translation>%1: indica como máximo %2 números, cada uno de 1 a %3.</translation>
    </message>
</context>
<context>
    <name>galloper::SavedGameModel</name>
    <message>
        <source>A campaign</source>
        <translation>Una campaña</translation>
    </message>
    <message>
        <source>Ended in turn %1</source>
        <translation>Terminó en el turno %1</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>No se puede abrir</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n linked battle(s)</source>
        <translation>
            <numerusform>%1: %n batalla enlazada</numerusform>
            <numerusform>%1: %n batallas enlazadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to hide.</source>
        <translation>Preparadas, pero sin empezar: %1. Haz clic para ocultarlas.</translation>
    </message>
    <message>
        <source>Set up, but not begun: %1. Click to show.</source>
        <translation>Preparadas, pero sin empezar: %1. Haz clic para verlas.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>One of %1 copies</source>
        <translation>Una de %1 copias</translation>
    </message>
    <message>
        <source>The copy that has gone furthest</source>
        <translation>La copia más avanzada</translation>
    </message>
    <message>
        <source>Another copy has gone further</source>
        <translation>Otra copia va más avanzada</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioBar</name>
    <message>
        <source>End the battle…</source>
        <translation>Terminar la batalla…</translation>
    </message>
    <message>
        <source>The briefing</source>
        <translation>Las instrucciones</translation>
    </message>
    <message>
        <source>Click for the briefing</source>
        <translation>Haz clic para ver las instrucciones</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioEditor</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3</source>
        <translation>&quot;%1&quot; no es un número de %2 a %3</translation>
    </message>
    <message>
        <source>My scenario</source>
        <translation>Mi escenario</translation>
    </message>
    <message>
        <source>The near side</source>
        <translation>El bando cercano</translation>
    </message>
    <message>
        <source>The far side</source>
        <translation>El bando lejano</translation>
    </message>
    <message>
        <source>A scenario</source>
        <translation>Un escenario</translation>
    </message>
    <message>
        <source>At the bottom of the picture</source>
        <translation>Abajo en la imagen</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>An army that is exhausted loses</source>
        <translation>Un ejército agotado pierde</translation>
    </message>
    <message>
        <source>Its title</source>
        <translation>Su título</translation>
    </message>
    <message>
        <source>The briefing, for everyone</source>
        <translation>Las instrucciones, para todos</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Objectives…</source>
        <translation>Objetivos…</translation>
    </message>
    <message>
        <source>Under any rules</source>
        <translation>Con cualquier reglamento</translation>
    </message>
    <message>
        <source>Its rules</source>
        <translation>Sus reglas</translation>
    </message>
    <message>
        <source>Its role</source>
        <translation>Su papel</translation>
    </message>
    <message>
        <source>The side&apos;s name</source>
        <translation>El nombre del bando</translation>
    </message>
    <message>
        <source>Its secret briefing</source>
        <translation>Sus instrucciones secretas</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Points that win at once</source>
        <translation>Puntos que ganan en el acto</translation>
    </message>
    <message>
        <source>Reinforcements…</source>
        <translation>Refuerzos…</translation>
    </message>
    <message>
        <source>Any army…</source>
        <translation>Cualquier ejército…</translation>
    </message>
    <message>
        <source>Any army</source>
        <translation>Cualquier ejército</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Al empezar lo tiene</translation>
    </message>
    <message>
        <source>% from the left</source>
        <translation>% desde la izquierda</translation>
    </message>
    <message>
        <source>% from the top</source>
        <translation>% desde arriba</translation>
    </message>
    <message>
        <source>Where the player likes</source>
        <translation>Donde quiera el jugador</translation>
    </message>
    <message>
        <source>At the start of a turn</source>
        <translation>Al empezar un turno</translation>
    </message>
    <message>
        <source>On a joker</source>
        <translation>Con un comodín</translation>
    </message>
    <message>
        <source>On a chance card</source>
        <translation>Con una carta de azar</translation>
    </message>
    <message>
        <source>On a D6, as each turn ends</source>
        <translation>Con un D6, al final de cada turno</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Refuerzos</translation>
    </message>
    <message>
        <source>They come</source>
        <translation>Llegan</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Set-up then proposes a last turn that gives a unit about so many moves under the chosen rules.</source>
        <translation>Al preparar la batalla se propone un último turno que da a cada unidad más o menos esos movimientos con las reglas elegidas.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin fijar</translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation>Editar el campo de batalla…</translation>
    </message>
    <message>
        <source>At an arrow on the battlefield</source>
        <translation>En una flecha del campo de batalla</translation>
    </message>
    <message>
        <source>Commands, with ; between</source>
        <translation>Mandos, separados por ;</translation>
    </message>
    <message>
        <source>Or % of the units</source>
        <translation>O % de las unidades</translation>
    </message>
    <message>
        <source>Which turn, joker or roll</source>
        <translation>Qué turno, comodín o tirada</translation>
    </message>
    <message>
        <source>Where (several are diced for)</source>
        <translation>Dónde (entre varios, a dados)</translation>
    </message>
    <message>
        <source>Moves that each unit should get, under any rules</source>
        <translation>Movimientos por unidad, con cualquier reglamento</translation>
    </message>
    <message>
        <source>Extra turns at most, diced in secret</source>
        <translation>Máximo de turnos extra, tirados en secreto</translation>
    </message>
</context>
<context>
    <name>galloper::ScenarioRow</name>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Who has which part</source>
        <translation>Quién tiene cada papel</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>A scenario, your part in it, and an enemy from your saved armies for Galloper to command</source>
        <translation>Un escenario, tu papel en él y un enemigo de tus ejércitos guardados, al mando de Galloper</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Los tuyos…</translation>
    </message>
    <message>
        <source>None: just a battle</source>
        <translation>Ninguno: solo una batalla</translation>
    </message>
    <message>
        <source>Make a new scenario…</source>
        <translation>Crear un escenario…</translation>
    </message>
    <message>
        <source>Change this one…</source>
        <translation>Cambiar este…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Galloper scenarios (*%1);;All files (*)</source>
        <translation>Escenarios de Galloper (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save as a file to share…</source>
        <translation>Guardar para compartir…</translation>
    </message>
    <message>
        <source>%1, my own</source>
        <translation>%1, mi versión</translation>
    </message>
</context>
<context>
    <name>galloper::ScoreBoard</name>
    <message numerus="yes">
        <source>%n town(s)</source>
        <translation>
            <numerusform>%n ciudad</numerusform>
            <numerusform>%n ciudades</numerusform>
        </translation>
    </message>
    <message>
        <source>conceded</source>
        <translation>rendición</translation>
    </message>
    <message>
        <source>in the fog</source>
        <translation>en la niebla</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>%1 to come</source>
        <translation>%1 por llegar</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) free</source>
        <translation>
            <numerusform>%n barco libre</numerusform>
            <numerusform>%n barcos libres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::SecretBox</name>
    <message>
        <source>Play %1&apos;s blunder</source>
        <translation>Jugar la pifia de %1</translation>
    </message>
    <message>
        <source>On the command that is being activated</source>
        <translation>Sobre el mando que se activa</translation>
    </message>
    <message>
        <source>It is within %1&quot; of %2, and so immune</source>
        <translation>Está a %1&quot; o menos de %2, así que es inmune</translation>
    </message>
    <message>
        <source>It must</source>
        <translation>Debe</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>sin tirada</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Mostrar la carta</translation>
    </message>
    <message>
        <source>%1: a blunder</source>
        <translation>%1: una pifia</translation>
    </message>
    <message>
        <source>The card says what it must do: a King attack, a Queen hold, a Jack retreat.</source>
        <translation>La carta dice qué debe hacer: rey, atacar; reina, quedarse; jota, retirarse.</translation>
    </message>
    <message>
        <source>There is no need to look until you would like to play it.</source>
        <translation>No hace falta mirarla hasta que quieras jugarla.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Los demás, que no miren.</translation>
    </message>
    <message>
        <source>Hold to look at your card</source>
        <translation>Mantén para ver tu carta</translation>
    </message>
</context>
<context>
    <name>galloper::SequelForm</name>
    <message>
        <source>The next battle, with the survivors</source>
        <translation>La siguiente batalla, con los supervivientes</translation>
    </message>
    <message>
        <source>Lost strength points that come back</source>
        <translation>Puntos de fuerza perdidos que vuelven</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Honour</source>
        <translation>Honor</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdida</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>sacó %1</translation>
    </message>
    <message>
        <source>Destroyed units come back too</source>
        <translation>También vuelven las unidades destruidas</translation>
    </message>
    <message>
        <source>Change whatever you like. A unit with a strength of 0 is gone. An honour is this battle&apos;s name, which the unit carries from now on.</source>
        <translation>Cambia lo que quieras. Una unidad con fuerza 0 desaparece. Un honor es el nombre de esta batalla, que la unidad llevará en adelante.</translation>
    </message>
    <message>
        <source>Ended with</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <source>%1 (%2) is back at his post after all</source>
        <translation>%1 (%2) vuelve a su puesto después de todo</translation>
    </message>
    <message>
        <source>Set up the next battle</source>
        <translation>Preparar la siguiente batalla</translation>
    </message>
</context>
<context>
    <name>galloper::SettingsPanel</name>
    <message>
        <source>Ferocity table…</source>
        <translation>Tabla de ferocidad…</translation>
    </message>
    <message>
        <source>A countdown by event sticks</source>
        <translation>Cuenta atrás con palitos de evento</translation>
    </message>
    <message>
        <source>Edit the events…</source>
        <translation>Editar los eventos…</translation>
    </message>
    <message>
        <source>A chance deck</source>
        <translation>Baraja de azar</translation>
    </message>
    <message>
        <source>Its events</source>
        <translation>Sus eventos</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Los tuyos</translation>
    </message>
    <message>
        <source>Blank cards</source>
        <translation>Cartas en blanco</translation>
    </message>
    <message>
        <source>A card is drawn</source>
        <translation>Se roba una carta</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>Cada turno</translation>
    </message>
    <message>
        <source>On the Queen of Spades</source>
        <translation>Con la reina de picas</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Reshuffle it after every draw</source>
        <translation>Barajarla tras cada robo</translation>
    </message>
    <message>
        <source>Blunders, from a secret card</source>
        <translation>Pifias, con una carta secreta</translation>
    </message>
    <message>
        <source>Solo: Galloper holds and plays the cards</source>
        <translation>Solitario: Galloper guarda y juega las cartas</translation>
    </message>
    <message>
        <source>Live cards</source>
        <translation>Cartas válidas</translation>
    </message>
    <message>
        <source>Aces</source>
        <translation>Ases</translation>
    </message>
    <message>
        <source>Court cards</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Cards that a side may hold</source>
        <translation>Cartas que puede guardar un bando</translation>
    </message>
    <message>
        <source>Reshuffle the pack every turn</source>
        <translation>Mezclar la baraja cada turno</translation>
    </message>
    <message>
        <source>Immune within, in inches</source>
        <translation>Radio de inmunidad, en pulgadas</translation>
    </message>
    <message>
        <source>A forced attack needs</source>
        <translation>Un ataque forzado requiere</translation>
    </message>
    <message>
        <source>A forced retreat needs</source>
        <translation>Una retirada forzada requiere</translation>
    </message>
    <message>
        <source>Grades of general</source>
        <translation>Categorías de general</translation>
    </message>
    <message>
        <source>Turn the top card</source>
        <translation>Voltear la carta superior</translation>
    </message>
    <message>
        <source>Roll, draw a few, and play one</source>
        <translation>Tirar, robar varias y jugar una</translation>
    </message>
    <message>
        <source>Deal a hand, then roll for the rest</source>
        <translation>Repartir una mano y tirar por el resto</translation>
    </message>
    <message>
        <source>Pay for actions from a hidden hand</source>
        <translation>Pagar acciones con una mano oculta</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>One, shared</source>
        <translation>Uno, común</translation>
    </message>
    <message>
        <source>One for each side</source>
        <translation>Uno por bando</translation>
    </message>
    <message>
        <source>One for each general</source>
        <translation>Uno por general</translation>
    </message>
    <message>
        <source>Until a joker, or the last card</source>
        <translation>Hasta un comodín o la última carta</translation>
    </message>
    <message>
        <source>One go for each side</source>
        <translation>Una fase por bando</translation>
    </message>
    <message>
        <source>Sides take it in turns to draw</source>
        <translation>Los bandos se alternan al robar</translation>
    </message>
    <message>
        <source>Roll off for the first go</source>
        <translation>Tirar para ver quién empieza</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Caras del dado</translation>
    </message>
    <message>
        <source>Its commander&apos;s</source>
        <translation>El del comandante</translation>
    </message>
    <message>
        <source>%1&apos;s command level</source>
        <translation>Nivel de mando de %1</translation>
    </message>
    <message>
        <source>Share of the cards dealt, per cent</source>
        <translation>Porcentaje de cartas repartidas</translation>
    </message>
    <message>
        <source>Cards in a hand at the start</source>
        <translation>Cartas en mano al empezar</translation>
    </message>
    <message>
        <source>Cards in a hand at most</source>
        <translation>Máximo de cartas en mano</translation>
    </message>
    <message>
        <source>Cards drawn after an event</source>
        <translation>Cartas robadas tras un evento</translation>
    </message>
    <message>
        <source>A joker reshuffles only its own pile</source>
        <translation>Un comodín solo baraja su propio mazo</translation>
    </message>
    <message>
        <source>Jokers or stop cards needed to end the turn</source>
        <translation>Comodines o cartas de alto para acabar el turno</translation>
    </message>
    <message>
        <source>Taming runs</source>
        <translation>Moderar las rachas</translation>
    </message>
    <message>
        <source>Cap a run at so many cards</source>
        <translation>Limitar las cartas de una racha</translation>
    </message>
    <message>
        <source>Diminish each card of a run, to a floor</source>
        <translation>Menguar cada carta de una racha, hasta un mínimo</translation>
    </message>
    <message>
        <source>Mark at</source>
        <translation>Señalar con</translation>
    </message>
    <message>
        <source>announce at</source>
        <translation>anunciar con</translation>
    </message>
    <message>
        <source>Runs are measured in</source>
        <translation>Las rachas se miden en</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>cartas</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>activaciones</translation>
    </message>
    <message>
        <source>The command roll</source>
        <translation>La tirada de mando</translation>
    </message>
    <message>
        <source>Each card needs a roll against the general&apos;s target</source>
        <translation>Cada carta exige tirar contra el objetivo del general</translation>
    </message>
    <message>
        <source>The unit&apos;s own general rolls</source>
        <translation>Tira el general de la propia unidad</translation>
    </message>
    <message>
        <source>A unit may act again, at a harder target</source>
        <translation>Una unidad puede repetir, con un objetivo mayor</translation>
    </message>
    <message>
        <source>Activations a turn at most</source>
        <translation>Máximo de activaciones por turno</translation>
    </message>
    <message>
        <source>Added to the target each time</source>
        <translation>Aumento del objetivo cada vez</translation>
    </message>
    <message>
        <source>A card is wasted once every unit has acted</source>
        <translation>La carta se pierde si ya actuaron todas las unidades</translation>
    </message>
    <message>
        <source>Tactic cards: King, Queen and Jack</source>
        <translation>Cartas tácticas: rey, reina y jota</translation>
    </message>
    <message>
        <source>Tokens a side, each pulling an undrawn card</source>
        <translation>Fichas por bando, para sacar cartas sin robar</translation>
    </message>
    <message>
        <source>A unit with a general needs no card or roll</source>
        <translation>Una unidad con un general no necesita carta ni tirada</translation>
    </message>
    <message>
        <source>Only units beyond the command radius roll</source>
        <translation>Solo tiran las unidades fuera del radio de mando</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Standing orders</source>
        <translation>Órdenes permanentes</translation>
    </message>
    <message>
        <source>Delayed orders</source>
        <translation>Órdenes diferidas</translation>
    </message>
    <message>
        <source>Sides at most</source>
        <translation>Máximo de bandos</translation>
    </message>
    <message>
        <source>A lost unit&apos;s card leaves the pile at once</source>
        <translation>La carta de una unidad perdida sale del mazo en el acto</translation>
    </message>
    <message>
        <source>Flag a unit that is idle for so many turns</source>
        <translation>Señalar una unidad inactiva tras estos turnos</translation>
    </message>
    <message>
        <source>A side is exhausted on losing</source>
        <translation>Un bando se agota al perder</translation>
    </message>
    <message>
        <source>Of its strength</source>
        <translation>De su fuerza</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>For the gallery</source>
        <translation>Para la galería</translation>
    </message>
    <message>
        <source>Designer</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>How it plays; left empty, Galloper says</source>
        <translation>Cómo se juega; si lo dejas vacío, lo explica Galloper</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Stars
from</source>
        <translation>Estrellas
de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Added
to cards</source>
        <translation>Suma a
cartas</translation>
    </message>
    <message>
        <source>Low
copies</source>
        <translation>Copias
bajas</translation>
    </message>
    <message>
        <source>High
copies</source>
        <translation>Copias
altas</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>The designer&apos;s scales</source>
        <translation>Las escalas del autor</translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation>Con estas reglas, todos los generales son iguales.</translation>
    </message>
    <message>
        <source>+ Add a grade</source>
        <translation>+ Añadir categoría</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Categoría %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Roba</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>+ Add an action</source>
        <translation>+ Añadir acción</translation>
    </message>
    <message>
        <source>New action</source>
        <translation>Nueva acción</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Each joker</source>
        <translation>Cada comodín</translation>
    </message>
    <message>
        <source>A die a turn</source>
        <translation>Un dado por turno</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>Anochecer</translation>
    </message>
    <message>
        <source>Counter %1</source>
        <translation>Contador %1</translation>
    </message>
    <message>
        <source>Bonus cards are shared out among the generals&apos; piles</source>
        <translation>Repartir las bonificaciones entre los mazos de los generales</translation>
    </message>
    <message>
        <source>It has a last turn</source>
        <translation>Tiene un último turno</translation>
    </message>
    <message>
        <source>States that a unit can be in</source>
        <translation>Estados posibles de una unidad</translation>
    </message>
    <message>
        <source>It moves</source>
        <translation>Avanza</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>D</source>
        <comment>as in D6</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>It is cleared</source>
        <translation>Se quita</translation>
    </message>
    <message>
        <source>Cleared by hand</source>
        <translation>Se quita a mano</translation>
    </message>
    <message>
        <source>Cleared at the turn&apos;s end</source>
        <translation>Se quita al final del turno</translation>
    </message>
    <message>
        <source>+ Add a state, such as disordered</source>
        <translation>+ Añadir un estado, como en desorden</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>Each command has its own pile and hand</source>
        <translation>Cada mando tiene su mazo y su mano</translation>
    </message>
    <message>
        <source>A roll so far under the level draws a third card</source>
        <translation>Tanto por debajo del nivel roba una tercera carta</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartas en la mano</translation>
    </message>
    <message>
        <source>A card is dealt to</source>
        <translation>Se reparte una carta a</translation>
    </message>
    <message>
        <source>Each unit</source>
        <translation>Cada unidad</translation>
    </message>
    <message>
        <source>Each command</source>
        <translation>Cada mando</translation>
    </message>
    <message>
        <source>Jokers in the pack</source>
        <translation>Comodines en la baraja</translation>
    </message>
    <message>
        <source>Aces are high</source>
        <translation>Los ases son altos</translation>
    </message>
    <message>
        <source>Whoever is called may hold, and interrupt later</source>
        <translation>El llamado puede esperar e interrumpir luego</translation>
    </message>
    <message>
        <source>Each side keeps its cards secret, and picks who acts</source>
        <translation>Cartas secretas, y cada bando elige quién actúa</translation>
    </message>
    <message>
        <source>Dice rolled</source>
        <translation>Dados que se tiran</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>El dado</translation>
    </message>
    <message>
        <source>Activates</source>
        <translation>Activa</translation>
    </message>
    <message>
        <source>Adds to a counter</source>
        <translation>Suma a un contador</translation>
    </message>
    <message>
        <source>Keeps the go</source>
        <translation>Conserva la vez</translation>
    </message>
    <message>
        <source>Does nothing</source>
        <translation>No hace nada</translation>
    </message>
    <message>
        <source>+ Add a line</source>
        <translation>+ Añadir una línea</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Resultado %1</translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>What a unit may try</source>
        <translation>Lo que una unidad puede intentar</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>+ Add something to try</source>
        <translation>+ Añadir algo que intentar</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translation>Acción %1</translation>
    </message>
    <message>
        <source>Space tries</source>
        <translation>Espacio intenta</translation>
    </message>
    <message>
        <source>Results, by how much the roll beats its target</source>
        <translation>Resultados, según el margen de la tirada sobre su objetivo</translation>
    </message>
    <message>
        <source>+ Add a result</source>
        <translation>+ Añadir un resultado</translation>
    </message>
    <message>
        <source>This total is a blunder</source>
        <translation>Este total es una pifia</translation>
    </message>
    <message>
        <source>Sides of the blunder die</source>
        <translation>Caras del dado de pifia</translation>
    </message>
    <message>
        <source>+ Add a blunder</source>
        <translation>+ Añadir una pifia</translation>
    </message>
    <message>
        <source>Average dice: 2, 3, 3, 4, 4, 5</source>
        <translation>Dados de promedio: 2, 3, 3, 4, 4, 5</translation>
    </message>
    <message>
        <source>Each command rolls for itself</source>
        <translation>Cada mando tira por su cuenta</translation>
    </message>
    <message>
        <source>The general adds a bonus by his grade</source>
        <translation>El general suma una bonificación por categoría</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>Coste extra</translation>
    </message>
    <message>
        <source>Dice may be added together, up to</source>
        <translation>Los dados pueden sumarse, hasta</translation>
    </message>
    <message>
        <source>A go that was kept has fewer dice, by</source>
        <translation>Dados de menos en una vez conservada</translation>
    </message>
    <message>
        <source>Each commander rolls a die by his grade</source>
        <translation>Cada comandante tira el dado de su categoría</translation>
    </message>
    <message>
        <source>Turning a card costs</source>
        <translation>Voltear una carta cuesta</translation>
    </message>
    <message>
        <source>Each unit that acts on it costs</source>
        <translation>Cada unidad que actúa con ella cuesta</translation>
    </message>
    <message>
        <source>Points come in rounds of at most</source>
        <translation>Los puntos llegan en tandas de como mucho</translation>
    </message>
    <message>
        <source>The loser has the same points afterwards</source>
        <translation>El perdedor tiene después los mismos puntos</translation>
    </message>
    <message>
        <source>The test is</source>
        <translation>El chequeo es</translation>
    </message>
    <message>
        <source>The total of the dice</source>
        <translation>El total de los dados</translation>
    </message>
    <message>
        <source>Each die on its own</source>
        <translation>Cada dado por separado</translation>
    </message>
    <message>
        <source>A card from the side&apos;s pile</source>
        <translation>Una carta del mazo del bando</translation>
    </message>
    <message>
        <source>It must be</source>
        <translation>Hace falta</translation>
    </message>
    <message>
        <source>at or over</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>at or under</source>
        <translation>como mucho</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>its general&apos;s rating</source>
        <translation>el valor de su general</translation>
    </message>
    <message>
        <source>the unit&apos;s target</source>
        <translation>el objetivo de la unidad</translation>
    </message>
    <message>
        <source>Failed dice that make a failure</source>
        <translation>Dados fallidos que hacen un fallo</translation>
    </message>
    <message>
        <source>A failure stops</source>
        <translation>Un fallo detiene</translation>
    </message>
    <message>
        <source>Only that unit</source>
        <translation>Solo esa unidad</translation>
    </message>
    <message>
        <source>Its command</source>
        <translation>Su mando</translation>
    </message>
    <message>
        <source>The whole side</source>
        <translation>Todo el bando</translation>
    </message>
    <message>
        <source>The commander&apos;s failure ends the side&apos;s go</source>
        <translation>Si falla el comandante, el bando pierde la vez</translation>
    </message>
    <message>
        <source>Times that a unit may act in a go</source>
        <translation>Acciones de una unidad en cada vez</translation>
    </message>
    <message>
        <source>Each time is harder by</source>
        <translation>Cada vez más difícil en</translation>
    </message>
    <message>
        <source>Harder by</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Each go is for</source>
        <translation>Cada vez es para</translation>
    </message>
    <message>
        <source>A whole side</source>
        <translation>Todo un bando</translation>
    </message>
    <message>
        <source>One command</source>
        <translation>Un mando</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Una unidad</translation>
    </message>
    <message>
        <source>All sides at once</source>
        <translation>Todos los bandos a la vez</translation>
    </message>
    <message>
        <source>It counts as activating the units</source>
        <translation>Cuenta como activación de las unidades</translation>
    </message>
    <message>
        <source>Take it in turns: a side, command or unit</source>
        <translation>Por turnos: bando, mando o unidad</translation>
    </message>
    <message>
        <source>Keep a hand: play one card, draw another</source>
        <translation>Llevar una mano: jugar una carta y robar otra</translation>
    </message>
    <message>
        <source>Deal everyone a card, and call them in order</source>
        <translation>Repartir una carta a cada uno y llamarlas en orden</translation>
    </message>
    <message>
        <source>Roll for points, and spend them</source>
        <translation>Tirar por puntos y gastarlos</translation>
    </message>
    <message>
        <source>Roll a handful, and read each die</source>
        <translation>Tirar un puñado y leer cada dado</translation>
    </message>
    <message>
        <source>Both roll: the winner spends the difference</source>
        <translation>Ambos tiran: el ganador gasta la diferencia</translation>
    </message>
    <message>
        <source>Test unit after unit, until one fails</source>
        <translation>Chequear unidad tras unidad, hasta fallar</translation>
    </message>
    <message>
        <source>How units are activated</source>
        <translation>Cómo se activan las unidades</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Sides of
his die</source>
        <translation>Caras de
su dado</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonif.</translation>
    </message>
    <message>
        <source>It can be spent on</source>
        <translation>Se gasta en</translation>
    </message>
    <message>
        <source>Which gives</source>
        <translation>Lo que da</translation>
    </message>
    <message>
        <source>What its name says</source>
        <translation>Lo que dice su nombre</translation>
    </message>
    <message>
        <source>One more activation</source>
        <translation>Una activación más</translation>
    </message>
    <message>
        <source>An undrawn card, now</source>
        <translation>Una carta sin robar, ya</translation>
    </message>
    <message>
        <source>A drawn card again</source>
        <translation>Repetir una carta robada</translation>
    </message>
    <message>
        <source>A unit, after the end card</source>
        <translation>Una unidad, tras la carta final</translation>
    </message>
    <message>
        <source>+ Add something to spend it on</source>
        <translation>+ Añadir algo en que gastarlo</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Each step makes a unit&apos;s tests harder by</source>
        <translation>Cada paso dificulta los chequeos en</translation>
    </message>
    <message>
        <source>A test that is passed takes a step off</source>
        <translation>Un chequeo superado quita un paso</translation>
    </message>
    <message>
        <source>At its limit it makes a kept token called</source>
        <translation>Al límite da una ficha llamada</translation>
    </message>
    <message>
        <source>So many of its cards in a row draw a chance card</source>
        <translation>Tantas cartas suyas seguidas roban una de azar</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <translation>De quién es</translation>
    </message>
    <message>
        <source>One for the battle</source>
        <translation>Uno para la batalla</translation>
    </message>
    <message>
        <source>One for each command</source>
        <translation>Uno por mando</translation>
    </message>
    <message>
        <source>One for each unit</source>
        <translation>Uno por unidad</translation>
    </message>
    <message>
        <source>By a card or a roll</source>
        <translation>Con una carta o tirada</translation>
    </message>
    <message>
        <source>It starts again</source>
        <translation>Vuelve a empezar</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Each go</source>
        <translation>Cada vez</translation>
    </message>
    <message>
        <source>Each phase</source>
        <translation>Cada fase</translation>
    </message>
    <message>
        <source>+ Add a counter, such as nightfall, pins or flags</source>
        <translation>+ Añadir un contador: anochecer, pins, banderas…</translation>
    </message>
    <message>
        <source>This phase</source>
        <translation>Esta fase</translation>
    </message>
    <message>
        <source>The phase&apos;s name</source>
        <translation>Nombre de la fase</translation>
    </message>
    <message>
        <source>A reminder, shown as it is played</source>
        <translation>Un recordatorio, que se muestra al jugarla</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>The sides share each phase</source>
        <translation>Los bandos comparten cada fase</translation>
    </message>
    <message>
        <source>One side plays them all, then the next</source>
        <translation>Un bando las juega todas, luego el otro</translation>
    </message>
    <message>
        <source>Units may act again</source>
        <translation>Las unidades pueden volver a actuar</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>En cada fase</translation>
    </message>
    <message>
        <source>In the next turn</source>
        <translation>En el turno siguiente</translation>
    </message>
    <message>
        <source>Each turn is started by</source>
        <translation>Cada turno lo empieza</translation>
    </message>
    <message>
        <source>The same side</source>
        <translation>El mismo bando</translation>
    </message>
    <message>
        <source>The sides by turns</source>
        <translation>Los bandos por turnos</translation>
    </message>
    <message>
        <source>Whoever finished first</source>
        <translation>Quien terminó primero</translation>
    </message>
    <message>
        <source>The winner of a roll</source>
        <translation>El ganador de una tirada</translation>
    </message>
    <message>
        <source>A commander&apos;s grade</source>
        <translation>La categoría del comandante</translation>
    </message>
    <message>
        <source>Makes no difference</source>
        <translation>No influye</translation>
    </message>
    <message>
        <source>Gives him his own die</source>
        <translation>Le da su propio dado</translation>
    </message>
    <message>
        <source>Gives him a bonus</source>
        <translation>Le da una bonificación</translation>
    </message>
    <message>
        <source>The winner chooses who goes first</source>
        <translation>El ganador elige quién empieza</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Warn of long runs or waits</source>
        <translation>Avisar de rachas o esperas largas</translation>
    </message>
    <message>
        <source>goes waited</source>
        <translation>veces de espera</translation>
    </message>
    <message>
        <source>activations in 3 goes</source>
        <translation>activaciones en 3 veces</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Orders and pins</source>
        <translation>Órdenes y pins</translation>
    </message>
    <message>
        <source>A unit that a counter hinders must test before it acts</source>
        <translation>Una unidad estorbada chequea antes de actuar</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Cualquier tipo</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Qué significa</translation>
    </message>
    <message>
        <source>May be
kept</source>
        <translation>Puede
seguir</translation>
    </message>
    <message>
        <source>Out of
turn</source>
        <translation>Fuera
de turno</translation>
    </message>
    <message>
        <source>+ Add an order to choose when a card comes up</source>
        <translation>+ Añadir una orden que elegir al salir una carta</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Orden %1</translation>
    </message>
    <message>
        <source>+ Add a modifier, such as distance</source>
        <translation>+ Añadir un modificador, como la distancia</translation>
    </message>
    <message>
        <source>Modifier %1</source>
        <translation>Modificador %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Units of type</source>
        <translation>Unidades de tipo</translation>
    </message>
    <message>
        <source>Name, quality or tag</source>
        <translation>Nombre, calidad o etiqueta</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>+ Add targets for some units; the first row that fits counts</source>
        <translation>+ Objetivos para algunas unidades; cuenta la primera fila que encaje</translation>
    </message>
    <message>
        <source>It lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>Or until every unit has acted once</source>
        <translation>O hasta que cada unidad haya actuado una vez</translation>
    </message>
    <message>
        <source>From here down, the settings hold in every phase.</source>
        <translation>De aquí en adelante, los ajustes valen en todas las fases.</translation>
    </message>
    <message>
        <source>A unit acts only once, until it is fresh again</source>
        <translation>Una unidad actúa solo una vez, hasta estar fresca de nuevo</translation>
    </message>
    <message>
        <source>Every side</source>
        <translation>Todos los bandos</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>It is played by</source>
        <translation>La juega</translation>
    </message>
    <message>
        <source>Each side&apos;s board</source>
        <translation>Tablero de cada bando</translation>
    </message>
    <message>
        <source>The pile is dice in a bag</source>
        <translation>El mazo es una bolsa de dados</translation>
    </message>
    <message>
        <source>Several units may act as one group</source>
        <translation>Varias unidades pueden actuar en grupo</translation>
    </message>
    <message>
        <source>A group may be of any size</source>
        <translation>Grupos de cualquier tamaño</translation>
    </message>
    <message>
        <source>Units in a group at most</source>
        <translation>Máximo de unidades por grupo</translation>
    </message>
    <message>
        <source>The initiative: its holder says who acts next</source>
        <translation>Iniciativa: quien la tiene dice quién actúa</translation>
    </message>
    <message>
        <source>Numbers that differ by side</source>
        <translation>Valores distintos por bando</translation>
    </message>
    <message>
        <source>Such a die is called</source>
        <translation>Ese dado se llama</translation>
    </message>
    <message>
        <source>+ Add a name for some faces</source>
        <translation>+ Añadir un nombre para unas caras</translation>
    </message>
    <message>
        <source>Units have none</source>
        <translation>Las unidades no tienen</translation>
    </message>
    <message>
        <source>Dice in the pool</source>
        <translation>Dados en la reserva</translation>
    </message>
    <message>
        <source>But no more than one for each unit</source>
        <translation>Pero no más de uno por unidad</translation>
    </message>
    <message>
        <source>A die must show</source>
        <translation>Un dado debe sacar</translation>
    </message>
    <message>
        <source>The target or more</source>
        <translation>El objetivo o más</translation>
    </message>
    <message>
        <source>The target or less</source>
        <translation>El objetivo o menos</translation>
    </message>
    <message>
        <source>A unit&apos;s own target is called</source>
        <translation>El objetivo propio se llama</translation>
    </message>
    <message>
        <source>A unit may wait with its die, and act later</source>
        <translation>Una unidad puede esperar con su dado</translation>
    </message>
    <message>
        <source>Roll a pool, and place its dice</source>
        <translation>Tirar una reserva y colocar sus dados</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>Dice in a bag</source>
        <translation>Dados en una bolsa</translation>
    </message>
    <message>
        <source>Each unit acts once</source>
        <translation>Cada unidad actúa una vez</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>A roll for the first go</source>
        <translation>Tirada para empezar</translation>
    </message>
    <message>
        <source>The sides start by turns</source>
        <translation>Se turnan para empezar</translation>
    </message>
    <message>
        <source>The first to finish starts</source>
        <translation>Empieza quien acabó primero</translation>
    </message>
    <message>
        <source>A roll each turn</source>
        <translation>Una tirada cada turno</translation>
    </message>
    <message>
        <source>One side plays every phase</source>
        <translation>Un bando juega todas las fases</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>La iniciativa</translation>
    </message>
    <message>
        <source>Runs capped at %1</source>
        <translation>Rachas limitadas a %1</translation>
    </message>
    <message>
        <source>Runs diminish</source>
        <translation>Las rachas menguan</translation>
    </message>
    <message>
        <source>Acting again</source>
        <translation>Actuar de nuevo</translation>
    </message>
    <message>
        <source>Units with a general</source>
        <translation>Unidades con un general</translation>
    </message>
    <message>
        <source>Command radius</source>
        <translation>Radio de mando</translation>
    </message>
    <message>
        <source>A choice of orders</source>
        <translation>Órdenes a elegir</translation>
    </message>
    <message>
        <source>A morale test</source>
        <translation>Un chequeo de moral</translation>
    </message>
    <message>
        <source>Tactic cards</source>
        <translation>Cartas tácticas</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>A countdown</source>
        <translation>Una cuenta atrás</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Pifias</translation>
    </message>
    <message>
        <source>Lost units leave the pile</source>
        <translation>Las unidades perdidas dejan el mazo</translation>
    </message>
    <message>
        <source>Idle units are flagged</source>
        <translation>Se señalan las inactivas</translation>
    </message>
    <message>
        <source>Exhaustion at %1/%2</source>
        <translation>Agotamiento con %1/%2</translation>
    </message>
    <message>
        <source>Turn %1 is the last</source>
        <translation>El turno %1 es el último</translation>
    </message>
    <message>
        <source>%1 sides at most</source>
        <translation>%1 bandos como máximo</translation>
    </message>
    <message>
        <source>%1 has its own numbers</source>
        <translation>%1 tiene valores propios</translation>
    </message>
    <message>
        <source>Who goes next</source>
        <translation>A quién le toca</translation>
    </message>
    <message>
        <source>Generals and orders</source>
        <translation>Generales y órdenes</translation>
    </message>
    <message>
        <source>Luck and friction</source>
        <translation>Suerte y fricción</translation>
    </message>
    <message>
        <source>Losses and counters</source>
        <translation>Bajas y contadores</translation>
    </message>
    <message>
        <source>The battle and its sides</source>
        <translation>La batalla y sus bandos</translation>
    </message>
    <message>
        <source>Nothing is switched on</source>
        <translation>No hay nada activado</translation>
    </message>
    <message>
        <source>Has its own</source>
        <translation>Valor propio de</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>+ Add a number for one side</source>
        <translation>+ Añadir un valor para un bando</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Dice
bought</source>
        <translation>Dados
extra</translation>
    </message>
    <message>
        <source>+ Add an ability to place dice on</source>
        <translation>+ Añadir una habilidad para dados</translation>
    </message>
    <message>
        <source>Ability %1</source>
        <translation>Habilidad %1</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Once, if clicked</source>
        <translation>Una vez, con clic</translation>
    </message>
    <message>
        <source>For each click</source>
        <translation>Por cada clic</translation>
    </message>
    <message>
        <source>For each loss</source>
        <translation>Por cada baja</translation>
    </message>
    <message>
        <source>Each side has one go a turn: no dice keep the go or end the turn</source>
        <translation>Cada bando juega una vez por turno: ningún dado conserva la vez ni termina el turno</translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to go again</source>
        <translation>Dados que conservan la vez necesarios para repetir</translation>
    </message>
    <message>
        <source>&quot;Keeps the go&quot; dice needed to end the turn</source>
        <translation>Dados que conservan la vez necesarios para terminar el turno</translation>
    </message>
    <message>
        <source>Opponent
sets it if</source>
        <translation>El rival
lo aplica si</translation>
    </message>
    <message>
        <source>Never</source>
        <comment>the opponent sets a modifier</comment>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>General far</source>
        <translation>General lejos</translation>
    </message>
    <message>
        <source>General near</source>
        <translation>General cerca</translation>
    </message>
    <message>
        <source>Enemy near</source>
        <translation>Enemigo cerca</translation>
    </message>
    <message>
        <source>Opponent&apos;s
moves</source>
        <translation>Movim.
del rival</translation>
    </message>
</context>
<context>
    <name>galloper::SetupPage</name>
    <message>
        <source>As the lists suggest</source>
        <translation>Según las listas</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antigua y medieval</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Caballo y mosquete</translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation>Colonial</translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation>Siglo XX</translation>
    </message>
    <message>
        <source>1. How are turns taken?</source>
        <translation>1. ¿Cómo se juega?</translation>
    </message>
    <message>
        <source>+ Add a side</source>
        <translation>+ Añadir un bando</translation>
    </message>
    <message>
        <source>− Remove a side</source>
        <translation>− Quitar un bando</translation>
    </message>
    <message>
        <source>2. Who is fighting?</source>
        <translation>2. ¿Quién combate?</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>House rules, if you like</source>
        <translation>Reglas caseras, si quieres</translation>
    </message>
    <message>
        <source>The battle&apos;s name</source>
        <translation>Nombre de la batalla</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Empezar la batalla</translation>
    </message>
    <message>
        <source>‹ Your battles</source>
        <translation>‹ Tus batallas</translation>
    </message>
    <message>
        <source>Battle of %1</source>
        <translation>Batalla del %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Find rules by the name of a game</source>
        <translation>Busca reglas por el nombre de un juego</translation>
    </message>
    <message>
        <source>Find rules</source>
        <translation>Buscar reglas</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pica y arcabuz</translation>
    </message>
    <message>
        <source>It picks the units&apos; symbols, the chance deck, and how the opponent fights.</source>
        <translation>Decide los símbolos de las unidades, la baraja de azar y cómo lucha el rival.</translation>
    </message>
    <message>
        <source>%1 against %2, battle %3</source>
        <translation>%1 contra %2, batalla %3</translation>
    </message>
    <message>
        <source>The battlefield needs mending. Edit it, to see where.</source>
        <translation>El campo de batalla tiene un fallo. Edítalo para ver dónde.</translation>
    </message>
</context>
<context>
    <name>galloper::SideBox</name>
    <message>
        <source>%1+ on a D%2</source>
        <translation>%1+ en un D%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>activations a turn</source>
        <translation>activaciones por turno</translation>
    </message>
    <message>
        <source>Paste or drop an army list here, or click</source>
        <translation>Pega o suelta aquí una lista de ejército, o haz clic</translation>
    </message>
    <message>
        <source>+ Add a command</source>
        <translation>+ Añadir mando</translation>
    </message>
    <message>
        <source>%1&apos;s army</source>
        <translation>Ejército de %1</translation>
    </message>
    <message>
        <source>Click to rename</source>
        <translation>Haz clic para renombrar</translation>
    </message>
    <message>
        <source>Name the army</source>
        <translation>Nombre del ejército</translation>
    </message>
    <message>
        <source>Army…</source>
        <translation>Ejército…</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>fuerza %1</translation>
    </message>
    <message>
        <source>Cards in the deck, from the next shuffle</source>
        <translation>Cartas en la baraja, desde el próximo barajado</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartas en la baraja</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Mando %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n unit(s)</source>
        <translation>
            <numerusform>%1 de %n unidad</numerusform>
            <numerusform>%1 de %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>strength %1 of %2</source>
        <translation>fuerza %1 de %2</translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation>Colores…</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Nombre del jugador</translation>
    </message>
    <message>
        <source>Who plays it, for the table and the report</source>
        <translation>Quién lo juega, para la mesa y el informe</translation>
    </message>
    <message>
        <source>%1&apos;s player</source>
        <translation>%1: jugador</translation>
    </message>
    <message>
        <source>Troops that you have not seen yet are left out.</source>
        <translation>Se omiten las tropas que aún no has visto.</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>Mostrarlas igualmente</translation>
    </message>
</context>
<context>
    <name>galloper::SideSetup</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Colours…</source>
        <translation>Colores…</translation>
    </message>
    <message>
        <source>%1: type a name</source>
        <translation>%1: escribe un nombre</translation>
    </message>
    <message>
        <source>%1&apos;s units</source>
        <translation>Unidades de %1</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Saved, or a file…</source>
        <translation>Guardado, o archivo…</translation>
    </message>
    <message>
        <source>Or just a number of units</source>
        <translation>O solo un número de unidades</translation>
    </message>
    <message>
        <source>Correct it…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Import an army list</source>
        <translation>Importar una lista de ejército</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Escribir una lista…</translation>
    </message>
    <message>
        <source>A sample army</source>
        <translation>Un ejército de ejemplo</translation>
    </message>
    <message>
        <source>Fights alone</source>
        <translation>Lucha solo</translation>
    </message>
    <message>
        <source>%1&apos;s ally</source>
        <translation>Aliado de %1</translation>
    </message>
    <message>
        <source>Allied with %1</source>
        <translation>Aliado con %1</translation>
    </message>
    <message>
        <source>Galloper commands this side</source>
        <translation>Galloper manda este bando</translation>
    </message>
    <message>
        <source>In reserve: %1</source>
        <translation>En reserva: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more type(s) assumed</source>
        <translation>
            <numerusform>%n tipo supuesto más</numerusform>
            <numerusform>%n tipos supuestos más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::Stage</name>
    <message>
        <source>The deck</source>
        <translation>La baraja</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Worth nothing</source>
        <translation>No vale nada</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>Vale %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>needs %1+</source>
        <translation>necesita %1+</translation>
    </message>
    <message>
        <source>Chance: %1</source>
        <translation>Azar: %1</translation>
    </message>
</context>
<context>
    <name>galloper::StickTable</name>
    <message numerus="yes">
        <source>%1&apos;s sticks: %n point(s)</source>
        <translation>
            <numerusform>Palitos de %1: %n punto</numerusform>
            <numerusform>Palitos de %1: %n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>galloper::StudiesView</name>
    <message>
        <source>Cancel (%1%)</source>
        <translation>Cancelar (%1%)</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>All generals are alike under these rules.</source>
        <translation>Con estas reglas, todos los generales son iguales.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>Long runs</source>
        <translation>Rachas largas</translation>
    </message>
    <message>
        <source>These rules have no numbered cards whose values and copies could be changed.</source>
        <translation>Estas reglas no tienen cartas numeradas cuyos valores y copias puedan cambiarse.</translation>
    </message>
    <message>
        <source>The decks of about this size that come nearest, with the fewest long runs.</source>
        <translation>Las barajas de tamaño parecido que más se acercan, con menos rachas largas.</translation>
    </message>
    <message>
        <source>%1 to 1, with a run of %2 cards or more in %3 of turns</source>
        <translation>%1 a 1, con una racha de %2 cartas o más en el %3 de los turnos</translation>
    </message>
    <message>
        <source>Open in the workshop</source>
        <translation>Abrir en el taller</translation>
    </message>
    <message>
        <source>Use in this battle</source>
        <translation>Usar en esta batalla</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimado</translation>
    </message>
    <message>
        <source>Twenty turns, dealt apart from your battle.</source>
        <translation>Veinte turnos, repartidos al margen de tu batalla.</translation>
    </message>
    <message>
        <source>Activations, %1</source>
        <translation>Activaciones, %1</translation>
    </message>
    <message>
        <source>Activations a turn, %1, exactly.</source>
        <translation>Activaciones por turno, %1, exactas.</translation>
    </message>
    <message>
        <source>Activations a turn, %1, estimated.</source>
        <translation>Activaciones por turno, %1, estimadas.</translation>
    </message>
    <message>
        <source>Activations a turn: %1 %2, %3 %4</source>
        <translation>Activaciones por turno: %1 %2, %3 %4</translation>
    </message>
</context>
<context>
    <name>galloper::StudyPage</name>
    <message>
        <source>Campaigns under each rule</source>
        <translation>Campañas con cada regla</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>Los resultados</translation>
    </message>
    <message>
        <source>Which cure works?</source>
        <translation>¿Qué remedio funciona?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play them</source>
        <translation>Jugarlas</translation>
    </message>
    <message>
        <source>%1% played</source>
        <translation>%1% jugado</translation>
    </message>
    <message>
        <source>Each line is one standard error either way</source>
        <translation>Cada línea abarca un error típico a cada lado</translation>
    </message>
    <message>
        <source>A beaten islander must cross the sea again, and the designer offered three cures. Here the computer plays both sides, on this campaign&apos;s map and with its numbers.</source>
        <translation>Un isleño derrotado debe cruzar de nuevo el mar, y el autor ofreció tres remedios. Aquí el ordenador lleva ambos bandos, con el mapa y los números de esta campaña.</translation>
    </message>
    <message>
        <source>The share of wins for %1</source>
        <translation>La parte de victorias para %1</translation>
    </message>
</context>
<context>
    <name>galloper::TableForm</name>
    <message>
        <source>+ Add a row</source>
        <translation>+ Añadir fila</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Quitar la fila</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Pegar una tabla</translation>
    </message>
    <message>
        <source>From a spreadsheet…</source>
        <translation>De una hoja de cálculo…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>galloper::TablePage</name>
    <message>
        <source>&amp;Next card</source>
        <translation>&amp;Siguiente carta</translation>
    </message>
    <message>
        <source>Roll &amp;dice…</source>
        <translation>Tirar &amp;dados…</translation>
    </message>
    <message>
        <source>&amp;Find a unit</source>
        <translation>Buscar una &amp;unidad</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Añadir nota…</translation>
    </message>
    <message>
        <source>Paste a photo</source>
        <translation>Pegar una foto</translation>
    </message>
    <message>
        <source>Note for next &amp;time…</source>
        <translation>Nota para la pró&amp;xima vez…</translation>
    </message>
    <message>
        <source>I turn real &amp;cards</source>
        <translation>Volteo &amp;cartas reales</translation>
    </message>
    <message>
        <source>I roll real d&amp;ice</source>
        <translation>T&amp;iro dados reales</translation>
    </message>
    <message>
        <source>&amp;Keep turning until somebody may act</source>
        <translation>&amp;Voltear hasta que alguien pueda actuar</translation>
    </message>
    <message>
        <source>Show &amp;hands at once (solo play)</source>
        <translation>Mostrar siempre las &amp;manos (solitario)</translation>
    </message>
    <message>
        <source>&amp;End the turn</source>
        <translation>&amp;Terminar el turno</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminar la batalla…</translation>
    </message>
    <message>
        <source>Gather and &amp;reshuffle</source>
        <translation>Recoger y &amp;barajar</translation>
    </message>
    <message>
        <source>Shuffle the &amp;undrawn cards</source>
        <translation>Barajar las cartas sin &amp;robar</translation>
    </message>
    <message>
        <source>Di&amp;scard a card</source>
        <translation>D&amp;escartar una carta</translation>
    </message>
    <message>
        <source>S&amp;pend a token</source>
        <translation>Gastar una &amp;ficha</translation>
    </message>
    <message>
        <source>Dra&amp;w a chance card</source>
        <translation>Robar u&amp;na carta de azar</translation>
    </message>
    <message>
        <source>&amp;Match a real chance card</source>
        <translation>Indicar una carta de azar rea&amp;l</translation>
    </message>
    <message>
        <source>The card that is showing</source>
        <translation>La carta que está a la vista</translation>
    </message>
    <message>
        <source>The top card of the pile</source>
        <translation>La carta superior del mazo</translation>
    </message>
    <message>
        <source>No token can be spent now</source>
        <translation>Ahora no se puede gastar ninguna ficha</translation>
    </message>
    <message>
        <source>Commanders and &amp;rosters</source>
        <translation>Comandantes y &amp;listas</translation>
    </message>
    <message>
        <source>&amp;Odds of the next card</source>
        <translation>Pr&amp;obabilidades de la próxima carta</translation>
    </message>
    <message>
        <source>A &amp;display for the room</source>
        <translation>Pantalla para la &amp;sala</translation>
    </message>
    <message>
        <source>Looking back: card %1 of %2. Page Up and Page Down step through them.</source>
        <translation>Repaso: carta %1 de %2. Recórrelas con Re Pág y Av Pág.</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Volver al presente</translation>
    </message>
    <message numerus="yes">
        <source>(%n more)</source>
        <translation>
            <numerusform>(%n más)</numerusform>
            <numerusform>(%n más)</numerusform>
        </translation>
    </message>
    <message>
        <source>Your note: %1</source>
        <translation>Tu nota: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>A note for next time</source>
        <translation>Una nota para la próxima vez</translation>
    </message>
    <message>
        <source>Shown whenever this battle is opened. Empty it to remove it.</source>
        <translation>Se muestra cada vez que se abre esta batalla. Déjala vacía para quitarla.</translation>
    </message>
    <message>
        <source>Black still has two units to move</source>
        <translation>A Negro le quedan dos unidades por mover</translation>
    </message>
    <message>
        <source>Keep the note</source>
        <translation>Guardar la nota</translation>
    </message>
    <message>
        <source>The &amp;cards</source>
        <translation>Las &amp;cartas</translation>
    </message>
    <message>
        <source>&amp;Real cards and dice</source>
        <translation>Cartas y dados &amp;reales</translation>
    </message>
    <message>
        <source>Entering the roll turns the next card</source>
        <translation>Anotar la tirada voltea la siguiente carta</translation>
    </message>
    <message>
        <source>N&amp;otes, photos and dice</source>
        <translation>N&amp;otas, fotos y dados</translation>
    </message>
    <message>
        <source>Ho&amp;use rules…</source>
        <translation>Re&amp;glas caseras…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Or drop one here, or paste one</source>
        <translation>O suelta una aquí, o pégala</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas caseras</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminar la batalla</translation>
    </message>
    <message>
        <source>End the &amp;phase</source>
        <translation>Terminar la &amp;fase</translation>
    </message>
    <message>
        <source>End the phase</source>
        <translation>Terminar la fase</translation>
    </message>
    <message>
        <source>The opponent…</source>
        <translation>El rival…</translation>
    </message>
    <message>
        <source>Ask the dice…</source>
        <translation>Preguntar a los dados…</translation>
    </message>
    <message>
        <source>The briefing…</source>
        <translation>Las instrucciones…</translation>
    </message>
    <message>
        <source>Playing alone? Galloper can command the enemy.</source>
        <translation>¿Juegas solo? Galloper puede mandar al enemigo.</translation>
    </message>
    <message>
        <source>Try a solo battle</source>
        <translation>Probar en solitario</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Galloper still rolls for reinforcements</source>
        <translation>Galloper sigue tirando por los refuerzos</translation>
    </message>
    <message>
        <source>Show a &amp;battlefield</source>
        <translation>Mostrar un campo de &amp;batalla</translation>
    </message>
    <message>
        <source>Edit the battlefield…</source>
        <translation>Editar el campo de batalla…</translation>
    </message>
    <message>
        <source>&amp;Move troops by keys</source>
        <translation>&amp;Mover tropas con el teclado</translation>
    </message>
</context>
<context>
    <name>galloper::TopBar</name>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>The game&apos;s name</source>
        <translation>Nombre de la partida</translation>
    </message>
    <message>
        <source>Click to rename the game</source>
        <translation>Haz clic para renombrar la partida</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
</context>
<context>
    <name>galloper::Trial</name>
    <message>
        <source>Trial deal</source>
        <translation>Reparto de prueba</translation>
    </message>
    <message>
        <source>%1 in %2: %3.</source>
        <translation>%1 en %2: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activation(s) for %1</source>
        <translation>
            <numerusform>%n activación para %1</numerusform>
            <numerusform>%n activaciones para %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns under these rules are so long that one is likely never to end. Make the end of a turn easier to reach.</source>
        <translation>Con estas reglas los turnos son tan largos que alguno podría no acabar nunca. Haz más fácil el final del turno.</translation>
    </message>
    <message>
        <source>Activations a turn: %1.</source>
        <translation>Activaciones por turno: %1.</translation>
    </message>
    <message>
        <source>the start of a long turn</source>
        <translation>el comienzo de un turno largo</translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>En %1: %2.</translation>
    </message>
</context>
<context>
    <name>galloper::UnitList</name>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Remove from the muster</source>
        <translation>Quitar de las fuerzas</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Move to: %1</source>
        <translation>Mover a: %1</translation>
    </message>
</context>
<context>
    <name>galloper::UnitModel</name>
    <message>
        <source>Drag to move it, or double-click to change it</source>
        <translation>Arrástrala para moverla, o haz doble clic para cambiarla</translation>
    </message>
</context>
<context>
    <name>galloper::UnitSlip</name>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Another state…</source>
        <translation>Otro estado…</translation>
    </message>
    <message>
        <source>Give an order…</source>
        <translation>Dar una orden…</translation>
    </message>
    <message>
        <source>A bigger loss, or one in an earlier turn…</source>
        <translation>Una baja mayor, o de un turno anterior…</translation>
    </message>
    <message>
        <source>Change the unit…</source>
        <translation>Cambiar la unidad…</translation>
    </message>
    <message>
        <source>Section of the table</source>
        <translation>Sección</translation>
    </message>
</context>
<context>
    <name>galloper::Viewer</name>
    <message>
        <source>You are looking back. Go back to the present to play on.</source>
        <translation>Estás repasando la partida. Vuelve al presente para seguir jugando.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>Rehecho: %1</translation>
    </message>
</context>
<context>
    <name>galloper::Wakefulness</name>
    <message>
        <source>A game is being played</source>
        <translation>Hay una partida en curso</translation>
    </message>
</context>
<context>
    <name>galloper::WorkshopPage</name>
    <message>
        <source>Galloper rule sets (*%1 *.json);;All files (*)</source>
        <translation>Reglamentos de Galloper (*%1 *.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import a rule set</source>
        <translation>Importar un reglamento</translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation>%1, reglas caseras</translation>
    </message>
    <message>
        <source>Based on: %1</source>
        <translation>Basado en: %1</translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation>En palabras sencillas</translation>
    </message>
    <message>
        <source>The rule set&apos;s name</source>
        <translation>Nombre del reglamento</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Use in this battle…</source>
        <translation>Usar en esta batalla…</translation>
    </message>
    <message>
        <source>‹ Gallery</source>
        <translation>‹ Galería</translation>
    </message>
    <message>
        <source>Keep this version…</source>
        <translation>Guardar versión…</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend, marked in yellow</source>
        <translation>
            <numerusform>%n cosa por corregir, en amarillo</numerusform>
            <numerusform>%n cosas por corregir, en amarillo</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Guardar esta versión</translation>
    </message>
    <message>
        <source>Its name in your library</source>
        <translation>Su nombre en tu biblioteca</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1 was imported, but needs mending. %2</source>
        <translation>Se ha importado %1, pero necesita correcciones. %2</translation>
    </message>
    <message>
        <source>Export the rule set</source>
        <translation>Exportar el reglamento</translation>
    </message>
    <message>
        <source>Delete this rule set?</source>
        <translation>¿Eliminar este reglamento?</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>+ Add a phase</source>
        <translation>+ Añadir una fase</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is kept among your own rules.</source>
        <translation>«%1» queda guardado entre tus reglas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will go to your computer&apos;s bin. Battles that use it keep their own copy.</source>
        <translation>«%1» irá a la papelera de tu ordenador. Las batallas que lo usan conservan su propia copia.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>The bag</source>
        <translation>La bolsa</translation>
    </message>
    <message>
        <source>After Bob Cordery&apos;s pack</source>
        <translation>A partir de la baraja de Bob Cordery</translation>
    </message>
    <message>
        <source>A card for every unit and no roll, like drawing order dice from a bag. Every unit acts once a turn, in an order that nobody knows.</source>
        <translation>Una carta por unidad y sin tirada, como al sacar dados de órdenes de una bolsa. Cada unidad actúa una vez por turno, en un orden que nadie conoce.</translation>
    </message>
    <message>
        <source>Colonial</source>
        <translation>Colonial</translation>
    </message>
    <message>
        <source>Command blunder</source>
        <translation>Pifia de mando</translation>
    </message>
    <message>
        <source>The enemy gives one of your units its next order.</source>
        <translation>El enemigo da la próxima orden a una de tus unidades.</translation>
    </message>
    <message>
        <source>Dust storm</source>
        <translation>Tormenta de polvo</translation>
    </message>
    <message>
        <source>All ranges are halved.</source>
        <translation>Todos los alcances se reducen a la mitad.</translation>
    </message>
    <message>
        <source>Noonday heat</source>
        <translation>Calor de mediodía</translation>
    </message>
    <message>
        <source>Units on foot move at half speed.</source>
        <translation>Las unidades a pie mueven la mitad.</translation>
    </message>
    <message>
        <source>The river is up</source>
        <translation>Crecida del río</translation>
    </message>
    <message>
        <source>Fords cannot be crossed.</source>
        <translation>No se pueden cruzar los vados.</translation>
    </message>
    <message>
        <source>Dust on the horizon</source>
        <translation>Polvo en el horizonte</translation>
    </message>
    <message>
        <source>A waiting unit comes on now.</source>
        <translation>Una unidad en espera entra ahora.</translation>
    </message>
    <message>
        <source>A local guide</source>
        <translation>Un guía local</translation>
    </message>
    <message>
        <source>One unit crosses rough ground at full speed.</source>
        <translation>Una unidad cruza terreno difícil sin penalización.</translation>
    </message>
    <message>
        <source>Stand fast</source>
        <translation>Ni un paso atrás</translation>
    </message>
    <message>
        <source>One unit ignores a retreat.</source>
        <translation>Una unidad ignora una retirada.</translation>
    </message>
    <message>
        <source>Jammed</source>
        <translation>Encasquillada</translation>
    </message>
    <message>
        <source>One gun or machine gun may not fire.</source>
        <translation>Un cañón o una ametralladora no puede disparar.</translation>
    </message>
    <message>
        <source>The baggage stampedes</source>
        <translation>Estampida del bagaje</translation>
    </message>
    <message>
        <source>Your pack animals bolt one move in a random direction.</source>
        <translation>Tus animales de carga huyen un movimiento en una dirección al azar.</translation>
    </message>
    <message>
        <source>Dry wells</source>
        <translation>Pozos secos</translation>
    </message>
    <message>
        <source>All your morale tests are one worse.</source>
        <translation>Todos tus chequeos de moral empeoran en uno.</translation>
    </message>
    <message>
        <source>Horse and musket</source>
        <translation>Caballo y mosquete</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Aguacero</translation>
    </message>
    <message>
        <source>All musketry is at half effect.</source>
        <translation>Todo el fuego de mosquete tiene la mitad de efecto.</translation>
    </message>
    <message>
        <source>Drifting smoke</source>
        <translation>Humareda</translation>
    </message>
    <message>
        <source>Nobody can see further than one infantry move.</source>
        <translation>Nadie ve más allá de un movimiento de infantería.</translation>
    </message>
    <message>
        <source>Heavy going</source>
        <translation>Terreno pesado</translation>
    </message>
    <message>
        <source>Guns and wagons move at half speed.</source>
        <translation>Los cañones y los carros mueven la mitad.</translation>
    </message>
    <message>
        <source>To the sound of the guns</source>
        <translation>Al son del cañón</translation>
    </message>
    <message>
        <source>Fresh limbers</source>
        <translation>Armones de refresco</translation>
    </message>
    <message>
        <source>One battery may fire twice in one go.</source>
        <translation>Una batería puede disparar dos veces en una fase.</translation>
    </message>
    <message>
        <source>The drums strike up</source>
        <translation>Redoblan los tambores</translation>
    </message>
    <message>
        <source>Re-roll one morale test.</source>
        <translation>Repite un chequeo de moral.</translation>
    </message>
    <message>
        <source>Courier unhorsed</source>
        <translation>Correo descabalgado</translation>
    </message>
    <message>
        <source>The command furthest from its commander may not advance.</source>
        <translation>El mando más alejado de su comandante no puede avanzar.</translation>
    </message>
    <message>
        <source>Headstrong squadrons</source>
        <translation>Escuadrones impetuosos</translation>
    </message>
    <message>
        <source>Your cavalry nearest the enemy must move towards him.</source>
        <translation>Tu caballería más cercana al enemigo debe mover hacia él.</translation>
    </message>
    <message>
        <source>Cartridges run low</source>
        <translation>Escasean los cartuchos</translation>
    </message>
    <message>
        <source>One infantry unit that has fired does so at half effect from now on.</source>
        <translation>Una unidad de infantería que ya haya disparado lo hace en adelante con la mitad de efecto.</translation>
    </message>
    <message>
        <source>Twentieth century</source>
        <translation>Siglo XX</translation>
    </message>
    <message>
        <source>Low cloud</source>
        <translation>Nubes bajas</translation>
    </message>
    <message>
        <source>No aircraft may fly.</source>
        <translation>Ningún avión puede volar.</translation>
    </message>
    <message>
        <source>Ground mist</source>
        <translation>Niebla baja</translation>
    </message>
    <message>
        <source>Nobody can see further than short range.</source>
        <translation>Nadie ve más allá del alcance corto.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Barro</translation>
    </message>
    <message>
        <source>Vehicles off the road move at half speed.</source>
        <translation>Fuera de carretera, los vehículos mueven la mitad.</translation>
    </message>
    <message>
        <source>The reserve is released</source>
        <translation>Entra la reserva</translation>
    </message>
    <message>
        <source>Guns on call</source>
        <translation>Artillería a petición</translation>
    </message>
    <message>
        <source>Fire one extra barrage from off the table.</source>
        <translation>Dispara una barrera adicional desde fuera de la mesa.</translation>
    </message>
    <message>
        <source>Air support</source>
        <translation>Apoyo aéreo</translation>
    </message>
    <message>
        <source>Make one air strike.</source>
        <translation>Realiza un ataque aéreo.</translation>
    </message>
    <message>
        <source>Line cut</source>
        <translation>Línea cortada</translation>
    </message>
    <message>
        <source>You may not call for artillery.</source>
        <translation>No puedes pedir artillería.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Avería</translation>
    </message>
    <message>
        <source>One of your vehicles may not move.</source>
        <translation>Uno de tus vehículos no puede moverse.</translation>
    </message>
    <message>
        <source>Short rounds</source>
        <translation>Tiros cortos</translation>
    </message>
    <message>
        <source>Your unit nearest the enemy takes one artillery attack.</source>
        <translation>Tu unidad más cercana al enemigo sufre un ataque de artillería.</translation>
    </message>
    <message>
        <source>The command draw</source>
        <translation>Robo según el mando</translation>
    </message>
    <message>
        <source>John of The Ferrymen</source>
        <translation>John, de The Ferrymen</translation>
    </message>
    <message>
        <source>Roll against your command level, draw one, two or three section cards, and play one. A good commander has more to choose from. Made for solo play.</source>
        <translation>Tira contra tu nivel de mando, roba una, dos o tres cartas de sección y juega una. Un buen comandante tiene más donde elegir. Pensado para jugar en solitario.</translation>
    </message>
    <message>
        <source>Left 1</source>
        <translation>Izquierda 1</translation>
    </message>
    <message>
        <source>Order units on the left.</source>
        <translation>Da órdenes a unidades de la izquierda.</translation>
    </message>
    <message>
        <source>Left 2</source>
        <translation>Izquierda 2</translation>
    </message>
    <message>
        <source>Left 3</source>
        <translation>Izquierda 3</translation>
    </message>
    <message>
        <source>Centre 1</source>
        <translation>Centro 1</translation>
    </message>
    <message>
        <source>Order units in the centre.</source>
        <translation>Da órdenes a unidades del centro.</translation>
    </message>
    <message>
        <source>Centre 2</source>
        <translation>Centro 2</translation>
    </message>
    <message>
        <source>Centre 3</source>
        <translation>Centro 3</translation>
    </message>
    <message>
        <source>Right 1</source>
        <translation>Derecha 1</translation>
    </message>
    <message>
        <source>Order units on the right.</source>
        <translation>Da órdenes a unidades de la derecha.</translation>
    </message>
    <message>
        <source>Right 2</source>
        <translation>Derecha 2</translation>
    </message>
    <message>
        <source>Right 3</source>
        <translation>Derecha 3</translation>
    </message>
    <message>
        <source>Exceptional</source>
        <translation>Excepcional</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bueno</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Malo</translation>
    </message>
    <message>
        <source>A sample ferocity table</source>
        <translation>Tabla de ferocidad de ejemplo</translation>
    </message>
    <message>
        <source>Meeting engagement</source>
        <translation>Combate de encuentro</translation>
    </message>
    <message>
        <source>Reconnaissance in force</source>
        <translation>Reconocimiento en fuerza</translation>
    </message>
    <message>
        <source>Limited attack</source>
        <translation>Ataque limitado</translation>
    </message>
    <message>
        <source>Attack in force</source>
        <translation>Ataque en fuerza</translation>
    </message>
    <message>
        <source>Major offensive</source>
        <translation>Gran ofensiva</translation>
    </message>
    <message>
        <source>All-out assault</source>
        <translation>Asalto total</translation>
    </message>
    <message>
        <source>A full pack</source>
        <translation>Baraja completa</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Tradicional</translation>
    </message>
    <message>
        <source>Fifty-two ordinary cards, each activating one unit of its colour. A small army finishes early and must watch the rest go by.</source>
        <translation>Cincuenta y dos cartas corrientes; cada una activa una unidad de su color. Un ejército pequeño acaba pronto y tiene que ver pasar el resto.</translation>
    </message>
    <message>
        <source>A deck for each general</source>
        <translation>Una baraja por general</translation>
    </message>
    <message>
        <source>The sides alternate, each turning a card of its commander&apos;s own small deck. A good general has more 3s, and a poor one more 1s.</source>
        <translation>Los bandos se alternan, y cada uno voltea una carta de la pequeña baraja de su comandante. Un buen general tiene más treses, y uno malo, más unos.</translation>
    </message>
    <message>
        <source>Very good</source>
        <translation>Muy bueno</translation>
    </message>
    <message>
        <source>Very poor</source>
        <translation>Muy malo</translation>
    </message>
    <message>
        <source>A hand of cards</source>
        <translation>Una mano de cartas</translation>
    </message>
    <message>
        <source>In the manner of Maurice, from Anibal Invictus</source>
        <translation>Al estilo de Maurice, según Anibal Invictus</translation>
    </message>
    <message>
        <source>Pay for each action from a hidden hand, or play a card for its event. Bold actions cost more and draw less, so every attack runs out of breath.</source>
        <translation>Paga cada acción con una mano oculta, o juega una carta por su evento. Las acciones audaces cuestan más y roban menos, así que todo ataque acaba perdiendo fuelle.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marchar</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Mantenerse</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Nuevos bríos</translation>
    </message>
    <message>
        <source>One of your units shakes off its disorder.</source>
        <translation>Una de tus unidades deja de estar desordenada.</translation>
    </message>
    <message>
        <source>Smoke drifts</source>
        <translation>Cortina de humo</translation>
    </message>
    <message>
        <source>One enemy unit cannot shoot on its next go.</source>
        <translation>Una unidad enemiga no puede disparar en su próxima fase.</translation>
    </message>
    <message>
        <source>A hidden ford</source>
        <translation>Un vado oculto</translation>
    </message>
    <message>
        <source>One of your units ignores rough ground this go.</source>
        <translation>Una de tus unidades ignora el terreno difícil en esta fase.</translation>
    </message>
    <message>
        <source>Lost courier</source>
        <translation>Correo extraviado</translation>
    </message>
    <message>
        <source>The enemy shows you one card from his hand.</source>
        <translation>El enemigo te enseña una carta de su mano.</translation>
    </message>
    <message>
        <source>Steady, there!</source>
        <translation>¡Aguantad!</translation>
    </message>
    <message>
        <source>Re-roll one of your morale tests.</source>
        <translation>Repite uno de tus chequeos de moral.</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Marcha forzada</translation>
    </message>
    <message>
        <source>One of your units moves half as far again.</source>
        <translation>Una de tus unidades hace movimiento y medio.</translation>
    </message>
    <message>
        <source>Fresh cartridges</source>
        <translation>Más cartuchos</translation>
    </message>
    <message>
        <source>One of your units fires at once.</source>
        <translation>Una de tus unidades dispara de inmediato.</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Falsa alarma</translation>
    </message>
    <message>
        <source>One enemy unit must turn to face its flank.</source>
        <translation>Una unidad enemiga debe encararse hacia su flanco.</translation>
    </message>
    <message>
        <source>Follow me!</source>
        <translation>¡Seguidme!</translation>
    </message>
    <message>
        <source>One of your units charges at once, with +1 in the melee.</source>
        <translation>Una de tus unidades carga de inmediato, con +1 en la melé.</translation>
    </message>
    <message>
        <source>Massed guns</source>
        <translation>Gran batería</translation>
    </message>
    <message>
        <source>All your artillery fires at once.</source>
        <translation>Toda tu artillería dispara de inmediato.</translation>
    </message>
    <message>
        <source>Rally to the colours</source>
        <translation>¡A la bandera!</translation>
    </message>
    <message>
        <source>One of your units regains a strength point.</source>
        <translation>Una de tus unidades recupera un punto de fuerza.</translation>
    </message>
    <message>
        <source>Cold feet</source>
        <translation>Cunde el miedo</translation>
    </message>
    <message>
        <source>One enemy unit falls back half a move.</source>
        <translation>Una unidad enemiga retrocede medio movimiento.</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Sin cartas</translation>
    </message>
    <message>
        <source>The sides simply take goes in order. For games that want only the roster, the dice and the record.</source>
        <translation>Los bandos juegan sus fases por orden, sin más. Para partidas que solo necesitan las listas, los dados y el registro.</translation>
    </message>
    <message>
        <source>Numbered cards, by army size</source>
        <translation>Cartas numeradas, por tamaño</translation>
    </message>
    <message>
        <source>Kaptain Kobold, 2019, after Bob Cordery</source>
        <translation>Kaptain Kobold, 2019, a partir de Bob Cordery</translation>
    </message>
    <message>
        <source>Each card moves about half of its side&apos;s army, so the deck suits a skirmish or a great battle, and armies of unequal size.</source>
        <translation>Cada carta mueve más o menos medio ejército de su bando, así que la baraja sirve para una escaramuza o una gran batalla, y para ejércitos desiguales.</translation>
    </message>
    <message>
        <source>Numbered cards, by general</source>
        <translation>Cartas numeradas, por general</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014</source>
        <translation>Bob Cordery, 2014</translation>
    </message>
    <message>
        <source>Numbered cards in which a better commander holds higher numbers. Both sides act equally often, but the abler does more with each card.</source>
        <translation>Cartas numeradas en las que el mejor comandante tiene números más altos. Ambos bandos actúan con igual frecuencia, pero el más capaz hace más con cada carta.</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excelente</translation>
    </message>
    <message>
        <source>Numbered cards, thinned</source>
        <translation>Cartas numeradas, cribadas</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014; thinned by Bluebear Jeff</source>
        <translation>Bob Cordery, 2014; cribadas por Bluebear Jeff</translation>
    </message>
    <message>
        <source>A good commander takes low cards out of the pile, and a poor one loses high cards. Everyone keeps the same numbers.</source>
        <translation>Un buen comandante quita cartas bajas del mazo, y uno malo pierde cartas altas. Todos conservan los mismos números.</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Magnífico</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Aceptable</translation>
    </message>
    <message>
        <source>Twin piles</source>
        <translation>Mazos gemelos</translation>
    </message>
    <message>
        <source>Bob Cordery, 2014, after John of The Ferrymen</source>
        <translation>Bob Cordery, 2014, a partir de John, de The Ferrymen</translation>
    </message>
    <message>
        <source>Each side has its own pile and the sides alternate, so there are no runs. Only the size of each go and the length of the turn are left to chance.</source>
        <translation>Cada bando tiene su mazo y los bandos se alternan, así que no hay rachas. Solo quedan al azar el tamaño de cada fase y la duración del turno.</translation>
    </message>
    <message>
        <source>Numbered cards, 2 to 6</source>
        <translation>Cartas numeradas, de 2 a 6</translation>
    </message>
    <message>
        <source>The first form of the numbered deck. A wider spread of numbers and two jokers make for wilder swings of fortune.</source>
        <translation>La primera versión de la baraja numerada. Con números más dispares y dos comodines, la fortuna da más bandazos.</translation>
    </message>
    <message>
        <source>Numbered cards</source>
        <translation>Cartas numeradas</translation>
    </message>
    <message>
        <source>Turn a card: its colour says who acts, and its number how many units. Nobody knows when the joker will end the turn. The simplest place to start.</source>
        <translation>Voltea una carta: su color dice quién actúa, y su número, cuántas unidades. Nadie sabe cuándo terminará el turno el comodín. Lo más sencillo para empezar.</translation>
    </message>
    <message>
        <source>The activation pack</source>
        <translation>La baraja de activación</translation>
    </message>
    <message>
        <source>Bob Cordery, 2010</source>
        <translation>Bob Cordery, 2010</translation>
    </message>
    <message>
        <source>Every unit puts a card in the pack. On each card its side rolls a die to activate one unit, and a good commander needs less than a poor one.</source>
        <translation>Cada unidad aporta una carta a la baraja. Con cada carta, su bando tira un dado para activar una unidad, y un buen comandante necesita menos que uno malo.</translation>
    </message>
    <message>
        <source>Four grades</source>
        <translation>Cuatro categorías</translation>
    </message>
    <message>
        <source>Five grades</source>
        <translation>Cinco categorías</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>Notable</translation>
    </message>
    <message>
        <source>Three grades</source>
        <translation>Tres categorías</translation>
    </message>
    <message>
        <source>Cards to build with</source>
        <translation>Cartas para construir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>Infantry of this side add 1 to their next melee.</source>
        <translation>La infantería de este bando suma 1 en su próxima melé.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>Cavalry of this side add half a move to their next charge.</source>
        <translation>La caballería de este bando suma medio movimiento a su próxima carga.</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Jota</translation>
    </message>
    <message>
        <source>Artillery of this side add 1 to their next shot.</source>
        <translation>La artillería de este bando suma 1 a su próximo disparo.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>This side&apos;s units may move.</source>
        <translation>Las unidades de este bando pueden moverse.</translation>
    </message>
    <message>
        <source>This side&apos;s units may shoot.</source>
        <translation>Las unidades de este bando pueden disparar.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Melé</translation>
    </message>
    <message>
        <source>Fight every combat that is in contact.</source>
        <translation>Resuelve todos los combates en contacto.</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Reagrupar</translation>
    </message>
    <message>
        <source>This side&apos;s shaken units may try to rally.</source>
        <translation>Las unidades desmoralizadas de este bando pueden intentar reagruparse.</translation>
    </message>
    <message>
        <source>A card for each unit</source>
        <translation>Una carta por unidad</translation>
    </message>
    <message>
        <source>Each unit acts when its own card comes up. A stop card ends the turn early, so about half the units miss out, and you never know which.</source>
        <translation>Cada unidad actúa cuando sale su carta. Una carta de alto corta el turno, así que más o menos la mitad se queda sin actuar, y nunca sabes cuáles.</translation>
    </message>
    <message>
        <source>Double move</source>
        <translation>Movimiento doble</translation>
    </message>
    <message>
        <source>One unit of this side may move twice as far on its next activation.</source>
        <translation>Una unidad de este bando puede mover el doble en su próxima activación.</translation>
    </message>
    <message>
        <source>Extra volley</source>
        <translation>Descarga extra</translation>
    </message>
    <message>
        <source>One unit of this side fires at once.</source>
        <translation>Una unidad de este bando dispara de inmediato.</translation>
    </message>
    <message>
        <source>A hand of units</source>
        <translation>Una mano de unidades</translation>
    </message>
    <message>
        <source>Jim Wright, 2010</source>
        <translation>Jim Wright, 2010</translation>
    </message>
    <message>
        <source>Each side is dealt half its units and plays them in the order it likes. The rest come one at a time, for as long as the commander&apos;s luck holds.</source>
        <translation>Cada bando recibe la mitad de sus unidades y las juega en el orden que quiera. El resto llega de una en una, mientras al comandante le dure la suerte.</translation>
    </message>
    <message>
        <source>Missed the tide: one unit arrives late</source>
        <translation>Marea perdida: una unidad llega tarde</translation>
    </message>
    <message>
        <source>Seasick: one unit may not move in turn 1</source>
        <translation>Mareo: una unidad no puede mover en el turno 1</translation>
    </message>
    <message>
        <source>Rum issue: re-roll one morale test</source>
        <translation>Ración de ron: repite un chequeo de moral</translation>
    </message>
    <message>
        <source>Ship guns landed: one more barrage</source>
        <translation>Cañones desembarcados: una barrera más</translation>
    </message>
    <message>
        <source>Smugglers: one unit ignores rough ground</source>
        <translation>Contrabandistas: una unidad ignora el terreno difícil</translation>
    </message>
    <message>
        <source>Signal lamps: repeat one order</source>
        <translation>Lámparas de señales: repite una orden</translation>
    </message>
    <message>
        <source>Boat party: one unit enters on a flank</source>
        <translation>Grupo de botes: una unidad entra por un flanco</translation>
    </message>
    <message>
        <source>Sea fog: deploy one unit hidden</source>
        <translation>Niebla marina: despliega una unidad oculta</translation>
    </message>
    <message>
        <source>Old hands: raise one unit a class</source>
        <translation>Veteranos: una unidad sube una categoría</translation>
    </message>
    <message>
        <source>Feint up the coast: delay an enemy reserve</source>
        <translation>Finta en la costa: retrasa una reserva enemiga</translation>
    </message>
    <message>
        <source>Dawn landing: take the first move</source>
        <translation>Desembarco al alba: mueves primero</translation>
    </message>
    <message>
        <source>Naval gunfire</source>
        <translation>Fuego naval</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Repetir tirada</translation>
    </message>
    <message>
        <source>Camp fever: one unit starts a point down</source>
        <translation>Fiebre de campamento: una unidad empieza con un punto menos</translation>
    </message>
    <message>
        <source>Wrong road: one unit starts in reserve</source>
        <translation>Camino equivocado: una unidad empieza en reserva</translation>
    </message>
    <message>
        <source>Shell dump: one more barrage</source>
        <translation>Depósito de munición: una barrera más</translation>
    </message>
    <message>
        <source>Pay day: re-roll one morale test</source>
        <translation>Día de paga: repite un chequeo de moral</translation>
    </message>
    <message>
        <source>Fresh survey: one unit may move again</source>
        <translation>Mapas nuevos: una unidad puede volver a mover</translation>
    </message>
    <message>
        <source>Volunteers: raise one unit a class</source>
        <translation>Voluntarios: una unidad sube una categoría</translation>
    </message>
    <message>
        <source>Early start: one unit deploys a move forward</source>
        <translation>Madrugón: una unidad despliega un movimiento más adelante</translation>
    </message>
    <message>
        <source>Pioneers: clear one obstacle</source>
        <translation>Zapadores: despeja un obstáculo</translation>
    </message>
    <message>
        <source>Balloon aloft: the enemy deploys first</source>
        <translation>Globo en el aire: el enemigo despliega primero</translation>
    </message>
    <message>
        <source>Sharp staff: re-roll one fight</source>
        <translation>Estado mayor hábil: repite un combate</translation>
    </message>
    <message>
        <source>Stolen march: the enemy loses one asset</source>
        <translation>Marcha ganada: el enemigo pierde un apoyo</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>Bogged guns: they may not move in turn 1</source>
        <translation>Cañones atascados: no pueden mover en el turno 1</translation>
    </message>
    <message>
        <source>Damp stores: no long-range fire in turn 1</source>
        <translation>Pólvora húmeda: sin fuego a larga distancia en el turno 1</translation>
    </message>
    <message>
        <source>Marksmen: the enemy loses one officer</source>
        <translation>Tiradores: el enemigo pierde un oficial</translation>
    </message>
    <message>
        <source>A poacher: ignore one wood</source>
        <translation>Un furtivo: ignora un bosque</translation>
    </message>
    <message>
        <source>Abatis: place one obstacle</source>
        <translation>Talas: coloca un obstáculo</translation>
    </message>
    <message>
        <source>Deep shelters: re-roll one depletion</source>
        <translation>Refugios profundos: repite una tirada de desgaste</translation>
    </message>
    <message>
        <source>Long service: raise one unit a class</source>
        <translation>Largo servicio: una unidad sube una categoría</translation>
    </message>
    <message>
        <source>Range marks: re-roll one barrage</source>
        <translation>Marcas de alcance: repite una barrera</translation>
    </message>
    <message>
        <source>A deserter talks: see the enemy reserves</source>
        <translation>Un desertor habla: mira las reservas enemigas</translation>
    </message>
    <message>
        <source>Reserves close up: one unit arrives early</source>
        <translation>Las reservas se acercan: una unidad llega antes</translation>
    </message>
    <message>
        <source>Captured orders: move one objective</source>
        <translation>Órdenes capturadas: mueve un objetivo</translation>
    </message>
    <message>
        <source>Hasty works</source>
        <translation>Fortificación improvisada</translation>
    </message>
    <message>
        <source>Chiefs quarrel: one unit starts in reserve</source>
        <translation>Riña de jefes: una unidad empieza en reserva</translation>
    </message>
    <message>
        <source>Poor grazing: one horse unit starts a point down</source>
        <translation>Malos pastos: una unidad montada empieza con un punto menos</translation>
    </message>
    <message>
        <source>Remounts: one horse unit may move again</source>
        <translation>Remonta: una unidad montada puede volver a mover</translation>
    </message>
    <message>
        <source>A feast: re-roll one morale test</source>
        <translation>Un banquete: repite un chequeo de moral</translation>
    </message>
    <message>
        <source>Outriders: see one hidden unit</source>
        <translation>Batidores: mira una unidad oculta</translation>
    </message>
    <message>
        <source>Burnt bridge: place one obstacle</source>
        <translation>Puente quemado: coloca un obstáculo</translation>
    </message>
    <message>
        <source>Blood feud: re-roll one charge</source>
        <translation>Venganza de sangre: repite una carga</translation>
    </message>
    <message>
        <source>Night ride: one unit deploys a move forward</source>
        <translation>Cabalgada nocturna: una unidad despliega un movimiento más adelante</translation>
    </message>
    <message>
        <source>Convoy taken: the enemy loses one asset</source>
        <translation>Convoy capturado: el enemigo pierde un apoyo</translation>
    </message>
    <message>
        <source>False camp: redeploy two units</source>
        <translation>Campamento falso: redespliega dos unidades</translation>
    </message>
    <message>
        <source>The clans rise: add one horse unit</source>
        <translation>Los clanes se alzan: una unidad montada más</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Incursión</translation>
    </message>
    <message>
        <source>Missed the tide</source>
        <translation>Marea perdida</translation>
    </message>
    <message>
        <source>one unit arrives late</source>
        <translation>una unidad llega tarde</translation>
    </message>
    <message>
        <source>Seasick</source>
        <translation>Mareo</translation>
    </message>
    <message>
        <source>one unit may not move in turn 1</source>
        <translation>una unidad no puede mover en el turno 1</translation>
    </message>
    <message>
        <source>Rum issue</source>
        <translation>Ración de ron</translation>
    </message>
    <message>
        <source>re-roll one morale test</source>
        <translation>repite un chequeo de moral</translation>
    </message>
    <message>
        <source>Ship guns landed</source>
        <translation>Cañones desembarcados</translation>
    </message>
    <message>
        <source>one more barrage</source>
        <translation>una barrera más</translation>
    </message>
    <message>
        <source>Smugglers</source>
        <translation>Contrabandistas</translation>
    </message>
    <message>
        <source>one unit ignores rough ground</source>
        <translation>una unidad ignora el terreno difícil</translation>
    </message>
    <message>
        <source>Signal lamps</source>
        <translation>Lámparas de señales</translation>
    </message>
    <message>
        <source>repeat one order</source>
        <translation>repite una orden</translation>
    </message>
    <message>
        <source>Boat party</source>
        <translation>Grupo de botes</translation>
    </message>
    <message>
        <source>one unit enters on a flank</source>
        <translation>una unidad entra por un flanco</translation>
    </message>
    <message>
        <source>Sea fog</source>
        <translation>Niebla marina</translation>
    </message>
    <message>
        <source>deploy one unit hidden</source>
        <translation>despliega una unidad oculta</translation>
    </message>
    <message>
        <source>Old hands</source>
        <translation>Veteranos</translation>
    </message>
    <message>
        <source>raise one unit a class</source>
        <translation>una unidad sube una categoría</translation>
    </message>
    <message>
        <source>Feint up the coast</source>
        <translation>Finta en la costa</translation>
    </message>
    <message>
        <source>delay an enemy reserve</source>
        <translation>retrasa una reserva enemiga</translation>
    </message>
    <message>
        <source>Dawn landing</source>
        <translation>Desembarco al alba</translation>
    </message>
    <message>
        <source>take the first move</source>
        <translation>mueves primero</translation>
    </message>
    <message>
        <source>Camp fever</source>
        <translation>Fiebre de campamento</translation>
    </message>
    <message>
        <source>one unit starts a point down</source>
        <translation>una unidad empieza con un punto menos</translation>
    </message>
    <message>
        <source>Wrong road</source>
        <translation>Camino equivocado</translation>
    </message>
    <message>
        <source>one unit starts in reserve</source>
        <translation>una unidad empieza en reserva</translation>
    </message>
    <message>
        <source>Shell dump</source>
        <translation>Depósito de munición</translation>
    </message>
    <message>
        <source>Pay day</source>
        <translation>Día de paga</translation>
    </message>
    <message>
        <source>Fresh survey</source>
        <translation>Mapas nuevos</translation>
    </message>
    <message>
        <source>one unit may move again</source>
        <translation>una unidad puede volver a mover</translation>
    </message>
    <message>
        <source>Volunteers</source>
        <translation>Voluntarios</translation>
    </message>
    <message>
        <source>Early start</source>
        <translation>Madrugón</translation>
    </message>
    <message>
        <source>one unit deploys a move forward</source>
        <translation>una unidad despliega un movimiento más adelante</translation>
    </message>
    <message>
        <source>Pioneers</source>
        <translation>Zapadores</translation>
    </message>
    <message>
        <source>clear one obstacle</source>
        <translation>despeja un obstáculo</translation>
    </message>
    <message>
        <source>Balloon aloft</source>
        <translation>Globo en el aire</translation>
    </message>
    <message>
        <source>the enemy deploys first</source>
        <translation>el enemigo despliega primero</translation>
    </message>
    <message>
        <source>Sharp staff</source>
        <translation>Estado mayor hábil</translation>
    </message>
    <message>
        <source>re-roll one fight</source>
        <translation>repite un combate</translation>
    </message>
    <message>
        <source>Stolen march</source>
        <translation>Marcha ganada</translation>
    </message>
    <message>
        <source>the enemy loses one asset</source>
        <translation>el enemigo pierde un apoyo</translation>
    </message>
    <message>
        <source>Bogged guns</source>
        <translation>Cañones atascados</translation>
    </message>
    <message>
        <source>they may not move in turn 1</source>
        <translation>no pueden mover en el turno 1</translation>
    </message>
    <message>
        <source>Damp stores</source>
        <translation>Pólvora húmeda</translation>
    </message>
    <message>
        <source>no long-range fire in turn 1</source>
        <translation>sin fuego a larga distancia en el turno 1</translation>
    </message>
    <message>
        <source>Marksmen</source>
        <translation>Tiradores</translation>
    </message>
    <message>
        <source>the enemy loses one officer</source>
        <translation>el enemigo pierde un oficial</translation>
    </message>
    <message>
        <source>A poacher</source>
        <translation>Un furtivo</translation>
    </message>
    <message>
        <source>ignore one wood</source>
        <translation>ignora un bosque</translation>
    </message>
    <message>
        <source>Abatis</source>
        <translation>Talas</translation>
    </message>
    <message>
        <source>place one obstacle</source>
        <translation>coloca un obstáculo</translation>
    </message>
    <message>
        <source>Deep shelters</source>
        <translation>Refugios profundos</translation>
    </message>
    <message>
        <source>re-roll one depletion</source>
        <translation>repite una tirada de desgaste</translation>
    </message>
    <message>
        <source>Long service</source>
        <translation>Largo servicio</translation>
    </message>
    <message>
        <source>Range marks</source>
        <translation>Marcas de alcance</translation>
    </message>
    <message>
        <source>re-roll one barrage</source>
        <translation>repite una barrera</translation>
    </message>
    <message>
        <source>A deserter talks</source>
        <translation>Un desertor habla</translation>
    </message>
    <message>
        <source>see the enemy reserves</source>
        <translation>mira las reservas enemigas</translation>
    </message>
    <message>
        <source>Reserves close up</source>
        <translation>Las reservas se acercan</translation>
    </message>
    <message>
        <source>one unit arrives early</source>
        <translation>una unidad llega antes</translation>
    </message>
    <message>
        <source>Captured orders</source>
        <translation>Órdenes capturadas</translation>
    </message>
    <message>
        <source>move one objective</source>
        <translation>mueve un objetivo</translation>
    </message>
    <message>
        <source>Chiefs quarrel</source>
        <translation>Riña de jefes</translation>
    </message>
    <message>
        <source>Poor grazing</source>
        <translation>Malos pastos</translation>
    </message>
    <message>
        <source>one horse unit starts a point down</source>
        <translation>una unidad montada empieza con un punto menos</translation>
    </message>
    <message>
        <source>Remounts</source>
        <translation>Remonta</translation>
    </message>
    <message>
        <source>one horse unit may move again</source>
        <translation>una unidad montada puede volver a mover</translation>
    </message>
    <message>
        <source>A feast</source>
        <translation>Un banquete</translation>
    </message>
    <message>
        <source>Outriders</source>
        <translation>Batidores</translation>
    </message>
    <message>
        <source>see one hidden unit</source>
        <translation>mira una unidad oculta</translation>
    </message>
    <message>
        <source>Burnt bridge</source>
        <translation>Puente quemado</translation>
    </message>
    <message>
        <source>Blood feud</source>
        <translation>Venganza de sangre</translation>
    </message>
    <message>
        <source>re-roll one charge</source>
        <translation>repite una carga</translation>
    </message>
    <message>
        <source>Night ride</source>
        <translation>Cabalgada nocturna</translation>
    </message>
    <message>
        <source>Convoy taken</source>
        <translation>Convoy capturado</translation>
    </message>
    <message>
        <source>False camp</source>
        <translation>Campamento falso</translation>
    </message>
    <message>
        <source>redeploy two units</source>
        <translation>redespliega dos unidades</translation>
    </message>
    <message>
        <source>The clans rise</source>
        <translation>Los clanes se alzan</translation>
    </message>
    <message>
        <source>add one horse unit</source>
        <translation>una unidad montada más</translation>
    </message>
    <message>
        <source>disordered</source>
        <translation>en desorden</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>moral baja</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>bajo el fuego</translation>
    </message>
    <message>
        <source>out of ammunition</source>
        <translation>sin munición</translation>
    </message>
    <message>
        <source>Ancient and medieval</source>
        <translation>Antigua y medieval</translation>
    </message>
    <message>
        <source>Wet bowstrings</source>
        <translation>Cuerdas mojadas</translation>
    </message>
    <message>
        <source>All shooting is one worse.</source>
        <translation>Todos los disparos empeoran en uno.</translation>
    </message>
    <message>
        <source>Ill omens</source>
        <translation>Malos augurios</translation>
    </message>
    <message>
        <source>Banners on the ridge</source>
        <translation>Estandartes en la loma</translation>
    </message>
    <message>
        <source>A champion steps out</source>
        <translation>Sale un campeón</translation>
    </message>
    <message>
        <source>One unit rolls one melee again.</source>
        <translation>Una unidad repite una tirada de combate.</translation>
    </message>
    <message>
        <source>Empty quivers</source>
        <translation>Carcajes vacíos</translation>
    </message>
    <message>
        <source>One of your units may not shoot.</source>
        <translation>Una de tus unidades no puede disparar.</translation>
    </message>
    <message>
        <source>Hot blood</source>
        <translation>Sangre caliente</translation>
    </message>
    <message>
        <source>Your unit nearest the enemy advances a full move.</source>
        <translation>Tu unidad más cercana al enemigo avanza un movimiento completo.</translation>
    </message>
    <message>
        <source>One unit each</source>
        <translation>Una unidad cada uno</translation>
    </message>
    <message>
        <source>In the manner of One Page Rules</source>
        <translation>Al estilo de One Page Rules</translation>
    </message>
    <message>
        <source>Command dice</source>
        <translation>Dados de mando</translation>
    </message>
    <message>
        <source>In the manner of Chain of Command</source>
        <translation>Al estilo de Chain of Command</translation>
    </message>
    <message>
        <source>Five dice say which teams, sections and leaders may act. Fives are saved up for a token, and sixes keep the go or end the turn.</source>
        <translation>Cinco dados dicen qué equipos, pelotones y líderes pueden actuar. Los cincos se ahorran para una ficha, y los seises conservan la vez o terminan el turno.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Pelotón</translation>
    </message>
    <message>
        <source>Junior leader</source>
        <translation>Líder subalterno</translation>
    </message>
    <message>
        <source>Senior leader</source>
        <translation>Líder superior</translation>
    </message>
    <message>
        <source>Saved up</source>
        <translation>Ahorrado</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Command token</source>
        <translation>Ficha de mando</translation>
    </message>
    <message>
        <source>Orders on two dice</source>
        <translation>Órdenes con dos dados</translation>
    </message>
    <message>
        <source>In the manner of Black Powder and Warmaster</source>
        <translation>Al estilo de Black Powder y Warmaster</translation>
    </message>
    <message>
        <source>Each general rolls for his units one by one. The lower the roll, the more moves. One failure ends his orders, and a 12 is a blunder.</source>
        <translation>Cada general tira por sus unidades, una a una. Cuanto más baja la tirada, más movimientos. Un fallo pone fin a sus órdenes, y un 12 es una pifia.</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Dar la orden</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Un movimiento</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Dos movimientos</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>Tres movimientos</translation>
    </message>
    <message>
        <source>Fall back</source>
        <translation>Repliegue</translation>
    </message>
    <message>
        <source>The unit retires one move, still facing the enemy.</source>
        <translation>La unidad retrocede un movimiento, de cara al enemigo.</translation>
    </message>
    <message>
        <source>Muddle</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>The unit stands, and may not shoot this turn.</source>
        <translation>La unidad se queda quieta, y no puede disparar este turno.</translation>
    </message>
    <message>
        <source>Veer left</source>
        <translation>Desvío a la izquierda</translation>
    </message>
    <message>
        <source>The unit wheels to its left and makes half a move.</source>
        <translation>La unidad gira a su izquierda y hace medio movimiento.</translation>
    </message>
    <message>
        <source>Veer right</source>
        <translation>Desvío a la derecha</translation>
    </message>
    <message>
        <source>The unit wheels to its right and makes half a move.</source>
        <translation>La unidad gira a su derecha y hace medio movimiento.</translation>
    </message>
    <message>
        <source>Push on</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>The unit goes straight ahead for one move.</source>
        <translation>La unidad avanza de frente un movimiento.</translation>
    </message>
    <message>
        <source>Headlong</source>
        <translation>A ciegas</translation>
    </message>
    <message>
        <source>The unit makes two moves at the nearest enemy.</source>
        <translation>La unidad hace dos movimientos hacia el enemigo más cercano.</translation>
    </message>
    <message>
        <source>Far from its general</source>
        <translation>Lejos de su general</translation>
    </message>
    <message>
        <source>Close to the enemy</source>
        <translation>Cerca del enemigo</translation>
    </message>
    <message>
        <source>A card dealt to each unit</source>
        <translation>Una carta repartida a cada unidad</translation>
    </message>
    <message>
        <source>In the manner of Savage Worlds and Fistful of Lead</source>
        <translation>Al estilo de Savage Worlds y Fistful of Lead</translation>
    </message>
    <message>
        <source>Every unit is dealt an ordinary card, and they act from the ace down. Everyone can see the order of play. A joker acts when it likes.</source>
        <translation>Cada unidad recibe una carta corriente, y se actúa del as hacia abajo. Todos ven el orden de juego. Un comodín actúa cuando quiere.</translation>
    </message>
    <message>
        <source>Impetus and a sequence deck</source>
        <translation>Ímpetu y mazo de secuencia</translation>
    </message>
    <message>
        <source>In the manner of Piquet and Field of Battle</source>
        <translation>Al estilo de Piquet y Field of Battle</translation>
    </message>
    <message>
        <source>Both sides roll, and the winner spends the difference on turning his own cards and acting on them. A poor commander has more idle cards.</source>
        <translation>Ambos bandos tiran, y el ganador gasta la diferencia en voltear sus cartas y actuar con ellas. Un mal comandante tiene más cartas vacías.</translation>
    </message>
    <message>
        <source>Foot advance</source>
        <translation>Avanza la infantería</translation>
    </message>
    <message>
        <source>Infantry may move.</source>
        <translation>La infantería puede moverse.</translation>
    </message>
    <message>
        <source>Horse advance</source>
        <translation>Avanza la caballería</translation>
    </message>
    <message>
        <source>Cavalry may move.</source>
        <translation>La caballería puede moverse.</translation>
    </message>
    <message>
        <source>Guns limber up</source>
        <translation>Enganchar las piezas</translation>
    </message>
    <message>
        <source>Artillery may move.</source>
        <translation>La artillería puede moverse.</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Descargas</translation>
    </message>
    <message>
        <source>Infantry may shoot.</source>
        <translation>La infantería puede disparar.</translation>
    </message>
    <message>
        <source>Bombardment</source>
        <translation>Bombardeo</translation>
    </message>
    <message>
        <source>Artillery may shoot.</source>
        <translation>La artillería puede disparar.</translation>
    </message>
    <message>
        <source>Close with them</source>
        <translation>A por ellos</translation>
    </message>
    <message>
        <source>Any unit in contact may fight.</source>
        <translation>Cualquier unidad en contacto puede luchar.</translation>
    </message>
    <message>
        <source>Change front</source>
        <translation>Cambio de frente</translation>
    </message>
    <message>
        <source>Any unit may turn, change formation or make half a move.</source>
        <translation>Cualquier unidad puede girar, cambiar de formación o hacer medio movimiento.</translation>
    </message>
    <message>
        <source>Steady the ranks</source>
        <translation>Cerrar filas</translation>
    </message>
    <message>
        <source>Any unit may try to rally.</source>
        <translation>Cualquier unidad puede intentar reagruparse.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Demora</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>No pasa nada.</translation>
    </message>
    <message>
        <source>Leaders and flags</source>
        <translation>Líderes y banderas</translation>
    </message>
    <message>
        <source>In the manner of Sharp Practice</source>
        <translation>Al estilo de Sharp Practice</translation>
    </message>
    <message>
        <source>Each general has a card, worth his stars. Flags are kept, to add an activation, to interrupt, or to move stragglers once the end card has come.</source>
        <translation>Cada general tiene una carta, que vale sus estrellas. Las banderas se guardan, para añadir una activación, interrumpir o mover rezagados tras la carta final.</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>End card</source>
        <translation>Carta final</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>One more unit</source>
        <translation>Una unidad más</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Interrumpir</translation>
    </message>
    <message>
        <source>Act again</source>
        <translation>Actuar de nuevo</translation>
    </message>
    <message>
        <source>Unspent flags</source>
        <translation>Banderas sin gastar</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escaramuza</translation>
    </message>
    <message>
        <source>Damp powder</source>
        <translation>Pólvora húmeda</translation>
    </message>
    <message>
        <source>The last unit of this side to act shoots at half effect.</source>
        <translation>La última unidad de este bando en actuar dispara con la mitad de efecto.</translation>
    </message>
    <message>
        <source>A twisted ankle</source>
        <translation>Un tobillo torcido</translation>
    </message>
    <message>
        <source>One of this side&apos;s generals may not move.</source>
        <translation>Uno de los generales de este bando no puede moverse.</translation>
    </message>
    <message>
        <source>A sunken lane</source>
        <translation>Un camino hundido</translation>
    </message>
    <message>
        <source>One unit of this side finds cover where it stands.</source>
        <translation>Una unidad de este bando encuentra cobertura donde está.</translation>
    </message>
    <message>
        <source>A rousing cheer</source>
        <translation>Un gran hurra</translation>
    </message>
    <message>
        <source>Stray livestock</source>
        <translation>Ganado suelto</translation>
    </message>
    <message>
        <source>The unit of this side nearest to a building loses its next move.</source>
        <translation>La unidad de este bando más cercana a un edificio pierde su próximo movimiento.</translation>
    </message>
    <message>
        <source>Order dice</source>
        <translation>Dados de órdenes</translation>
    </message>
    <message>
        <source>In the manner of Bolt Action</source>
        <translation>Al estilo de Bolt Action</translation>
    </message>
    <message>
        <source>A die in the bag for every unit. When yours comes out, pick a unit and one of six orders. A pinned unit must pass a test first.</source>
        <translation>Un dado en la bolsa por cada unidad. Cuando sale el tuyo, elige una unidad y una de seis órdenes. Una unidad con pins debe superar antes un chequeo.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>It stays where it is, and shoots.</source>
        <translation>Se queda donde está, y dispara.</translation>
    </message>
    <message>
        <source>Move and shoot</source>
        <translation>Mover y disparar</translation>
    </message>
    <message>
        <source>It makes one move, and may shoot.</source>
        <translation>Hace un movimiento, y puede disparar.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>It makes two moves, or assaults.</source>
        <translation>Hace dos movimientos, o asalta.</translation>
    </message>
    <message>
        <source>Lie in wait</source>
        <translation>Acechar</translation>
    </message>
    <message>
        <source>It may shoot at an enemy that moves.</source>
        <translation>Puede disparar a un enemigo que se mueva.</translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation>Reagruparse</translation>
    </message>
    <message>
        <source>It tries to shake off its pins.</source>
        <translation>Intenta quitarse sus pins.</translation>
    </message>
    <message>
        <source>Take cover</source>
        <translation>A cubierto</translation>
    </message>
    <message>
        <source>It is harder to hit.</source>
        <translation>Es más difícil de alcanzar.</translation>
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
        <translation>Mover, disparar, combate, moral</translation>
    </message>
    <message>
        <source>Traditional, as in most rule books</source>
        <translation>Tradicional, como en casi todos los reglamentos</translation>
    </message>
    <message>
        <source>Both sides roll for the first go. Each then plays four phases with all its units, and Galloper keeps the place.</source>
        <translation>Ambos bandos tiran para empezar. Cada uno juega luego cuatro fases con todas sus unidades, y Galloper lleva la cuenta.</translation>
    </message>
    <message>
        <source>Charges first, then all other moves.</source>
        <translation>Primero las cargas, luego los demás movimientos.</translation>
    </message>
    <message>
        <source>Each unit with a target may shoot.</source>
        <translation>Cada unidad con un blanco puede disparar.</translation>
    </message>
    <message>
        <source>Test each unit that has had losses.</source>
        <translation>Chequea cada unidad que haya tenido bajas.</translation>
    </message>
    <message>
        <source>Command pips</source>
        <translation>Puntos de mando</translation>
    </message>
    <message>
        <source>In the manner of DBA</source>
        <translation>Al estilo de DBA</translation>
    </message>
    <message>
        <source>Roll a die for your points. Each moves a unit or a group, and costs double far from the general. A run of ones can lose a battle.</source>
        <translation>Tira un dado por tus puntos. Cada uno mueve una unidad o un grupo, y cuesta el doble lejos del general. Una racha de unos puede perder una batalla.</translation>
    </message>
    <message>
        <source>Beat your last card</source>
        <translation>Supera tu última carta</translation>
    </message>
    <message>
        <source>In the manner of To the Strongest!</source>
        <translation>Al estilo de To the Strongest!</translation>
    </message>
    <message>
        <source>A unit acts on any card but an ace, and again whenever it beats its last card. A failure ends its command&apos;s go.</source>
        <translation>Una unidad actúa con cualquier carta salvo el as, y de nuevo siempre que supere su última carta. Un fallo hace perder la vez a su mando.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Voltea una carta</translation>
    </message>
    <message>
        <source>One, two or three dice</source>
        <translation>Uno, dos o tres dados</translation>
    </message>
    <message>
        <source>In the manner of Song of Blades and Heroes</source>
        <translation>Al estilo de Song of Blades and Heroes</translation>
    </message>
    <message>
        <source>Choose how many dice a unit risks. Each that passes is an action, but two failures end your go.</source>
        <translation>Elige cuántos dados arriesga una unidad. Cada éxito es una acción, pero dos fallos te hacen perder la vez.</translation>
    </message>
    <message>
        <source>One die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dos dados</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Tres dados</translation>
    </message>
    <message>
        <source>Near a leader</source>
        <translation>Cerca de un líder</translation>
    </message>
    <message>
        <source>Act until you fail</source>
        <translation>Actúa hasta fallar</translation>
    </message>
    <message>
        <source>In the manner of Lion Rampant</source>
        <translation>Al estilo de Lion Rampant</translation>
    </message>
    <message>
        <source>Pick a unit and roll two dice to move, shoot or attack. Go on as long as you pass. The first failure hands the go to the enemy.</source>
        <translation>Elige una unidad y tira dos dados para mover, disparar o atacar. Sigue mientras tengas éxito. El primer fallo cede la vez al enemigo.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>en fuga</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Seis</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>A convoy</source>
        <translation>Un convoy</translation>
    </message>
    <message>
        <source>The escort</source>
        <translation>La escolta</translation>
    </message>
    <message>
        <source>The raiders</source>
        <translation>Los asaltantes</translation>
    </message>
    <message>
        <source>A meeting engagement</source>
        <translation>Un combate de encuentro</translation>
    </message>
    <message>
        <source>The southern army</source>
        <translation>El ejército del sur</translation>
    </message>
    <message>
        <source>Your scouts think that the farm is the easier prize. Take it early, and make them come to you.</source>
        <translation>Tus exploradores creen que la granja es la presa más fácil. Tómala pronto, y deja que vengan.</translation>
    </message>
    <message>
        <source>The northern army</source>
        <translation>El ejército del norte</translation>
    </message>
    <message>
        <source>Whoever has the hill sees the whole field. Do not let them have both it and the crossroads.</source>
        <translation>Quien tenga la colina ve todo el campo. No les dejes tener la colina y el cruce a la vez.</translation>
    </message>
    <message>
        <source>A rearguard</source>
        <translation>Una retaguardia</translation>
    </message>
    <message>
        <source>The pursuers</source>
        <translation>Los perseguidores</translation>
    </message>
    <message>
        <source>Every turn counts. Go round whatever you need not fight: the pass is what matters.</source>
        <translation>Cada turno cuenta. Rodea lo que no tengas que combatir: lo que importa es el paso.</translation>
    </message>
    <message>
        <source>The rearguard</source>
        <translation>La retaguardia</translation>
    </message>
    <message>
        <source>Make them deploy, then slip away to the next position. Only the pass must be held to the end.</source>
        <translation>Oblígalos a desplegar, y escápate a la siguiente posición. Solo el paso debe aguantar hasta el final.</translation>
    </message>
    <message>
        <source>A late relief</source>
        <translation>Un socorro tardío</translation>
    </message>
    <message>
        <source>The garrison</source>
        <translation>La guarnición</translation>
    </message>
    <message>
        <source>The besiegers</source>
        <translation>Los sitiadores</translation>
    </message>
    <message>
        <source>Strike before the relief comes, and keep an eye on both flanks.</source>
        <translation>Golpea antes de que llegue el socorro, y vigila ambos flancos.</translation>
    </message>
    <message>
        <source>A ridge to hold</source>
        <translation>Una loma que defender</translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation>Los atacantes</translation>
    </message>
    <message>
        <source>The crest and either knoll will be enough. There is no need to attack everywhere.</source>
        <translation>Bastan la cima y uno de los cerros. No hace falta atacar en todas partes.</translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation>Los defensores</translation>
    </message>
    <message>
        <source>No help is coming. Keep something in hand, to win back whatever you lose.</source>
        <translation>No vendrá ayuda. Guarda algo en la mano, para recuperar lo que pierdas.</translation>
    </message>
    <message>
        <source>A river crossing</source>
        <translation>El cruce de un río</translation>
    </message>
    <message>
        <source>A quarter of your force is still marching to the sound of the fighting. Hold the village until it comes.</source>
        <translation>Un cuarto de tu fuerza aún marcha hacia el ruido del combate. Mantén el pueblo hasta que llegue.</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Carros</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Granja</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Hamlet</source>
        <translation>Caserío</translation>
    </message>
    <message>
        <source>Mountain pass</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Huerto</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>West knoll</source>
        <translation>Cerro oeste</translation>
    </message>
    <message>
        <source>Crest</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>East knoll</source>
        <translation>Cerro este</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Vado</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>The sides take it in turns to activate one unit, until all have acted. Whoever finished first starts the next turn. Switch on the initiative to play in the manner of Pulp Alley.</source>
        <translation>Los bandos activan por turnos una unidad, hasta que todas hayan actuado. Quien terminó primero empieza el turno siguiente. Activa la iniciativa para jugar al estilo de Pulp Alley.</translation>
    </message>
    <message>
        <source>Each 12 inches from its general</source>
        <translation>Cada 12 pulgadas a su general</translation>
    </message>
    <message>
        <source>Each strength point lost</source>
        <translation>Cada punto de fuerza perdido</translation>
    </message>
    <message>
        <source>Dice on a board</source>
        <translation>Dados en un tablero</translation>
    </message>
    <message>
        <source>In the manner of Saga</source>
        <translation>Al estilo de Saga</translation>
    </message>
    <message>
        <source>Roll a die for each unit, and spend them on activations or lay them on your board. Dice left there can be used later, some in the enemy&apos;s go.</source>
        <translation>Tira un dado por unidad, y gástalos en activaciones o ponlos en tu tablero. Los que queden ahí pueden usarse más tarde, algunos cuando el enemigo tiene la vez.</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Común</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Poco común</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Raro</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>bisoña</translation>
    </message>
    <message>
        <source>Two more dice</source>
        <translation>Dos dados más</translation>
    </message>
    <message>
        <source>Roll two more dice at once.</source>
        <translation>Tira dos dados más al instante.</translation>
    </message>
    <message>
        <source>Hard blows</source>
        <translation>Golpes duros</translation>
    </message>
    <message>
        <source>One unit adds two dice to its attack.</source>
        <translation>Una unidad añade dos dados a su ataque.</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Aguantar firme</translation>
    </message>
    <message>
        <source>One unit ignores the first hit of a melee or a volley.</source>
        <translation>Una unidad ignora el primer impacto de una melé o una descarga.</translation>
    </message>
    <message>
        <source>Give ground</source>
        <translation>Ceder terreno</translation>
    </message>
    <message>
        <source>One unit falls back a short move before it is charged.</source>
        <translation>Una unidad retrocede un movimiento corto antes de recibir una carga.</translation>
    </message>
    <message>
        <source>In the manner of Rocket&apos;s Red Glare, from Kaptain Kobold</source>
        <translation>Al estilo de Rocket&apos;s Red Glare, según Kaptain Kobold</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>élite</translation>
    </message>
    <message>
        <source>Quick and slow</source>
        <translation>Rápidos y lentos</translation>
    </message>
    <message>
        <source>In the manner of Five Parsecs from Home</source>
        <translation>Al estilo de Five Parsecs from Home</translation>
    </message>
    <message>
        <source>The first side rolls a die for each unit, and shares them out. Those that roll low act before the enemy, and the rest after him.</source>
        <translation>El primer bando tira un dado por unidad y los reparte. Las que sacan poco actúan antes que el enemigo, y las demás después.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Units with a low enough die act now, or wait for their moment.</source>
        <translation>Las unidades con un dado lo bastante bajo actúan ahora, o esperan su momento.</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reacción</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>All its units act.</source>
        <translation>Actúan todas sus unidades.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>The units that have not acted do so.</source>
        <translation>Actúan las unidades que aún no lo han hecho.</translation>
    </message>
    <message>
        <source>Left, centre and right</source>
        <translation>Izquierda, centro y derecha</translation>
    </message>
    <message>
        <source>In the manner of Battle Cry, Memoir &apos;44 and Commands &amp; Colors</source>
        <translation>Al estilo de Battle Cry, Memoir &apos;44 y Commands &amp; Colors</translation>
    </message>
    <message>
        <source>Each side keeps a secret hand of section cards. Play one to order units on the left, in the centre or on the right, and draw another.</source>
        <translation>Cada bando tiene una mano secreta de cartas de sección. Juega una para dar órdenes a unidades de la izquierda, el centro o la derecha, y roba otra.</translation>
    </message>
    <message>
        <source>All the left</source>
        <translation>Toda la izquierda</translation>
    </message>
    <message>
        <source>Order every unit on the left.</source>
        <translation>Da órdenes a todas las unidades de la izquierda.</translation>
    </message>
    <message>
        <source>All the centre</source>
        <translation>Todo el centro</translation>
    </message>
    <message>
        <source>Order every unit in the centre.</source>
        <translation>Da órdenes a todas las unidades del centro.</translation>
    </message>
    <message>
        <source>All the right</source>
        <translation>Toda la derecha</translation>
    </message>
    <message>
        <source>Order every unit on the right.</source>
        <translation>Da órdenes a todas las unidades de la derecha.</translation>
    </message>
    <message>
        <source>Both flanks</source>
        <translation>Ambos flancos</translation>
    </message>
    <message>
        <source>Order two units on the left, and two on the right.</source>
        <translation>Da órdenes a dos unidades de la izquierda y dos de la derecha.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toda la línea</translation>
    </message>
    <message>
        <source>Order one unit in each section.</source>
        <translation>Da órdenes a una unidad de cada sección.</translation>
    </message>
    <message>
        <source>In the manner of TooFatLardies, from Anibal Invictus</source>
        <translation>Al estilo de TooFatLardies, según Anibal Invictus</translation>
    </message>
    <message>
        <source>Pike and shot</source>
        <translation>Pica y arcabuz</translation>
    </message>
    <message>
        <source>An ambush</source>
        <translation>Una emboscada</translation>
    </message>
    <message>
        <source>A column is strung out along a road when the woods beside it come alive. The way ahead is blocked, and the baggage is at the rear.</source>
        <translation>Una columna se estira por un camino cuando el bosque vecino cobra vida. El paso está cortado delante, y el bagaje va a la cola.</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>La columna</translation>
    </message>
    <message>
        <source>Close up, and get on to the lone hill. With that and the baggage, you need not force the gap.</source>
        <translation>Cierra filas, y sube al cerro solitario. Con él y el bagaje, no necesitas forzar el portillo.</translation>
    </message>
    <message>
        <source>The ambushers</source>
        <translation>Los emboscados</translation>
    </message>
    <message>
        <source>A party has worked round behind them. Pin the head of the column, and fall on its tail.</source>
        <translation>Una partida los ha rodeado por detrás. Fija la cabeza de la columna, y cae sobre su cola.</translation>
    </message>
    <message>
        <source>Baggage</source>
        <translation>Bagaje</translation>
    </message>
    <message>
        <source>Lone Hill</source>
        <translation>Cerro Solitario</translation>
    </message>
    <message>
        <source>The Gap</source>
        <translation>Portillo</translation>
    </message>
    <message>
        <source>High Road</source>
        <translation>Camino Real</translation>
    </message>
    <message>
        <source>Black Wood</source>
        <translation>Bosque Negro</translation>
    </message>
    <message>
        <source>Raven Crag</source>
        <translation>Peña del Grajo</translation>
    </message>
    <message>
        <source>The Moss</source>
        <translation>Tremedal</translation>
    </message>
    <message>
        <source>Fox Covert</source>
        <translation>Soto del Zorro</translation>
    </message>
    <message>
        <source>Long Acre</source>
        <translation>Campo Largo</translation>
    </message>
    <message>
        <source>A breakout</source>
        <translation>Romper el cerco</translation>
    </message>
    <message>
        <source>An army is trapped in a corner, with a thin cordon between it and home. It must cut its way out before the ring closes.</source>
        <translation>Un ejército está acorralado, y un fino cordón lo separa de casa. Debe abrirse paso antes de que se cierre el cerco.</translation>
    </message>
    <message>
        <source>The trapped army</source>
        <translation>El ejército cercado</translation>
    </message>
    <message>
        <source>They cannot be strong at every way out. Take any two of the three places, and you are through.</source>
        <translation>No pueden ser fuertes en todas las salidas. Toma dos de los tres lugares, y habrás pasado.</translation>
    </message>
    <message>
        <source>The cordon</source>
        <translation>El cordón</translation>
    </message>
    <message>
        <source>The pursuit is close behind them. Give ground if you must, but never lose two places at once.</source>
        <translation>Los perseguidores les pisan los talones. Cede terreno si hace falta, pero nunca pierdas dos lugares a la vez.</translation>
    </message>
    <message>
        <source>Beacon Hill</source>
        <translation>Cerro de la Atalaya</translation>
    </message>
    <message>
        <source>North road</source>
        <translation>Camino del norte</translation>
    </message>
    <message>
        <source>The Alder</source>
        <translation>Río Aliso</translation>
    </message>
    <message>
        <source>Stony Ford</source>
        <translation>Vado Pedregoso</translation>
    </message>
    <message>
        <source>Upton</source>
        <translation>Villalta</translation>
    </message>
    <message>
        <source>Barley Field</source>
        <translation>Cebadal</translation>
    </message>
    <message>
        <source>A convoy has halted, for raiders are across its road. The wagons stay where they are until the way is clear. The escort must open the road, and guard them while it does.</source>
        <translation>Un convoy se ha detenido, pues unos asaltantes cortan el camino. Los carros no se mueven hasta que esté libre. La escolta debe abrirlo sin dejar de guardarlos.</translation>
    </message>
    <message>
        <source>Keep the wagons, and take the defile or the toll house. Leave a guard: more raiders are about.</source>
        <translation>Conserva los carros, y toma el desfiladero o el portazgo. Deja una guardia: rondan más asaltantes.</translation>
    </message>
    <message>
        <source>You need not win a battle. Keep the road shut until dark, or slip through the woods to the wagons.</source>
        <translation>No necesitas ganar una batalla. Cierra el camino hasta la noche, o cuélate por los bosques hasta los carros.</translation>
    </message>
    <message>
        <source>Defile</source>
        <translation>Desfiladero</translation>
    </message>
    <message>
        <source>Toll house</source>
        <translation>Portazgo</translation>
    </message>
    <message>
        <source>Crow Wood</source>
        <translation>Bosque del Cuervo</translation>
    </message>
    <message>
        <source>Gallows Hill</source>
        <translation>Cerro de la Horca</translation>
    </message>
    <message>
        <source>A flank march</source>
        <translation>Una marcha de flanco</translation>
    </message>
    <message>
        <source>An army has dug in before its camp, with a marsh across part of its front. Fewer of the enemy are in sight than its scouts had counted.</source>
        <translation>Un ejército se ha atrincherado ante su campamento, con un pantano en parte de su frente. Se ven menos enemigos de los que contaron sus exploradores.</translation>
    </message>
    <message>
        <source>A third of your force is marching round your right. Keep their eyes on the redoubt until it falls on the camp.</source>
        <translation>Un tercio de tu fuerza da un rodeo por tu derecha. Que miren al reducto hasta que caiga sobre el campamento.</translation>
    </message>
    <message>
        <source>The rest of them must be somewhere. Keep a reserve, and do not leave the camp empty.</source>
        <translation>Los demás estarán en alguna parte. Guarda una reserva, y no dejes vacío el campamento.</translation>
    </message>
    <message>
        <source>Redoubt</source>
        <translation>Reducto</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Campamento</translation>
    </message>
    <message>
        <source>Pine Wood</source>
        <translation>Pinar</translation>
    </message>
    <message>
        <source>A hill between two armies</source>
        <translation>Una colina entre dos ejércitos</translation>
    </message>
    <message>
        <source>Two armies have camped on either side of a great hill, and neither can see what the other is doing. The summit will win the day, unless a camp is lost for it.</source>
        <translation>Dos ejércitos acampan a cada lado de una gran colina, y ninguno ve lo que hace el otro. La cumbre dará la victoria, salvo que cueste un campamento.</translation>
    </message>
    <message>
        <source>If they reach the top first, do not batter at it. Go round, for their camp.</source>
        <translation>Si llegan antes a la cumbre, no te estrelles contra ella. Rodéala, hacia su campamento.</translation>
    </message>
    <message>
        <source>Get on to the hill before they do, but leave enough to hold the camp.</source>
        <translation>Sube a la colina antes que ellos, pero deja bastante para guardar el campamento.</translation>
    </message>
    <message>
        <source>South camp</source>
        <translation>Campamento sur</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>North camp</source>
        <translation>Campamento norte</translation>
    </message>
    <message>
        <source>Great Down</source>
        <translation>Cerro Grande</translation>
    </message>
    <message>
        <source>Water Meadow</source>
        <translation>Prado Anegado</translation>
    </message>
    <message>
        <source>Netherby</source>
        <translation>Villabaja</translation>
    </message>
    <message>
        <source>Two armies on the march run into each other at a crossroads. Any two of the farm, the crossroads and the hill will win the day.</source>
        <translation>Dos ejércitos en marcha se topan en un cruce. Ganará quien tenga dos de estos tres: la granja, el cruce y la colina.</translation>
    </message>
    <message>
        <source>A raid</source>
        <translation>Una incursión</translation>
    </message>
    <message>
        <source>Raiders have come ashore at dawn, after grain and cattle. The alarm is out, and the country is rising against them.</source>
        <translation>Unos asaltantes han desembarcado al alba, en busca de grano y ganado. Se ha dado la alarma, y la comarca se alza contra ellos.</translation>
    </message>
    <message>
        <source>Be quick: they grow stronger by the hour. Seize both the granary and the herds, and do not lose the boats.</source>
        <translation>Date prisa: son más fuertes a cada hora. Toma el granero y los rebaños, y no pierdas las barcas.</translation>
    </message>
    <message>
        <source>The militia</source>
        <translation>La milicia</translation>
    </message>
    <message>
        <source>Half your force is still gathering. Save one prize, and then make for their boats.</source>
        <translation>La mitad de tu fuerza aún se está reuniendo. Salva una de las presas, y ve luego a por sus barcas.</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Barcas</translation>
    </message>
    <message>
        <source>Granary</source>
        <translation>Granero</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>Casona</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>Rebaños</translation>
    </message>
    <message>
        <source>The Sound</source>
        <translation>Ría</translation>
    </message>
    <message>
        <source>Salt Marsh</source>
        <translation>Marisma</translation>
    </message>
    <message>
        <source>A beaten army is getting away through the pass, and a few must buy it time. A stream with a bridge and two fords lies across the way.</source>
        <translation>Un ejército vencido escapa por el paso, y unos pocos deben ganarle tiempo. Un arroyo con un puente y dos vados corta el camino.</translation>
    </message>
    <message>
        <source>Cold Beck</source>
        <translation>Arroyo Frío</translation>
    </message>
    <message>
        <source>Sheep Ford</source>
        <translation>Vado de las Ovejas</translation>
    </message>
    <message>
        <source>Grey Fell</source>
        <translation>Monte Gris</translation>
    </message>
    <message>
        <source>A garrison is cut off round a walled farm, and nobody knows when help will come. The besiegers mean to be inside before it does.</source>
        <translation>Una guarnición está aislada en torno a una granja amurallada, y nadie sabe cuándo llegará la ayuda. Los sitiadores quieren entrar antes.</translation>
    </message>
    <message>
        <source>Nearly half your force is with the relief. Hold the farm, and win back the orchard or the mill when it comes.</source>
        <translation>Casi la mitad de tu fuerza va con el socorro. Mantén la granja, y recobra el huerto o el molino cuando llegue.</translation>
    </message>
    <message>
        <source>Mill Hill</source>
        <translation>Cerro del Molino</translation>
    </message>
    <message>
        <source>An army stands on a long ridge, across the only good road. It has too few troops to be strong everywhere.</source>
        <translation>Un ejército ocupa una larga loma que corta el único buen camino. No tiene tropas para ser fuerte en todas partes.</translation>
    </message>
    <message>
        <source>Long Ridge</source>
        <translation>Loma Larga</translation>
    </message>
    <message>
        <source>Hanger Wood</source>
        <translation>Bosque de la Ladera</translation>
    </message>
    <message>
        <source>The river can be crossed only at the bridge and the ford. The defenders hold the bank beyond each, and the village behind them.</source>
        <translation>El río solo se cruza por el puente y el vado. Los defensores tienen la otra orilla de ambos, y el pueblo a su espalda.</translation>
    </message>
    <message>
        <source>Threaten both crossings, and force one. More of the enemy are on their way.</source>
        <translation>Amenaza los dos pasos, y fuerza uno. Vienen más enemigos.</translation>
    </message>
    <message>
        <source>Willow Copse</source>
        <translation>Sauceda</translation>
    </message>
    <message>
        <source>A village to storm</source>
        <translation>Un pueblo que asaltar</translation>
    </message>
    <message>
        <source>A village blocks the line of march, and its garrison has had a night to make it ready. It must be taken house by house.</source>
        <translation>Un pueblo corta la marcha, y su guarnición ha tenido una noche para prepararlo. Hay que tomarlo casa por casa.</translation>
    </message>
    <message>
        <source>The stormers</source>
        <translation>La fuerza de asalto</translation>
    </message>
    <message>
        <source>Work up through the orchard and the fields, and shoot before you go in. Take one strongpoint at a time.</source>
        <translation>Acércate por el huerto y los campos, y dispara antes de entrar. Toma los puntos fuertes de uno en uno.</translation>
    </message>
    <message>
        <source>Help is on the road behind you. Make them pay for the first houses, and hold the rest until it comes.</source>
        <translation>La ayuda viene por el camino, a tu espalda. Que paguen caras las primeras casas, y mantén el resto hasta que llegue.</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Iglesia</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
</context>
</TS>
