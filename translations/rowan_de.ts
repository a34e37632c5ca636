<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Rowan</name>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>%1 It says: “%2”</source>
        <translation>%1 Die Meldung lautet: „%2“</translation>
    </message>
    <message>
        <source>%1 The filter uses that spelling.</source>
        <translation>%1 Der Filter verwendet diese Schreibweise.</translation>
    </message>
    <message>
        <source>%1 The key works until Rowan closes. To keep it, put it in %2.</source>
        <translation>%1 Der Schlüssel gilt, bis Rowan beendet wird. Um ihn zu behalten, tragen Sie ihn in %2 ein.</translation>
    </message>
    <message>
        <source>%1 The secret works until Rowan closes.</source>
        <translation>%1 Die Zugangsdaten gelten, bis Rowan beendet wird.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 and %2 are in different places, so one query cannot read both.</source>
        <translation>%1 und %2 liegen an verschiedenen Orten, daher kann eine Abfrage nicht beide lesen.</translation>
    </message>
    <message>
        <source>%1 and %2 do not have the same columns.</source>
        <translation>%1 und %2 haben nicht dieselben Spalten.</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 antwortete mit Status %2.</translation>
    </message>
    <message>
        <source>%1 at a time; Ctrl+G goes to any row</source>
        <translation>jeweils %1; Strg+G springt zu jeder Zeile</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1 by month</source>
        <translation>%1 nach Monat</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and is read again</source>
        <translation>%1 wurde geändert und wird neu gelesen</translation>
    </message>
    <message>
        <source>%1 could not be found.</source>
        <translation>%1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 could not be installed: %2</source>
        <translation>%1 konnte nicht installiert werden: %2</translation>
    </message>
    <message>
        <source>%1 could not be reached: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>%1 did not let %2 in.</source>
        <translation>%1 hat %2 den Zugang verweigert.</translation>
    </message>
    <message>
        <source>%1 does not answer like Trino.</source>
        <translation>%1 antwortet nicht wie Trino.</translation>
    </message>
    <message>
        <source>%1 for a million tokens in, and %2 out.</source>
        <translation>%1 je Million Eingabe-Token, %2 für die Ausgabe.</translation>
    </message>
    <message>
        <source>%1 had not finished its reply after %2.</source>
        <translation>%1 hatte die Antwort nach %2 noch nicht beendet.</translation>
    </message>
    <message>
        <source>%1 has changed or gone since it was read.</source>
        <translation>%1 wurde seit dem Lesen geändert oder entfernt.</translation>
    </message>
    <message>
        <source>%1 has no answer. %2</source>
        <translation>%1 hat keine Antwort. %2</translation>
    </message>
    <message>
        <source>%1 has no replacement, so it comes from its old source.</source>
        <translation>Für %1 gibt es keinen Ersatz, daher wird die alte Quelle verwendet.</translation>
    </message>
    <message>
        <source>%1 has the most %2, with %3, ahead of %4 with %5.</source>
        <translation>%1 liegt bei %2 mit %3 vorn, vor %4 mit %5.</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 enthält kein Zertifikat.</translation>
    </message>
    <message>
        <source>%1 in the archive was not opened. %2</source>
        <translation>%1 im Archiv wurde nicht geöffnet. %2</translation>
    </message>
    <message>
        <source>%1 is a source, and Rowan never changes those.</source>
        <translation>%1 ist eine Quelle, und Quellen ändert Rowan nie.</translation>
    </message>
    <message>
        <source>%1 is among Rowan&apos;s own files.</source>
        <translation>%1 gehört zu Rowans eigenen Dateien.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is busy. Trying again in %n second(s)</source>
        <translation>
            <numerusform>%1 ist ausgelastet. Neuer Versuch in %n Sekunde</numerusform>
            <numerusform>%1 ist ausgelastet. Neuer Versuch in %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>%1 sind frei.</translation>
    </message>
    <message>
        <source>%1 is highest, at %2.</source>
        <translation>%1 liegt mit %2 am höchsten.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a model to download.</source>
        <translation>%1 ist weder eine Datei noch ein herunterladbares Modell.</translation>
    </message>
    <message>
        <source>%1 is not a GGUF model file.</source>
        <translation>%1 ist keine GGUF-Modelldatei.</translation>
    </message>
    <message>
        <source>%1 is now a fallback. With --provider local it is never asked.</source>
        <translation>%1 ist jetzt ein Ersatzmodell. Mit --provider local wird es nie gefragt.</translation>
    </message>
    <message>
        <source>%1 is on a server, where only SQL can read it.</source>
        <translation>%1 liegt auf einem Server und ist dort nur mit SQL lesbar.</translation>
    </message>
    <message>
        <source>%1 is ready, and works offline.</source>
        <translation>%1 ist bereit und funktioniert offline.</translation>
    </message>
    <message>
        <source>%1 is ready, and works offline. “rowan doctor --quiz” tests it.</source>
        <translation>%1 ist bereit und funktioniert offline. „rowan doctor --quiz“ testet es.</translation>
    </message>
    <message>
        <source>%1 is sound.</source>
        <translation>%1 ist in Ordnung.</translation>
    </message>
    <message>
        <source>%1 is the sum of the other rows in “%2”, but nothing else marks it as a total, so it stays a row.</source>
        <translation>%1 ist die Summe der übrigen Zeilen in „%2“, aber sonst weist nichts auf eine Summe hin. Die Zeile bleibt deshalb.</translation>
    </message>
    <message>
        <source>%1 matches none of the chat&apos;s tables, and is not used.</source>
        <translation>%1 passt zu keiner Tabelle des Chats und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed</source>
        <translation>%1 von %2 Prüfungen bestanden</translation>
    </message>
    <message>
        <source>%1 of %2 questions answered.</source>
        <translation>%1 von %2 Fragen beantwortet.</translation>
    </message>
    <message>
        <source>%1 of %2 right, in %3 (%4).</source>
        <translation>%1 von %2 richtig, in %3 (%4).</translation>
    </message>
    <message>
        <source>%1 plus unknown</source>
        <translation>%1 plus unbekannt</translation>
    </message>
    <message>
        <source>%1 rows × %2 columns read</source>
        <translation>%1 Zeilen × %2 Spalten gelesen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 hat %2 lang nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 stands for %2.</source>
        <translation>%1 steht für %2.</translation>
    </message>
    <message>
        <source>%1 stays a row, since it does not add up: it says %2 for “%3”, and the other rows come to %4.</source>
        <translation>%1 bleibt eine Zeile, da die Summe nicht stimmt: Dort steht %2 für „%3“, die übrigen Zeilen ergeben %4.</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 bis unter %2</translation>
    </message>
    <message>
        <source>%1 wants a password or token, which Rowan sends only over TLS.</source>
        <translation>%1 verlangt ein Passwort oder Token, das Rowan nur über TLS sendet.</translation>
    </message>
    <message>
        <source>%1 — Rowan</source>
        <translation>%1 — Rowan</translation>
    </message>
    <message>
        <source>%1, a whole number</source>
        <translation>%1, eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, Schlüssel %2</translation>
    </message>
    <message>
        <source>%1, with a fraction</source>
        <translation>%1, mit Nachkommastellen</translation>
    </message>
    <message>
        <source>%1. Edit it and run it again, with no model.</source>
        <translation>%1. Bearbeiten und erneut ausführen, ganz ohne Modell.</translation>
    </message>
    <message>
        <source>%1: %2 rows × %3 columns</source>
        <translation>%1: %2 Zeilen × %3 Spalten</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>Short forms of a trillion, a billion, a million and a thousand, for chart labels.</extracomment>
        <translation>%1 Bio.</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1 Tsd.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blank cell(s)</source>
        <translation>
            <numerusform>%Ln leere Zelle</numerusform>
            <numerusform>%Ln leere Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) changed</source>
        <translation>
            <numerusform>%Ln Zelle geändert</numerusform>
            <numerusform>%Ln Zellen geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) hold an error such as #DIV/0!, and no value</source>
        <translation>
            <numerusform>%Ln Zelle enthält einen Fehler wie #DIV/0! und keinen Wert</numerusform>
            <numerusform>%Ln Zellen enthalten einen Fehler wie #DIV/0! und keinen Wert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) not valid in %1 became “�”.</source>
        <translation>
            <numerusform>%Ln in %1 ungültiges Zeichen wurde zu „�“.</numerusform>
            <numerusform>%Ln in %1 ungültige Zeichen wurden zu „�“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) have no saved result and are blank; save the workbook from a spreadsheet program to fill them</source>
        <translation>
            <numerusform>%Ln Formel hat kein gespeichertes Ergebnis und ist leer; speichern Sie die Arbeitsmappe in einer Tabellenkalkulation, um sie zu füllen</numerusform>
            <numerusform>%Ln Formeln haben kein gespeichertes Ergebnis und sind leer; speichern Sie die Arbeitsmappe in einer Tabellenkalkulation, um sie zu füllen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden column(s)</source>
        <translation>
            <numerusform>%Ln ausgeblendete Spalte</numerusform>
            <numerusform>%Ln ausgeblendete Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing-value marker(s)</source>
        <translation>
            <numerusform>%Ln Platzhalter für fehlende Werte</numerusform>
            <numerusform>%Ln Platzhalter für fehlende Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more total(s) do not add up.</source>
        <translation>
            <numerusform>%Ln weitere Summe stimmt nicht.</numerusform>
            <numerusform>%Ln weitere Summen stimmen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are hidden in the workbook. They are included here.</source>
        <translation>
            <numerusform>%Ln Zeile ist in der Arbeitsmappe ausgeblendet. Hier ist sie enthalten.</numerusform>
            <numerusform>%Ln Zeilen sind in der Arbeitsmappe ausgeblendet. Hier sind sie enthalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) removed</source>
        <translation>
            <numerusform>%Ln Zeile entfernt</numerusform>
            <numerusform>%Ln Zeilen entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside</source>
        <translation>
            <numerusform>%Ln Zeile ausgesondert</numerusform>
            <numerusform>%Ln Zeilen ausgesondert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside (%1): line(s) %2</source>
        <translation>
            <numerusform>%Ln Zeile ausgesondert (%1): Zeile %2</numerusform>
            <numerusform>%Ln Zeilen ausgesondert (%1): Zeilen %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln Token</numerusform>
            <numerusform>%Ln Token</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s)</source>
        <translation>
            <numerusform>%Ln unlesbare Zelle</numerusform>
            <numerusform>%Ln unlesbare Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s) left blank, such as “%1” on line %2</source>
        <translation>
            <numerusform>%Ln unlesbare Zelle leer gelassen, etwa „%1“ in Zeile %2</numerusform>
            <numerusform>%Ln unlesbare Zellen leer gelassen, etwa „%1“ in Zeile %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n Prüfung bestanden</numerusform>
            <numerusform>%n Prüfungen bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fallback(s)</source>
        <translation>
            <numerusform>%n Ersatzmodell</numerusform>
            <numerusform>%n Ersatzmodelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have the same columns: %1.</source>
        <translation>
            <numerusform>%n Tabelle hat dieselben Spalten: %1.</numerusform>
            <numerusform>%n Tabellen haben dieselben Spalten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About Rowan</source>
        <translation>Über &amp;Rowan</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>&amp;Chat</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Close Table</source>
        <translation>Tabelle s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Verbinden…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Delete the Last Answer</source>
        <translation>Letzte Antw&amp;ort löschen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Diagnostics…</source>
        <translation>&amp;Diagnose…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Find in Table</source>
        <translation>In Tabelle &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>&amp;Go to Row…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How This Table Was Read…</source>
        <translation>&amp;Wie diese Tabelle gelesen wurde…</translation>
    </message>
    <message>
        <source>&amp;Include Code in Exports</source>
        <translation>Code &amp;mit exportieren</translation>
    </message>
    <message>
        <source>&amp;Install Python</source>
        <translation>Python &amp;installieren</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;New Chat</source>
        <translation>&amp;Neuer Chat</translation>
    </message>
    <message>
        <source>&amp;Next Table</source>
        <translation>&amp;Nächste Tabelle</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste as a Table</source>
        <translation>Als Tabelle &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Run on Another File…</source>
        <translation>Mit anderer &amp;Datei ausführen…</translation>
    </message>
    <message>
        <source>&amp;Save Rows As…</source>
        <translation>Zeilen &amp;speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Search the Chats</source>
        <translation>Chats durch&amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Sort or Filter Column…</source>
        <translation>Spalte sortieren oder &amp;filtern…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Test This Model…</source>
        <translation>Dieses Modell &amp;testen…</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>Löschen &amp;rückgängig</translation>
    </message>
    <message>
        <source>&amp;Usage and Spending…</source>
        <translation>Nutzung und &amp;Kosten…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>(undefined)</source>
        <translation>(undefiniert)</translation>
    </message>
    <message>
        <source>--%1 takes a file that ends in one of: %2.</source>
        <translation>--%1 erwartet eine Datei mit einer dieser Endungen: %2.</translation>
    </message>
    <message>
        <source>--%1 takes a number above 0, up to %2.</source>
        <translation>--%1 erwartet eine Zahl über 0 bis %2.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 erwartet einen dieser Werte: %2.</translation>
    </message>
    <message>
        <source>--questions does not go with -q, --chart or --table.</source>
        <translation>--questions lässt sich nicht mit -q, --chart oder --table kombinieren.</translation>
    </message>
    <message>
        <source>--rename names the column “%1”, which the new files do not have.</source>
        <translation>--rename nennt die Spalte „%1„, die es in den neuen Dateien nicht gibt.</translation>
    </message>
    <message>
        <source>--rename takes OLD=NEW.</source>
        <translation>--rename erwartet ALT=NEU.</translation>
    </message>
    <message>
        <source>--stream goes only with --questions.</source>
        <translation>--stream geht nur mit --questions.</translation>
    </message>
    <message>
        <source>0 means no cap. A model whose price is unknown is not counted; add prices in %1.</source>
        <translation>0 bedeutet kein Limit. Modelle mit unbekanntem Preis zählen nicht mit; Preise lassen sich in %1 eintragen.</translation>
    </message>
    <message>
        <source>A cell that says NULL counts as missing.</source>
        <translation>Eine Zelle, in der NULL steht, zählt als fehlend.</translation>
    </message>
    <message>
        <source>A check sent it back</source>
        <translation>Eine Prüfung hat den Schritt zurückgewiesen</translation>
    </message>
    <message numerus="yes">
        <source>A conversion blanked %Ln cell(s) that held something, such as “%1”.</source>
        <translation>
            <numerusform>Eine Umwandlung hat %Ln Zelle mit Inhalt geleert, etwa „%1“.</numerusform>
            <numerusform>Eine Umwandlung hat %Ln Zellen mit Inhalt geleert, etwa „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list of %n question(s) is ready.</source>
        <translation>
            <numerusform>Eine Liste mit %n Frage ist bereit.</numerusform>
            <numerusform>Eine Liste mit %n Fragen ist bereit.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model writes the code; your computer runs it. When one fails with every key, the next is tried.</source>
        <translation>Ein Modell schreibt den Code, Ihr Computer führt ihn aus. Scheitert eines mit allen Schlüsseln, wird das nächste versucht.</translation>
    </message>
    <message>
        <source>A password or token does not belong in an address.</source>
        <translation>Ein Passwort oder Token gehört nicht in eine Adresse.</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name, so this is not allowed:</source>
        <translation>Eine Abfrage kann nur die geöffneten Tabellen über ihren Namen lesen, daher ist dies nicht erlaubt:</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name.</source>
        <translation>Eine Abfrage kann nur die geöffneten Tabellen über ihren Namen lesen.</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name. For a field of a row, write (table.column).field.</source>
        <translation>Eine Abfrage kann nur die geöffneten Tabellen über ihren Namen lesen. Für ein Feld einer Struktur schreiben Sie (tabelle.spalte).feld.</translation>
    </message>
    <message>
        <source>A question is still being answered.</source>
        <translation>Eine Frage wird noch beantwortet.</translation>
    </message>
    <message>
        <source>A sample: %1</source>
        <translation>Stichprobe: %1</translation>
    </message>
    <message>
        <source>A sample: %1 of about %2</source>
        <translation>Stichprobe: %1 von etwa %2</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 columns.</source>
        <translation>Ein Blatt fasst höchstens %1 Spalten.</translation>
    </message>
    <message>
        <source>Add a fallback</source>
        <translation>Ersatz hinzufügen</translation>
    </message>
    <message>
        <source>Add credit, or connect another model.</source>
        <translation>Laden Sie Guthaben auf, oder verbinden Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Add its price to %1.</source>
        <translation>Tragen Sie den Preis in %1 ein.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Also labels such as regions, rough ranges and rounded totals, each about five rows or more. Names, addresses and free text are held back as far as Rowan can tell them: check the preview.</source>
        <translation>Dazu Bezeichnungen wie Regionen, grobe Wertebereiche und gerundete Summen, jeweils über mindestens fünf Zeilen. Namen, Adressen und Freitext werden zurückgehalten, soweit Rowan sie erkennt: Prüfen Sie die Vorschau.</translation>
    </message>
    <message>
        <source>Also real cells, whatever they hold: three rows of each table, and up to 20 rows of any result.</source>
        <translation>Dazu echte Zellen, gleich welchen Inhalts: drei Zeilen jeder Tabelle und bis zu 20 Zeilen jedes Ergebnisses.</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible service</source>
        <translation>Anderer OpenAI-kompatibler Dienst</translation>
    </message>
    <message>
        <source>Another Rowan is downloading %1.</source>
        <translation>Ein anderes Rowan lädt gerade %1 herunter.</translation>
    </message>
    <message>
        <source>Another call would pass the spending cap of %1 for a question.</source>
        <translation>Ein weiterer Aufruf würde das Kostenlimit von %1 je Frage überschreiten.</translation>
    </message>
    <message>
        <source>Another call would pass the spending cap of %1 for this month.</source>
        <translation>Ein weiterer Aufruf würde das Kostenlimit von %1 für diesen Monat überschreiten.</translation>
    </message>
    <message>
        <source>Another table starts on line %1, and was opened as a table of its own.</source>
        <translation>In Zeile %1 beginnt eine weitere Tabelle; sie wurde eigens geöffnet.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Answer copied</source>
        <translation>Antwort kopiert</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>As in the table</source>
        <translation>Wie in der Tabelle</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Ask a &amp;List of Questions…</source>
        <translation>Fragen&amp;liste stellen…</translation>
    </message>
    <message>
        <source>Ask a list of questions</source>
        <translation>Fragenliste stellen</translation>
    </message>
    <message>
        <source>Ask a question…</source>
        <translation>Stellen Sie eine Frage…</translation>
    </message>
    <message>
        <source>Ask about %1…</source>
        <translation>Frage zu %1…</translation>
    </message>
    <message numerus="yes">
        <source>Ask about only the %Ln filtered row(s)</source>
        <translation>
            <numerusform>Nur zu der %Ln gefilterten Zeile fragen</numerusform>
            <numerusform>Nur zu den %Ln gefilterten Zeilen fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask about only the filtered rows</source>
        <translation>Nur zu den gefilterten Zeilen fragen</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Ask for less, or raise --timeout.</source>
        <translation>Fragen Sie weniger ab, oder erhöhen Sie --timeout.</translation>
    </message>
    <message>
        <source>Ask for the rows that you want, and save that answer&apos;s table.</source>
        <translation>Fragen Sie nach den gewünschten Zeilen, und speichern Sie die Tabelle dieser Antwort.</translation>
    </message>
    <message>
        <source>Ask in another language, or choose another model.</source>
        <translation>Fragen Sie in einer anderen Sprache oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Ask in your own words, or type SQL. These are ready to run, with no model:</source>
        <translation>Fragen Sie in eigenen Worten, oder geben Sie SQL ein. Diese Fragen laufen sofort, ohne Modell:</translation>
    </message>
    <message>
        <source>Ask its owner for access.</source>
        <translation>Bitten Sie den Eigentümer um Zugriff.</translation>
    </message>
    <message>
        <source>Ask the question again first.</source>
        <translation>Stellen Sie die Frage zuerst erneut.</translation>
    </message>
    <message>
        <source>Ask the server first, and choose Keep as a Table on that answer.</source>
        <translation>Fragen Sie zuerst den Server, und wählen Sie bei dieser Antwort „Als Tabelle behalten“.</translation>
    </message>
    <message>
        <source>Ask them</source>
        <translation>Fragen stellen</translation>
    </message>
    <message>
        <source>Asked again</source>
        <translation>Erneut gefragt</translation>
    </message>
    <message>
        <source>Asked again, because the whole file changed what a column holds</source>
        <translation>Erneut gefragt, weil die ganze Datei den Typ einer Spalte geändert hat</translation>
    </message>
    <message numerus="yes">
        <source>Asking %n question(s)…</source>
        <translation>
            <numerusform>%n Frage wird gestellt…</numerusform>
            <numerusform>%n Fragen werden gestellt…</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Server wird gefragt…</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Dienst wird gefragt…</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Annahme: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Back to File Order</source>
        <translation>Zurück zur Dateireihenfolge</translation>
    </message>
    <message>
        <source>Back to columns</source>
        <translation>Zurück zu Spalten</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Being verified. %1…</source>
        <translation>Wird geprüft. %1…</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>Boxplot</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>Nach Beschriftung</translation>
    </message>
    <message>
        <source>C&amp;lear the Cache</source>
        <translation>Cache &amp;leeren</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, Parquet or SQLite, or cells pasted from a spreadsheet.
Every figure is computed on this computer.</source>
        <translation>CSV, Excel, JSON, Parquet oder SQLite, oder aus einer Tabellenkalkulation kopierte Zellen.
Jede Zahl wird auf diesem Computer berechnet.</translation>
    </message>
    <message>
        <source>Cache cleared, but for %1 that open tables use</source>
        <translation>Cache geleert, bis auf %1 für geöffnete Tabellen</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Catalogs, schemas and tables</source>
        <translation>Kataloge, Schemas und Tabellen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Cells copied</source>
        <translation>Zellen kopiert</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Chart changed</source>
        <translation>Diagramm geändert</translation>
    </message>
    <message>
        <source>Chart copied</source>
        <translation>Diagramm kopiert</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Chats</translation>
    </message>
    <message>
        <source>Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY. An address there starts with http:// or socks5://.</source>
        <translation>Prüfen Sie HTTPS_PROXY, HTTP_PROXY und ALL_PROXY. Eine Adresse dort beginnt mit http:// oder socks5://.</translation>
    </message>
    <message>
        <source>Check that the file is a table.</source>
        <translation>Prüfen Sie, ob die Datei eine Tabelle ist.</translation>
    </message>
    <message>
        <source>Check that values holding the separator are in quotes.</source>
        <translation>Prüfen Sie, ob Werte mit dem Trennzeichen in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>Check the address and the model&apos;s name.</source>
        <translation>Prüfen Sie die Adresse und den Modellnamen.</translation>
    </message>
    <message>
        <source>Check the address and your connection.</source>
        <translation>Prüfen Sie die Adresse und Ihre Verbindung.</translation>
    </message>
    <message>
        <source>Check the address, your connection and any proxy.</source>
        <translation>Prüfen Sie die Adresse, Ihre Verbindung und einen etwaigen Proxy.</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>Check the address; it usually ends in /v1.</source>
        <translation>Prüfen Sie die Adresse; meist endet sie auf /v1.</translation>
    </message>
    <message>
        <source>Check the connection and any proxy.</source>
        <translation>Prüfen Sie die Verbindung und einen etwaigen Proxy.</translation>
    </message>
    <message>
        <source>Check the folder and its free space.</source>
        <translation>Prüfen Sie den Ordner und den freien Platz.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions.</source>
        <translation>Prüfen Sie die Rechte des Ordners.</translation>
    </message>
    <message>
        <source>Check the free disk space.</source>
        <translation>Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Check the internet connection and try again.</source>
        <translation>Prüfen Sie die Internetverbindung, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check the key in Model &gt; Connect, or in its variable.</source>
        <translation>Prüfen Sie den Schlüssel unter Modell &gt; Verbinden oder in seiner Variablen.</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>Prüfen Sie den Namen und den Ordner.</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>Ergebnis wird geprüft</translation>
    </message>
    <message>
        <source>Choose Model &gt; Connect, run “rowan setup” for one on this computer, or set a key such as OPENAI_API_KEY.</source>
        <translation>Wählen Sie Modell &gt; Verbinden, führen Sie „rowan setup“ für ein Modell auf diesem Computer aus, oder setzen Sie einen Schlüssel wie OPENAI_API_KEY.</translation>
    </message>
    <message>
        <source>Choose Model &gt; Install Python in the window.</source>
        <translation>Wählen Sie im Fenster Modell &gt; Python installieren.</translation>
    </message>
    <message>
        <source>Choose Model &gt; SQL Only, and report this.</source>
        <translation>Wählen Sie Modell &gt; Nur SQL, und melden Sie dies.</translation>
    </message>
    <message>
        <source>Choose a file of the same kind.</source>
        <translation>Wählen Sie eine Datei derselben Art.</translation>
    </message>
    <message>
        <source>Choose a file that ends in .gguf.</source>
        <translation>Wählen Sie eine Datei mit der Endung .gguf.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Choose another in Model &gt; Connect.</source>
        <translation>Wählen Sie unter Modell &gt; Verbinden ein anderes.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose “Use it in questions” above the table, or add --hidden-sheets.</source>
        <translation>Wählen Sie über der Tabelle „In Fragen verwenden“ oder ergänzen Sie --hidden-sheets.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Close it there first.</source>
        <translation>Schließen Sie ihn zuerst dort.</translation>
    </message>
    <message>
        <source>Close some tables, or use a model with a longer context.</source>
        <translation>Schließen Sie einige Tabellen, oder verwenden Sie ein Modell mit längerem Kontext.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colours as the &amp;System</source>
        <translation>Farben wie im &amp;System</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Column &amp;Profile</source>
        <translation>Spalten&amp;profil</translation>
    </message>
    <message>
        <source>Column “%1” differs between the tables: %2 in %3, and %4 in %5.</source>
        <translation>Die Spalte „%1“ unterscheidet sich zwischen den Tabellen: %2 in %3 und %4 in %5.</translation>
    </message>
    <message>
        <source>Column “%1” has a text longer than the %2 characters that a cell holds.</source>
        <translation>Spalte „%1“ enthält einen Text mit mehr als den %2 Zeichen, die eine Zelle fasst.</translation>
    </message>
    <message>
        <source>Column “%1” has many new values.</source>
        <translation>Spalte „%1“ hat viele neue Werte.</translation>
    </message>
    <message>
        <source>Column “%1” has new values: %2.</source>
        <translation>Spalte „%1“ hat neue Werte: %2.</translation>
    </message>
    <message>
        <source>Column “%1” held %2, and now holds %3.</source>
        <translation>Spalte „%1“ enthielt %2 und enthält jetzt %3.</translation>
    </message>
    <message>
        <source>Column “%1” is kept as text: %2.</source>
        <translation>Spalte „%1“ bleibt Text: %2.</translation>
    </message>
    <message>
        <source>Column “%1” is missing, and may have been renamed “%2”.</source>
        <translation>Spalte „%1“ fehlt und wurde vielleicht in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>Column “%1” is missing.</source>
        <translation>Spalte „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Column “%1” is new.</source>
        <translation>Spalte „%1“ ist neu.</translation>
    </message>
    <message>
        <source>Column “%1” is now called “%2”, and is used in its place.</source>
        <translation>Spalte „%1“ heißt jetzt „%2“ und wird an ihrer Stelle verwendet.</translation>
    </message>
    <message>
        <source>Column “%1”: %2.</source>
        <translation>Spalte „%1“: %2.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Columns and notes</source>
        <translation>Spalten und Notizen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Complete a column&apos;s name</source>
        <translation>Spaltennamen vervollständigen</translation>
    </message>
    <message>
        <source>Compute it again</source>
        <translation>Neu berechnen</translation>
    </message>
    <message>
        <source>Computed again</source>
        <translation>Neu berechnet</translation>
    </message>
    <message>
        <source>Computed by Rowan from %1, on %2.</source>
        <translation>Von Rowan aus %1 berechnet, am %2.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Confined code could neither read your settings nor open a socket.</source>
        <translation>Abgeschotteter Code konnte weder Ihre Einstellungen lesen noch einen Socket öffnen.</translation>
    </message>
    <message>
        <source>Confined code could still use: %1.</source>
        <translation>Abgeschotteter Code konnte dennoch verwenden: %1.</translation>
    </message>
    <message>
        <source>Confinement</source>
        <translation>Abschottung</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connect &amp;to %1…</source>
        <translation>Mi&amp;t %1 verbinden…</translation>
    </message>
    <message>
        <source>Connect a model…</source>
        <translation>Modell verbinden…</translation>
    </message>
    <message>
        <source>Connect a stronger model.</source>
        <translation>Verbinden Sie ein stärkeres Modell.</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>Connect to its HTTPS port.</source>
        <translation>Verbinden Sie sich mit seinem HTTPS-Port.</translation>
    </message>
    <message numerus="yes">
        <source>Converting “%1” blanks %Ln cell(s) that held something, such as “%2”.</source>
        <translation>
            <numerusform>Die Umwandlung von „%1“ leert %Ln Zelle mit Inhalt, etwa „%2“.</numerusform>
            <numerusform>Die Umwandlung von „%1“ leert %Ln Zellen mit Inhalt, etwa „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Copy at least two rows of cells, a file or a web address.</source>
        <translation>Kopieren Sie mindestens zwei Zeilen mit Zellen, eine Datei oder eine Webadresse.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Kopieren oder laden Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Copy or save the chart</source>
        <translation>Diagramm kopieren oder speichern</translation>
    </message>
    <message>
        <source>Copy the Last &amp;Answer</source>
        <translation>Letzte &amp;Antwort kopieren</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Copy with Headers</source>
        <translation>Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>Correct or delete that file.</source>
        <translation>Korrigieren oder löschen Sie diese Datei.</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>%1 konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Could not open %1. %2</source>
        <translation>%1 konnte nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Could not open %1: %2.</source>
        <translation>%1 konnte nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>Datum, Tag zuerst</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>Datum, Monat zuerst</translation>
    </message>
    <message>
        <source>Date, year first</source>
        <translation>Datum, Jahr zuerst</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “%1” and its results for good?</source>
        <translation>„%1“ samt Ergebnissen endgültig löschen?</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Double-check</source>
        <translation>Gegenprüfen</translation>
    </message>
    <message>
        <source>Double-checked</source>
        <translation>Gegengeprüft</translation>
    </message>
    <message>
        <source>Download it yourself and open the file.</source>
        <translation>Laden Sie die Datei selbst herunter, und öffnen Sie sie.</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3</source>
        <translation>%1 wird heruntergeladen: %2 von %3</translation>
    </message>
    <message>
        <source>Drop a file on the window, or choose File &gt; Open.</source>
        <translation>Ziehen Sie eine Datei ins Fenster, oder wählen Sie Datei &gt; Öffnen.</translation>
    </message>
    <message>
        <source>Drop a table here</source>
        <translation>Tabelle hier ablegen</translation>
    </message>
    <message>
        <source>DuckDB %1 read and queried the sample.</source>
        <translation>DuckDB %1 hat das Beispiel gelesen und abgefragt.</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>Dauer in Sekunden</translation>
    </message>
    <message>
        <source>Each answer is followed by the code that computes it. Here nothing confines that code, so read it before you run it.</source>
        <translation>Auf jede Antwort folgt der Code, der sie berechnet. Hier ist dieser Code nicht abgeschottet; lesen Sie ihn daher vor dem Ausführen.</translation>
    </message>
    <message>
        <source>Each chat is saved here as you go.</source>
        <translation>Jeder Chat wird laufend hier gespeichert.</translation>
    </message>
    <message>
        <source>Each filter value occurs in its column, in no other spelling.</source>
        <translation>Jeder Filterwert kommt in seiner Spalte vor, in keiner anderen Schreibweise.</translation>
    </message>
    <message>
        <source>Each model is sent one word to repeat, and none of your data. The report holds no key.</source>
        <translation>Jedes Modell erhält ein Wort zum Wiederholen und keine Ihrer Daten. Der Bericht enthält keinen Schlüssel.</translation>
    </message>
    <message>
        <source>Each period is now a row of its own.</source>
        <translation>Jeder Zeitraum ist jetzt eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>Diagramm bearbeiten</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Eight questions about Rowan&apos;s sample, each compared with its known answer.</source>
        <translation>Acht Fragen zu Rowans Beispiel, jede mit ihrer bekannten Antwort verglichen.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>End the name with one of: %1.</source>
        <translation>Verwenden Sie eine dieser Endungen: %1.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Abfrage-Engine</translation>
    </message>
    <message>
        <source>Enter a password or token in File &gt; Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN.</source>
        <translation>Geben Sie unter Datei &gt; Mit Trino verbinden ein Passwort oder Token ein, oder setzen Sie TRINO_HOST mit TRINO_PASSWORD oder TRINO_TOKEN.</translation>
    </message>
    <message>
        <source>Enter it in File &gt; Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN.</source>
        <translation>Geben Sie es unter Datei &gt; Mit Trino verbinden ein, oder setzen Sie TRINO_HOST mit TRINO_PASSWORD oder TRINO_TOKEN.</translation>
    </message>
    <message>
        <source>Enter one in Model &gt; Connect, or set the service&apos;s key variable.</source>
        <translation>Geben Sie unter Modell &gt; Verbinden einen ein, oder setzen Sie die Schlüsselvariable des Dienstes.</translation>
    </message>
    <message>
        <source>Every call to a model counts, failed and stopped ones too.</source>
        <translation>Jeder Aufruf eines Modells zählt, auch gescheiterte und angehaltene.</translation>
    </message>
    <message>
        <source>Every figure in the text comes from the result, the question or the code.</source>
        <translation>Jede Zahl im Text stammt aus dem Ergebnis, der Frage oder dem Code.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 failed, 2 wrong call, 3 the model asked a question back.</source>
        <translation>Exit-Status: 0 fertig, 1 gescheitert, 2 falscher Aufruf, 3 Rückfrage des Modells.</translation>
    </message>
    <message>
        <source>Explain for a Colleague</source>
        <translation>Für Kollegen erklären</translation>
    </message>
    <message>
        <source>Explain for a colleague: %1</source>
        <translation>Für Kollegen erklären: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Als JSON exportieren…</translation>
    </message>
    <message>
        <source>Export it as CSV.</source>
        <translation>Exportieren Sie die Datei als CSV.</translation>
    </message>
    <message>
        <source>Export or download it again.</source>
        <translation>Exportieren oder laden Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Export or unpack it as CSV.</source>
        <translation>Exportieren oder entpacken Sie die Datei als CSV.</translation>
    </message>
    <message>
        <source>FILE is a path, an http(s) address, %1,
or - for standard input (the table “stdin”).
CHAT is an id from “rowan history”, the start of one, or “last”.</source>
        <translation>FILE ist ein Pfad, eine http(s)-Adresse, %1
oder - für die Standardeingabe (die Tabelle „stdin“).
CHAT ist eine ID aus „rowan history“, ihr Anfang oder „last“.</translation>
    </message>
    <message>
        <source>Fell back to %1</source>
        <translation>Auf %1 ausgewichen</translation>
    </message>
    <message>
        <source>Fetches tiles from OpenStreetMap, which then learns the area you are looking at.</source>
        <translation>Lädt Kacheln von OpenStreetMap, das dadurch erfährt, welches Gebiet Sie ansehen.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Figure copied</source>
        <translation>Abbildung kopiert</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtern…</translation>
    </message>
    <message>
        <source>Find in the table</source>
        <translation>In der Tabelle suchen</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Finish it in Model &gt; Connect, or with “rowan setup”.</source>
        <translation>Schließen Sie die Installation unter Modell &gt; Verbinden oder mit „rowan setup“ ab.</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Erste Antwort</translation>
    </message>
    <message>
        <source>First place is a tie between %1 rows.</source>
        <translation>Den ersten Platz teilen sich %1 Zeilen.</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>For a calendar month</source>
        <translation>Je Kalendermonat</translation>
    </message>
    <message>
        <source>For one question</source>
        <translation>Je Frage</translation>
    </message>
    <message>
        <source>Fraction: 0.15 is 15%</source>
        <translation>Anteil: 0,15 ist 15 %</translation>
    </message>
    <message>
        <source>Free some disk space, or set ROWAN_HOME to a folder you can write to.</source>
        <translation>Schaffen Sie Speicherplatz, oder setzen Sie ROWAN_HOME auf einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>Free some memory, or choose another model in Model &gt; Connect.</source>
        <translation>Geben Sie Arbeitsspeicher frei, oder wählen Sie unter Modell &gt; Verbinden ein anderes Modell.</translation>
    </message>
    <message>
        <source>Free some space, or set ROWAN_HOME to a folder on another disk.</source>
        <translation>Schaffen Sie Platz, oder setzen Sie ROWAN_HOME auf einen Ordner auf einem anderen Datenträger.</translation>
    </message>
    <message>
        <source>GGUF models</source>
        <translation>GGUF-Modelle</translation>
    </message>
    <message>
        <source>Give a .gguf file, or one of: %1.</source>
        <translation>Geben Sie eine .gguf-Datei an oder eines von: %1.</translation>
    </message>
    <message>
        <source>Give a query with -e.</source>
        <translation>Geben Sie mit -e eine Abfrage an.</translation>
    </message>
    <message>
        <source>Give a question with -q.</source>
        <translation>Geben Sie mit -q eine Frage an.</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>Geben Sie mehr von der ID an.</translation>
    </message>
    <message>
        <source>Give one query at a time.</source>
        <translation>Geben Sie jeweils nur eine Abfrage an.</translation>
    </message>
    <message>
        <source>Give the WITH query another name than the table %1.</source>
        <translation>Nennen Sie die WITH-Abfrage anders als die Tabelle %1.</translation>
    </message>
    <message>
        <source>Give the service&apos;s address with --base-url.</source>
        <translation>Geben Sie die Adresse des Dienstes mit --base-url an.</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Go to the &amp;Question Box</source>
        <translation>Zum &amp;Fragefeld</translation>
    </message>
    <message>
        <source>Go to the &amp;Table</source>
        <translation>Zur &amp;Tabelle</translation>
    </message>
    <message>
        <source>Going through the rest…</source>
        <translation>Der Rest wird durchgesehen…</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>HTTPS does not work, since OpenSSL could not be loaded.</source>
        <translation>HTTPS funktioniert nicht, da OpenSSL nicht geladen werden konnte.</translation>
    </message>
    <message>
        <source>Have It &amp;Review Each Result</source>
        <translation>Jedes &amp;Ergebnis vom Modell prüfen lassen</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Hide Column</source>
        <translation>Spalte ausblenden</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Hours and minutes</source>
        <translation>Stunden und Minuten</translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation>Wie %1 gelesen wurde</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>If so, add: --rename %1</source>
        <translation>Falls ja, ergänzen Sie: --rename %1</translation>
    </message>
    <message>
        <source>If you trust it, unpack it first.</source>
        <translation>Wenn Sie der Datei vertrauen, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>In %1, use one of: %2.</source>
        <translation>Verwenden Sie in %1 eines von: %2.</translation>
    </message>
    <message>
        <source>In its review the model said: %1</source>
        <translation>Bei seiner Prüfung sagte das Modell: %1</translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation>Python installieren</translation>
    </message>
    <message>
        <source>Install Rowan again.</source>
        <translation>Installieren Sie Rowan erneut.</translation>
    </message>
    <message>
        <source>Install one that runs here, or name that model if it may see your questions.</source>
        <translation>Installieren Sie eines, das hier läuft, oder nennen Sie dieses Modell, wenn es Ihre Fragen sehen darf.</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>%1 wird installiert</translation>
    </message>
    <message>
        <source>Installing %1: %2</source>
        <translation>%1 wird installiert: %2</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>Is the first row a header? It reads like a record, so it is kept as private as one until you say.</source>
        <translation>Ist die erste Zeile eine Kopfzeile? Sie liest sich wie ein Datensatz und bleibt so vertraulich wie einer, bis Sie entscheiden.</translation>
    </message>
    <message>
        <source>It answered in %1.</source>
        <translation>Es antwortete in %1.</translation>
    </message>
    <message>
        <source>It cannot be saved as “%1”.</source>
        <translation>Speichern als „%1“ ist nicht möglich.</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>Die Datei wurde während des Lesens geändert.</translation>
    </message>
    <message>
        <source>It could not be opened: %1.</source>
        <translation>Die Datei konnte nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>It could not be read as a file of %1 (%2).</source>
        <translation>Die Datei ließ sich nicht als %1-Datei lesen (%2).</translation>
    </message>
    <message>
        <source>It failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns.</source>
        <translation>Die Grenze von %1 Spalten ist überschritten.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 rows.</source>
        <translation>Die Grenze von %1 Zeilen ist überschritten.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 tables.</source>
        <translation>Die Grenze von %1 Tabellen ist überschritten.</translation>
    </message>
    <message>
        <source>It holds binary data, not a table.</source>
        <translation>Die Datei enthält Binärdaten, keine Tabelle.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not a file.</source>
        <translation>Das ist eine Pipe oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>It is a record</source>
        <translation>Sie ist ein Datensatz</translation>
    </message>
    <message>
        <source>It is an archive within an archive.</source>
        <translation>Es ist ein Archiv in einem Archiv.</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Sie ist beschädigt.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is good enough for everyday questions.</source>
        <translation>Für alltägliche Fragen reicht es.</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>Es ist installiert.</translation>
    </message>
    <message>
        <source>It is laid out as a report, but is over %1. Only totals below their parts were set aside, and no labels were filled in.</source>
        <translation>Die Tabelle ist wie ein Bericht aufgebaut, aber größer als %1. Nur Summen unter ihren Teilen wurden ausgesondert, und keine Beschriftungen wurden aufgefüllt.</translation>
    </message>
    <message>
        <source>It is larger than the download limit of %1.</source>
        <translation>Die Download-Grenze von %1 ist überschritten.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>Die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>It is not a workbook that can be read (%1).</source>
        <translation>Das ist keine lesbare Arbeitsmappe (%1).</translation>
    </message>
    <message>
        <source>It is not good enough.</source>
        <translation>Es ist nicht gut genug.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>It is protected by a password.</source>
        <translation>Die Datei ist mit einem Passwort geschützt.</translation>
    </message>
    <message>
        <source>It is the header</source>
        <translation>Sie ist die Kopfzeile</translation>
    </message>
    <message>
        <source>It looks like %1.</source>
        <translation>Sie sieht so aus: %1.</translation>
    </message>
    <message>
        <source>It manages simple questions only.</source>
        <translation>Es schafft nur einfache Fragen.</translation>
    </message>
    <message>
        <source>It needs %1, and the disk that holds %2 has less free.</source>
        <translation>Benötigt werden %1, und auf dem Datenträger mit %2 ist weniger frei.</translation>
    </message>
    <message>
        <source>It repeats its cells past the limit.</source>
        <translation>Die Datei wiederholt ihre Zellen über die Grenze hinaus.</translation>
    </message>
    <message>
        <source>It starts with https://.</source>
        <translation>Eine Adresse beginnt mit https://.</translation>
    </message>
    <message>
        <source>It then works offline, and nothing leaves this computer.</source>
        <translation>Danach funktioniert es offline, und nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1.</source>
        <translation>Entpackt überschreitet die Datei die Grenze von %1.</translation>
    </message>
    <message>
        <source>It unpacks to over %1 times its size, which is past the limit.</source>
        <translation>Entpackt ist die Datei über %1-mal so groß, was die Grenze überschreitet.</translation>
    </message>
    <message>
        <source>It was written by a newer Rowan.</source>
        <translation>Sie wurde von einem neueren Rowan geschrieben.</translation>
    </message>
    <message>
        <source>Its format is %1, which Rowan does not read.</source>
        <translation>Das Format ist %1, das Rowan nicht liest.</translation>
    </message>
    <message>
        <source>Its price is unknown, so the spending caps count it as a dear model.</source>
        <translation>Sein Preis ist unbekannt, daher zählt es für die Ausgabenlimits als teures Modell.</translation>
    </message>
    <message>
        <source>K, M and B multiplied out</source>
        <translation>K, M und B ausmultipliziert</translation>
    </message>
    <message>
        <source>Keep as a Table</source>
        <translation>Als Tabelle behalten</translation>
    </message>
    <message>
        <source>Keep short rows, filled with blanks</source>
        <translation>Kurze Zeilen behalten und leer auffüllen</translation>
    </message>
    <message>
        <source>Keep totals and notes as rows</source>
        <translation>Summen und Anmerkungen als Zeilen behalten</translation>
    </message>
    <message>
        <source>Kept as the table %1</source>
        <translation>Als Tabelle %1 behalten</translation>
    </message>
    <message>
        <source>Kept in the system keyring. Empty keeps the present one.</source>
        <translation>Wird im Schlüsselbund gespeichert. Leer behält das bisherige.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys are kept in the system keyring.</source>
        <translation>Schlüssel werden im Schlüsselbund des Systems gespeichert.</translation>
    </message>
    <message>
        <source>Kind of secret</source>
        <translation>Art der Zugangsdaten</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>Large files need more. Free some space, or run “rowan cache --clear”.</source>
        <translation>Große Dateien brauchen mehr. Schaffen Sie Platz, oder führen Sie „rowan cache --clear“ aus.</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>Größte zuerst</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Least-squares line, R² = %1.</source>
        <translation>Regressionsgerade, R² = %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln blank value(s).</source>
        <translation>
            <numerusform>Ohne %Ln leeren Wert.</numerusform>
            <numerusform>Ohne %Ln leere Werte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln row(s) with a blank position.</source>
        <translation>
            <numerusform>Ohne %Ln Zeile mit leerer Position.</numerusform>
            <numerusform>Ohne %Ln Zeilen mit leerer Position.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves out negative values.</source>
        <translation>Ohne negative Werte.</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of a file</comment>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Line %1 is past the limit of %2 for a cell or %3 for a row.</source>
        <translation>Zeile %1 überschreitet die Grenze von %2 je Zelle oder %3 je Zeile.</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Modelle auflisten</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>%1 wird geladen</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Logarithmische Skala</translation>
    </message>
    <message>
        <source>Log scale, which leaves out zero and negative values.</source>
        <translation>Logarithmische Skala, ohne Null und negative Werte.</translation>
    </message>
    <message>
        <source>Log scale.</source>
        <translation>Logarithmische Skala.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Looking at the data</source>
        <translation>Daten werden gesichtet</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Unteres Quartil</translation>
    </message>
    <message>
        <source>Lower whisker</source>
        <translation>Unterer Whisker</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>Map of points</source>
        <translation>Punktkarte</translation>
    </message>
    <message>
        <source>Map of regions</source>
        <translation>Regionenkarte</translation>
    </message>
    <message>
        <source>Map © OpenStreetMap contributors, openstreetmap.org/copyright</source>
        <translation>Karte © OpenStreetMap-Mitwirkende, openstreetmap.org/copyright</translation>
    </message>
    <message>
        <source>Matching names. Tab takes one.</source>
        <translation>Passende Namen. Tab übernimmt einen.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Measurement, which does not add up</source>
        <translation>Messwert, nicht summierbar</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>Minuten und Sekunden</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Missing cells in each column are listed below. The highest count is %1.</source>
        <translation>Unten stehen die fehlenden Zellen je Spalte. Die höchste Anzahl ist %1.</translation>
    </message>
    <message>
        <source>Missing values by column</source>
        <translation>Fehlende Werte nach Spalte</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Models, in the order they are tried</source>
        <translation>Modelle, in der Reihenfolge der Versuche</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Money in millions</source>
        <translation>Geld in Millionen</translation>
    </message>
    <message>
        <source>Money in thousands</source>
        <translation>Geld in Tausend</translation>
    </message>
    <message>
        <source>Monthly %1 went from %2 in {month} to %3 in {month[-1]}.</source>
        <translation>Der Monatswert von %1 ging von %2 im {month} auf %3 im {month[-1]}.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Most frequent</source>
        <translation>Am häufigsten</translation>
    </message>
    <message numerus="yes">
        <source>Most of its rows do not have the header&apos;s %n column(s).</source>
        <translation>
            <numerusform>Die meisten Zeilen haben nicht die %n Spalte der Kopfzeile.</numerusform>
            <numerusform>Die meisten Zeilen haben nicht die %n Spalten der Kopfzeile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move into the answers</source>
        <translation>In die Antworten wechseln</translation>
    </message>
    <message>
        <source>Move that file away, or choose another name.</source>
        <translation>Verschieben Sie diese Datei oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Name a PEM file.</source>
        <translation>Geben Sie eine PEM-Datei an.</translation>
    </message>
    <message>
        <source>Name a chat, and at least one file.</source>
        <translation>Geben Sie einen Chat und mindestens eine Datei an.</translation>
    </message>
    <message>
        <source>Name a chat, and the file to write.</source>
        <translation>Geben Sie einen Chat und die Zieldatei an.</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Geben Sie mindestens eine Datei an.</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Neuer Chat</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>No blank cells or set-aside rows were left out.</source>
        <translation>Es wurden keine leeren Zellen oder ausgesonderten Zeilen übergangen.</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>No chat matches.</source>
        <translation>Kein Chat passt.</translation>
    </message>
    <message>
        <source>No column of the result is plainly the one: %1.</source>
        <translation>Keine Spalte des Ergebnisses ist eindeutig die gesuchte: %1.</translation>
    </message>
    <message>
        <source>No conversion blanks a cell that held something.</source>
        <translation>Keine Umwandlung leert eine Zelle mit Inhalt.</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>No join repeats or drops the rows being measured.</source>
        <translation>Kein Join wiederholt oder verliert die ausgewerteten Zeilen.</translation>
    </message>
    <message>
        <source>No model could answer.</source>
        <translation>Kein Modell konnte antworten.</translation>
    </message>
    <message>
        <source>No model is connected yet.</source>
        <translation>Noch ist kein Modell verbunden.</translation>
    </message>
    <message>
        <source>No model may see that much of the data.</source>
        <translation>Kein Modell darf so viel von den Daten sehen.</translation>
    </message>
    <message>
        <source>No row of subtotals is summed with its parts.</source>
        <translation>Keine Zwischensumme wird mit ihren Teilen summiert.</translation>
    </message>
    <message>
        <source>No rows match.</source>
        <translation>Keine Zeile passt.</translation>
    </message>
    <message>
        <source>No rows meet the query&apos;s conditions.</source>
        <translation>Keine Zeile erfüllt die Bedingungen der Abfrage.</translation>
    </message>
    <message>
        <source>No stand-in such as -999 is among the values.</source>
        <translation>Unter den Werten ist kein Platzhalter wie -999.</translation>
    </message>
    <message>
        <source>No table in that file has the columns that this chat uses.</source>
        <translation>Keine Tabelle dieser Datei hat die Spalten, die dieser Chat verwendet.</translation>
    </message>
    <message>
        <source>No table is open.</source>
        <translation>Keine Tabelle ist geöffnet.</translation>
    </message>
    <message>
        <source>Not computed: these are the model&apos;s own words.</source>
        <translation>Nicht berechnet: Dies sind die eigenen Worte des Modells.</translation>
    </message>
    <message>
        <source>Not on the map: %1.</source>
        <translation>Nicht auf der Karte: %1.</translation>
    </message>
    <message>
        <source>Notes for the model</source>
        <translation>Notizen für das Modell</translation>
    </message>
    <message>
        <source>Nothing in “%1” matches “%2”.</source>
        <translation>Nichts in „%1“ passt zu „%2“.</translation>
    </message>
    <message>
        <source>Nothing was computed for this reply.</source>
        <translation>Für diese Antwort wurde nichts berechnet.</translation>
    </message>
    <message>
        <source>Nothing was computed: %1</source>
        <translation>Es wurde nichts berechnet: %1</translation>
    </message>
    <message>
        <source>Nothing was set aside.</source>
        <translation>Es wurde nichts ausgesondert.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Now: changed</source>
        <translation>Jetzt: verändert</translation>
    </message>
    <message>
        <source>Now: the same</source>
        <translation>Jetzt: gleich</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Number as 1,234.5</source>
        <translation>Zahl wie 1,234.5</translation>
    </message>
    <message>
        <source>Number as 1.234,5</source>
        <translation>Zahl wie 1.234,5</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>On this computer (installs %1)</source>
        <translation>Auf diesem Computer (installiert %1)</translation>
    </message>
    <message>
        <source>Only a sample of this table is here.</source>
        <translation>Hier liegt nur eine Stichprobe dieser Tabelle.</translation>
    </message>
    <message>
        <source>Only one read-only SELECT query can run. Rowan never changes your data.</source>
        <translation>Nur eine einzelne lesende SELECT-Abfrage kann ausgeführt werden. Rowan ändert Ihre Daten nie.</translation>
    </message>
    <message>
        <source>Only the filtered rows</source>
        <translation>Nur die gefilterten Zeilen</translation>
    </message>
    <message>
        <source>Only the rows where %1</source>
        <translation>Nur die Zeilen mit %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Large</source>
        <translation>Groß öffnen</translation>
    </message>
    <message>
        <source>Open a CSV, workbook, JSON, Parquet or SQLite file.</source>
        <translation>Öffnen Sie eine CSV-, JSON-, Parquet- oder SQLite-Datei oder eine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Open a file to preview what would be sent about it.</source>
        <translation>Öffnen Sie eine Datei, um zu sehen, was über sie gesendet würde.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open another file</source>
        <translation>Weitere Datei öffnen</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Andere Datei öffnen…</translation>
    </message>
    <message>
        <source>Open it again once it is fully written.</source>
        <translation>Öffnen Sie sie erneut, sobald sie fertig geschrieben ist.</translation>
    </message>
    <message>
        <source>Open large</source>
        <translation>Groß öffnen</translation>
    </message>
    <message>
        <source>Open one of the files inside it.</source>
        <translation>Öffnen Sie eine der Dateien darin.</translation>
    </message>
    <message>
        <source>Open tables</source>
        <translation>Geöffnete Tabellen</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Open the table that it is about.</source>
        <translation>Öffnen Sie die Tabelle, um die es geht.</translation>
    </message>
    <message>
        <source>Open the tables</source>
        <translation>Tabellen öffnen</translation>
    </message>
    <message>
        <source>Open them side by side instead.</source>
        <translation>Öffnen Sie sie stattdessen nebeneinander.</translation>
    </message>
    <message>
        <source>Open this address</source>
        <translation>Diese Adresse öffnen</translation>
    </message>
    <message>
        <source>Or type a web address, with a question if you like</source>
        <translation>Oder eine Webadresse eingeben, gern mit einer Frage</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Other users can look into %1.</source>
        <translation>Andere Benutzer können in %1 hineinsehen.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>P&amp;revious Table</source>
        <translation>&amp;Vorherige Tabelle</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Passwort oder Token</translation>
    </message>
    <message>
        <source>Percent: 15 is 15%</source>
        <translation>Prozent: 15 ist 15 %</translation>
    </message>
    <message>
        <source>Periods run across the columns, from “%1” to “%2”. Trends are easier to ask about with a row for each.</source>
        <translation>Die Zeiträume stehen in den Spalten, von „%1“ bis „%2“. Mit einer Zeile je Zeitraum lässt sich leichter nach Trends fragen.</translation>
    </message>
    <message>
        <source>Pick a model from its list in Model &gt; Connect, or with “rowan models”.</source>
        <translation>Wählen Sie unter Modell &gt; Verbinden oder mit „rowan models“ ein Modell aus seiner Liste.</translation>
    </message>
    <message>
        <source>Pick some with ?table=NAME&amp;table=NAME, from: %1.</source>
        <translation>Wählen Sie mit ?table=NAME&amp;table=NAME einige aus: %1.</translation>
    </message>
    <message>
        <source>Pie</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Plain number</source>
        <translation>Einfache Zahl</translation>
    </message>
    <message>
        <source>Prefer &amp;Python</source>
        <translation>&amp;Python bevorzugen</translation>
    </message>
    <message>
        <source>Price, which does not add up</source>
        <translation>Preis, nicht summierbar</translation>
    </message>
    <message>
        <source>Private and writable: %1.</source>
        <translation>Privat und beschreibbar: %1.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Profile of the column</source>
        <translation>Profil der Spalte</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Put one on each line.</source>
        <translation>Schreiben Sie eine pro Zeile.</translation>
    </message>
    <message>
        <source>Put the question another way.</source>
        <translation>Formulieren Sie die Frage anders.</translation>
    </message>
    <message>
        <source>Put the question more simply.</source>
        <translation>Formulieren Sie die Frage einfacher.</translation>
    </message>
    <message>
        <source>Python %1 ran a step.</source>
        <translation>Python %1 hat einen Schritt ausgeführt.</translation>
    </message>
    <message>
        <source>Python did not start:</source>
        <translation>Python wurde nicht gestartet:</translation>
    </message>
    <message>
        <source>Python is installed</source>
        <translation>Python ist installiert</translation>
    </message>
    <message>
        <source>Python is not installed for Rowan yet.</source>
        <translation>Python ist für Rowan noch nicht installiert.</translation>
    </message>
    <message>
        <source>Q%1 %2</source>
        <translation>Q%1 %2</translation>
    </message>
    <message>
        <source>Queries run on the server. Rowan fetches a sample of each table, and the results.</source>
        <translation>Abfragen laufen auf dem Server. Rowan holt eine Stichprobe jeder Tabelle und die Ergebnisse.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Questions about %1</source>
        <translation>Fragen zu %1</translation>
    </message>
    <message>
        <source>Questions in your own words need a model. Where should it run? On this computer it is free, private and offline. With a key it is quicker and more often right.</source>
        <translation>Fragen in eigenen Worten brauchen ein Modell. Wo soll es laufen? Auf diesem Computer ist es kostenlos, privat und offline. Mit einem Schlüssel ist es schneller und liegt öfter richtig.</translation>
    </message>
    <message>
        <source>Queued on the server</source>
        <translation>In der Warteschlange des Servers</translation>
    </message>
    <message>
        <source>Raise it in Model &gt; Usage and Spending.</source>
        <translation>Erhöhen Sie es unter Modell &gt; Nutzung und Kosten.</translation>
    </message>
    <message>
        <source>Ran the code</source>
        <translation>Code ausgeführt</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Read its code before you rely on an answer, or connect a stronger model.</source>
        <translation>Lesen Sie seinen Code, bevor Sie sich auf eine Antwort verlassen, oder verbinden Sie ein stärkeres Modell.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Datei wird gelesen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Recall an earlier question</source>
        <translation>Frühere Frage zurückholen</translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>Datensatz %1: %2</translation>
    </message>
    <message>
        <source>Reduced from %1 points, keeping every high and low.</source>
        <translation>Aus %1 Punkten reduziert; alle Hochs und Tiefs bleiben erhalten.</translation>
    </message>
    <message>
        <source>Reduced from %1 points: overlapping ones are drawn once.</source>
        <translation>Aus %1 Punkten reduziert: Überlappende werden einmal gezeichnet.</translation>
    </message>
    <message>
        <source>Reinstall Rowan.</source>
        <translation>Installieren Sie Rowan neu.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Repairing the code</source>
        <translation>Code wird repariert</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>Anfrage %1 von %2</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Restart Rowan.</source>
        <translation>Starten Sie Rowan neu.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away to start afresh.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder verschieben Sie sie, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Rowan</source>
        <translation>Rowan</translation>
    </message>
    <message>
        <source>Rowan %1 is free software under the GNU GPL, version 3, with no warranty. It is built on Qt and DuckDB; its maps are made with Natural Earth.</source>
        <translation>Rowan %1 ist freie Software unter der GNU GPL, Version 3, ohne Gewährleistung. Es beruht auf Qt und DuckDB; die Karten stammen von Natural Earth.</translation>
    </message>
    <message>
        <source>Rowan %1 on %2, Linux %3, %4 cores, %5 of memory, Qt %6.</source>
        <translation>Rowan %1 auf %2, Linux %3, %4 Kerne, %5 Arbeitsspeicher, Qt %6.</translation>
    </message>
    <message>
        <source>Rowan also works on the command line:</source>
        <translation>Rowan funktioniert auch auf der Kommandozeile:</translation>
    </message>
    <message>
        <source>Rowan answers questions about tables, with every figure computed on this computer.</source>
        <translation>Rowan beantwortet Fragen zu Tabellen; jede Zahl wird auf diesem Computer berechnet.</translation>
    </message>
    <message>
        <source>Rowan cannot use its database %1. %2</source>
        <translation>Rowan kann seine Datenbank %1 nicht verwenden. %2</translation>
    </message>
    <message>
        <source>Rowan cannot write to %1.</source>
        <translation>Rowan kann nicht in %1 schreiben.</translation>
    </message>
    <message>
        <source>Rowan cannot write to %1: %2.</source>
        <translation>Rowan kann nicht in %1 schreiben: %2.</translation>
    </message>
    <message>
        <source>Rowan does not know the protocol “%1”.</source>
        <translation>Rowan kennt das Protokoll „%1“ nicht.</translation>
    </message>
    <message>
        <source>Rowan matched a filter value to its spelling in the data</source>
        <translation>Rowan hat einen Filterwert an seine Schreibweise in den Daten angepasst</translation>
    </message>
    <message numerus="yes">
        <source>Rowan ran %n check(s)</source>
        <translation>
            <numerusform>Rowan hat %n Prüfung ausgeführt</numerusform>
            <numerusform>Rowan hat %n Prüfungen ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Rowan turned down its wording</source>
        <translation>Rowan hat den Wortlaut abgelehnt</translation>
    </message>
    <message>
        <source>Rowan turned it down</source>
        <translation>Rowan hat den Schritt abgelehnt</translation>
    </message>
    <message>
        <source>Rowan was closed before this was answered.</source>
        <translation>Rowan wurde beendet, bevor dies beantwortet war.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rows behind %1</source>
        <translation>Zeilen zu %1</translation>
    </message>
    <message>
        <source>Rows behind the figure</source>
        <translation>Zeilen zu dieser Zahl</translation>
    </message>
    <message>
        <source>Rows with the same “%1” are averaged.</source>
        <translation>Zeilen mit gleichem Wert in „%1“ werden gemittelt.</translation>
    </message>
    <message>
        <source>Rows with the same “%1” are summed.</source>
        <translation>Zeilen mit gleichem Wert in „%1“ werden summiert.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Run chmod 700 on it.</source>
        <translation>Führen Sie dafür chmod 700 aus.</translation>
    </message>
    <message>
        <source>Run the edited code</source>
        <translation>Bearbeiteten Code ausführen</translation>
    </message>
    <message>
        <source>Run this chat on</source>
        <translation>Diesen Chat ausführen mit</translation>
    </message>
    <message>
        <source>Running on the server: %1 rows read</source>
        <translation>Läuft auf dem Server: %1 Zeilen gelesen</translation>
    </message>
    <message>
        <source>Running on the server: %1%, %2 rows read</source>
        <translation>Läuft auf dem Server: %1 %, %2 Zeilen gelesen</translation>
    </message>
    <message>
        <source>Running the code</source>
        <translation>Code wird ausgeführt</translation>
    </message>
    <message>
        <source>SQL &amp;Only</source>
        <translation>&amp;Nur SQL</translation>
    </message>
    <message>
        <source>SQL, or Python Where &amp;Needed</source>
        <translation>SQL, bei &amp;Bedarf Python</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite meldet: %1.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save Answer…</source>
        <translation>Antwort speichern…</translation>
    </message>
    <message>
        <source>Save Chart at Scale</source>
        <translation>Diagramm skaliert speichern</translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>Save it as CSV or Parquet.</source>
        <translation>Speichern Sie als CSV oder Parquet.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>Save it once that is done.</source>
        <translation>Speichern Sie, sobald das erledigt ist.</translation>
    </message>
    <message>
        <source>Save the answers as JSON…</source>
        <translation>Antworten als JSON speichern…</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Save the table as a file instead.</source>
        <translation>Speichern Sie die Tabelle stattdessen als Datei.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Saved answer</source>
        <translation>Gespeicherte Antwort</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Saving installs %1.</source>
        <translation>Beim Speichern werden %1 installiert.</translation>
    </message>
    <message>
        <source>Say how it is read in each table’s receipt, or open them side by side.</source>
        <translation>Legen Sie für jede Tabelle fest, wie die Spalte gelesen wird, oder öffnen Sie sie nebeneinander.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Scroll the answers</source>
        <translation>Durch die Antworten blättern</translation>
    </message>
    <message>
        <source>Search the chats</source>
        <translation>Chats durchsuchen</translation>
    </message>
    <message>
        <source>Search to reach older chats.</source>
        <translation>Ältere Chats finden Sie über die Suche.</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>See or change how this table was read</source>
        <translation>Ansehen oder ändern, wie diese Tabelle gelesen wurde</translation>
    </message>
    <message>
        <source>See “rowan help”.</source>
        <translation>Siehe „rowan help“.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation>Senden (Eingabetaste)</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Ausgesondert</translation>
    </message>
    <message>
        <source>Set aside:</source>
        <translation>Ausgesondert:</translation>
    </message>
    <message>
        <source>Set the filter and ask again.</source>
        <translation>Setzen Sie den Filter, und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settle it with %1.</source>
        <translation>Legen Sie es mit %1 fest.</translation>
    </message>
    <message>
        <source>Several chats begin with “%1”.</source>
        <translation>Mehrere Chats beginnen mit „%1“.</translation>
    </message>
    <message>
        <source>Several, with commas. Empty keeps the present ones.</source>
        <translation>Mehrere mit Kommas trennen. Leer behält die bisherigen.</translation>
    </message>
    <message>
        <source>Show Saved &amp;Chats</source>
        <translation>Gespeicherte &amp;Chats anzeigen</translation>
    </message>
    <message>
        <source>Show What Was Sent</source>
        <translation>Gesendetes anzeigen</translation>
    </message>
    <message>
        <source>Show only “%1”</source>
        <translation>Nur „%1“ anzeigen</translation>
    </message>
    <message>
        <source>Show the latest</source>
        <translation>Neueste anzeigen</translation>
    </message>
    <message>
        <source>Show the rows behind this</source>
        <translation>Zugrunde liegende Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Showing the %1 farthest of %2 outliers.</source>
        <translation>Die %1 entferntesten von %2 Ausreißern.</translation>
    </message>
    <message>
        <source>Showing the %1 largest of %2 groups.</source>
        <translation>Die %1 größten von %2 Gruppen.</translation>
    </message>
    <message>
        <source>Showing the first %1 of %2 columns.</source>
        <translation>Die ersten %1 von %2 Spalten.</translation>
    </message>
    <message>
        <source>Showing the first %1 of %2.</source>
        <translation>Die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>Showing the first %1 × %2 of %3 × %4 cells.</source>
        <translation>Die ersten %1 × %2 von %3 × %4 Zellen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size shows “%1”.</source>
        <translation>Die Größe zeigt „%1“.</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>Kleinste zuerst</translation>
    </message>
    <message>
        <source>Solved again for the double-check</source>
        <translation>Zur Gegenprüfung erneut gelöst</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the figures in the answer agree, though one result lists more rows.</source>
        <translation>Ohne Kenntnis des ersten Codes erneut gelöst: Die Zahlen der Antwort stimmen überein, ein Ergebnis hat aber mehr Zeilen.</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the results agree.</source>
        <translation>Ohne Kenntnis des ersten Codes erneut gelöst: Die Ergebnisse stimmen überein.</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the results differ. The second says: %1</source>
        <translation>Ohne Kenntnis des ersten Codes erneut gelöst: Die Ergebnisse weichen ab. Das zweite lautet: %1</translation>
    </message>
    <message>
        <source>Solving it again</source>
        <translation>Wird erneut gelöst</translation>
    </message>
    <message>
        <source>Some column names, such as “%1”, look like data. They are kept as private as cells.</source>
        <translation>Manche Spaltennamen, etwa „%1“, sehen wie Daten aus. Sie bleiben so vertraulich wie Zellen.</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Spending caps</source>
        <translation>Kostenlimits</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Stac&amp;k Matching Tables</source>
        <translation>&amp;Gleichartige Tabellen stapeln</translation>
    </message>
    <message>
        <source>Stack them into one</source>
        <translation>Zu einer stapeln</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Gestapelt</translation>
    </message>
    <message>
        <source>Start the server, or check the address.</source>
        <translation>Starten Sie den Server, oder prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>Start with a command, such as ask, sql or inspect.</source>
        <translation>Beginnen Sie mit einem Befehl wie ask, sql oder inspect.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Starts on line</source>
        <translation>Beginnt in Zeile</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Anhalten (Esc)</translation>
    </message>
    <message>
        <source>Stopped before the checks and the review were finished.</source>
        <translation>Angehalten, bevor die Prüfungen und die Durchsicht fertig waren.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Street map (goes online)</source>
        <translation>Straßenkarte (geht online)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Tab reaches every control, and the Menu key opens its menu.</source>
        <translation>Tab erreicht jedes Bedienelement, und die Menütaste öffnet sein Menü.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>%1 testen</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Test this model…</source>
        <translation>Dieses Modell testen…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>That address does not answer like a model service.</source>
        <translation>Diese Adresse antwortet nicht wie ein Modelldienst.</translation>
    </message>
    <message numerus="yes">
        <source>That chat has %Ln answer(s).</source>
        <translation>
            <numerusform>Dieser Chat hat %Ln Antwort.</numerusform>
            <numerusform>Dieser Chat hat %Ln Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chat is open in another window or command.</source>
        <translation>Dieser Chat ist in einem anderen Fenster oder Befehl geöffnet.</translation>
    </message>
    <message>
        <source>That is about a hidden sheet, which is kept from the model.</source>
        <translation>Das betrifft ein ausgeblendetes Blatt, das dem Modell vorenthalten wird.</translation>
    </message>
    <message>
        <source>That is more than the %1 cells that can be copied.</source>
        <translation>Das ist mehr als die %1 Zellen, die kopiert werden können.</translation>
    </message>
    <message>
        <source>That is not a Trino address.</source>
        <translation>Das ist keine Trino-Adresse.</translation>
    </message>
    <message>
        <source>That is not a service address.</source>
        <translation>Das ist keine Dienstadresse.</translation>
    </message>
    <message>
        <source>That is not a table.</source>
        <translation>Das ist keine Tabelle.</translation>
    </message>
    <message>
        <source>The PDF could not be started.</source>
        <translation>Das PDF konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The account has no quota or credit left.</source>
        <translation>Das Konto hat kein Kontingent oder Guthaben mehr.</translation>
    </message>
    <message>
        <source>The address needs a catalog and a schema.</source>
        <translation>Die Adresse braucht einen Katalog und ein Schema.</translation>
    </message>
    <message>
        <source>The answer above stays as it was. %1</source>
        <translation>Die Antwort oben bleibt, wie sie war. %1</translation>
    </message>
    <message>
        <source>The answer has no chart.</source>
        <translation>Die Antwort hat kein Diagramm.</translation>
    </message>
    <message>
        <source>The answer has nothing to save as %1.</source>
        <translation>Die Antwort enthält nichts, was sich als %1 speichern lässt.</translation>
    </message>
    <message>
        <source>The answer is %1, but it said: %2</source>
        <translation>Richtig ist %1, aber es sagte: %2</translation>
    </message>
    <message>
        <source>The answer saved on %1, since nothing has changed.</source>
        <translation>Die am %1 gespeicherte Antwort, da sich nichts geändert hat.</translation>
    </message>
    <message>
        <source>The answer was deleted.</source>
        <translation>Die Antwort wurde gelöscht.</translation>
    </message>
    <message>
        <source>The cache holds %1 of at most %2.</source>
        <translation>Der Cache belegt %1 von höchstens %2.</translation>
    </message>
    <message>
        <source>The call to %1 failed</source>
        <translation>Der Aufruf von %1 ist gescheitert</translation>
    </message>
    <message>
        <source>The call to %1 failed with key %2</source>
        <translation>Der Aufruf von %1 ist mit Schlüssel %2 gescheitert</translation>
    </message>
    <message>
        <source>The catalogs are: %1.</source>
        <translation>Die Kataloge sind: %1.</translation>
    </message>
    <message>
        <source>The code computes its result from your tables.</source>
        <translation>Der Code berechnet sein Ergebnis aus Ihren Tabellen.</translation>
    </message>
    <message>
        <source>The code crashed, or ran out of memory.</source>
        <translation>Der Code ist abgestürzt oder hatte zu wenig Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The code drew this figure.</source>
        <translation>Der Code hat diese Abbildung gezeichnet.</translation>
    </message>
    <message>
        <source>The code interfered with its own output.</source>
        <translation>Der Code hat seine eigene Ausgabe gestört.</translation>
    </message>
    <message>
        <source>The code left no result.</source>
        <translation>Der Code hat kein Ergebnis hinterlassen.</translation>
    </message>
    <message>
        <source>The code printed this.</source>
        <translation>Der Code hat dies ausgegeben.</translation>
    </message>
    <message>
        <source>The code was stopped at the disk limit of %1.</source>
        <translation>Der Code wurde an der Speicherplatzgrenze von %1 angehalten.</translation>
    </message>
    <message>
        <source>The code was stopped at the limit on threads.</source>
        <translation>Der Code wurde an der Grenze für Threads angehalten.</translation>
    </message>
    <message>
        <source>The code was stopped at the memory limit of %1.</source>
        <translation>Der Code wurde an der Arbeitsspeichergrenze von %1 angehalten.</translation>
    </message>
    <message>
        <source>The code was stopped at the output limit of %1.</source>
        <translation>Der Code wurde an der Ausgabegrenze von %1 angehalten.</translation>
    </message>
    <message>
        <source>The code was stopped at the time limit of %1.</source>
        <translation>Der Code wurde an der Zeitgrenze von %1 angehalten.</translation>
    </message>
    <message>
        <source>The columns are the same, and no category is new.</source>
        <translation>Die Spalten sind gleich, und keine Kategorie ist neu.</translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation>Die Verbindung zu %1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The data covers the first and last period.</source>
        <translation>Die Daten decken den ersten und den letzten Zeitraum ab.</translation>
    </message>
    <message>
        <source>The download was cut off.</source>
        <translation>Der Download wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>Die Kodierung %1 ist unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln blank cell(s) in “%1”.</source>
        <translation>
            <numerusform>Die Zahlen übergehen %Ln leere Zelle in „%1“.</numerusform>
            <numerusform>Die Zahlen übergehen %Ln leere Zellen in „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln row(s) of %1 set aside for having the wrong number of cells.</source>
        <translation>
            <numerusform>Die Zahlen übergehen %Ln Zeile von %1, die wegen falscher Zellenzahl ausgesondert wurde.</numerusform>
            <numerusform>Die Zahlen übergehen %Ln Zeilen von %1, die wegen falscher Zellenzahl ausgesondert wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is still being read.</source>
        <translation>Die Datei wird noch gelesen.</translation>
    </message>
    <message>
        <source>The file was left as it is. Update Rowan, or move the file away to start afresh.</source>
        <translation>Die Datei blieb unverändert. Aktualisieren Sie Rowan, oder verschieben Sie die Datei, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>The filter of the question before still applies.</source>
        <translation>Der Filter der vorigen Frage gilt weiterhin.</translation>
    </message>
    <message>
        <source>The filter on “%1” takes only one of the spellings %2.</source>
        <translation>Der Filter auf „%1“ erfasst nur eine der Schreibweisen %2.</translation>
    </message>
    <message>
        <source>The filtered table has changed or was closed.</source>
        <translation>Die gefilterte Tabelle wurde geändert oder geschlossen.</translation>
    </message>
    <message>
        <source>The first %1 of %2 columns.</source>
        <translation>Die ersten %1 von %2 Spalten.</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>Die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>The first period (%1) is incomplete: the data starts on %2.</source>
        <translation>Der erste Zeitraum (%1) ist unvollständig: Die Daten beginnen am %2.</translation>
    </message>
    <message>
        <source>The first row was taken for the header, but may be a record. Below --share samples, the model is not told these names.</source>
        <translation>Die erste Zeile wurde als Kopfzeile gelesen, kann aber ein Datensatz sein. Unterhalb von --share samples erfährt das Modell diese Namen nicht.</translation>
    </message>
    <message>
        <source>The first that the service lists</source>
        <translation>Das erste, das der Dienst auflistet</translation>
    </message>
    <message numerus="yes">
        <source>The join leaves out %Ln row(s) of %1 that found no match.</source>
        <translation>
            <numerusform>Der Join übergeht %Ln Zeile von %1 ohne Gegenstück.</numerusform>
            <numerusform>Der Join übergeht %Ln Zeilen von %1 ohne Gegenstück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The join turns %1 rows of %2 into %3, so some are counted more than once.</source>
        <translation>Der Join macht aus %1 Zeilen von %2 %3, sodass manche mehrfach zählen.</translation>
    </message>
    <message>
        <source>The kernel has Landlock.</source>
        <translation>Der Kernel unterstützt Landlock.</translation>
    </message>
    <message>
        <source>The kernel refused to confine the code:</source>
        <translation>Der Kernel hat die Abschottung des Codes verweigert:</translation>
    </message>
    <message>
        <source>The key “%1” has the type “%2”.</source>
        <translation>Der Schlüssel „%1“ hat den Typ „%2“.</translation>
    </message>
    <message>
        <source>The last code tried:</source>
        <translation>Der zuletzt versuchte Code:</translation>
    </message>
    <message>
        <source>The last period (%1) is incomplete: the data ends on %2.</source>
        <translation>Der letzte Zeitraum (%1) ist unvollständig: Die Daten enden am %2.</translation>
    </message>
    <message>
        <source>The last row shown ties with %1 more that the cut-off leaves out.</source>
        <translation>Die letzte gezeigte Zeile liegt gleichauf mit %1 weiteren, die abgeschnitten wurden.</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 questions.</source>
        <translation>Die Liste überschreitet die Grenze von %1 Fragen.</translation>
    </message>
    <message>
        <source>The list has no question in it.</source>
        <translation>Die Liste enthält keine Frage.</translation>
    </message>
    <message>
        <source>The list is larger than the limit of %1.</source>
        <translation>Die Liste überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>The list is not Unicode text.</source>
        <translation>Die Liste ist kein Unicode-Text.</translation>
    </message>
    <message>
        <source>The map shows {row_count} rows.</source>
        <translation>Die Karte zeigt {row_count} Zeilen.</translation>
    </message>
    <message>
        <source>The model accepted the result</source>
        <translation>Das Modell hat das Ergebnis angenommen</translation>
    </message>
    <message>
        <source>The model asked back</source>
        <translation>Das Modell hat nachgefragt</translation>
    </message>
    <message>
        <source>The model asked back: %1</source>
        <translation>Das Modell hat nachgefragt: %1</translation>
    </message>
    <message>
        <source>The model commented on the result</source>
        <translation>Das Modell hat das Ergebnis kommentiert</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>Das Modell hat die Antwort verweigert.</translation>
    </message>
    <message>
        <source>The model does not support this language.</source>
        <translation>Das Modell unterstützt diese Sprache nicht.</translation>
    </message>
    <message>
        <source>The model explained</source>
        <translation>Das Modell hat eine Erklärung gegeben</translation>
    </message>
    <message>
        <source>The model file %1 is not there.</source>
        <translation>Die Modelldatei %1 ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>The model is reviewing</source>
        <translation>Das Modell sieht das Ergebnis durch</translation>
    </message>
    <message>
        <source>The model looked at the data</source>
        <translation>Das Modell hat die Daten gesichtet</translation>
    </message>
    <message>
        <source>The model looked over the outcome and let it stand.</source>
        <translation>Das Modell hat das Ergebnis durchgesehen und bestätigt.</translation>
    </message>
    <message>
        <source>The model on this computer is not fully installed.</source>
        <translation>Das Modell auf diesem Computer ist nicht vollständig installiert.</translation>
    </message>
    <message>
        <source>The model only repeated an example.</source>
        <translation>Das Modell hat nur ein Beispiel wiederholt.</translation>
    </message>
    <message>
        <source>The model replaced this version in its review.</source>
        <translation>Das Modell hat diese Fassung bei seiner Prüfung ersetzt.</translation>
    </message>
    <message>
        <source>The model revised its first answer.</source>
        <translation>Das Modell hat seine erste Antwort überarbeitet.</translation>
    </message>
    <message>
        <source>The model rewrote the step</source>
        <translation>Das Modell hat den Schritt neu geschrieben</translation>
    </message>
    <message>
        <source>The model sent an empty reply.</source>
        <translation>Das Modell hat eine leere Antwort gesendet.</translation>
    </message>
    <message>
        <source>The model spent all its tokens on thinking.</source>
        <translation>Das Modell hat alle Token fürs Nachdenken verbraucht.</translation>
    </message>
    <message>
        <source>The model stated figures without computing them, so its reply is not shown.</source>
        <translation>Das Modell hat Zahlen genannt, ohne sie zu berechnen; seine Antwort wird daher nicht gezeigt.</translation>
    </message>
    <message>
        <source>The model used all its calls without answering.</source>
        <translation>Das Modell hat alle Aufrufe verbraucht, ohne zu antworten.</translation>
    </message>
    <message>
        <source>The model wrote a step</source>
        <translation>Das Modell hat einen Schritt geschrieben</translation>
    </message>
    <message>
        <source>The model&apos;s code did not compute its answer from your data.</source>
        <translation>Der Code des Modells hat die Antwort nicht aus Ihren Daten berechnet.</translation>
    </message>
    <message>
        <source>The model&apos;s replies could not be understood.</source>
        <translation>Die Antworten des Modells waren unverständlich.</translation>
    </message>
    <message>
        <source>The model&apos;s reply did not end.</source>
        <translation>Die Antwort des Modells nahm kein Ende.</translation>
    </message>
    <message>
        <source>The model&apos;s reply did not keep to its form.</source>
        <translation>Die Antwort des Modells hielt die vorgegebene Form nicht ein.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off.</source>
        <translation>Die Antwort des Modells wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was not a step</source>
        <translation>Die Antwort des Modells war kein Schritt</translation>
    </message>
    <message>
        <source>The model&apos;s review did not finish. %1</source>
        <translation>Die Durchsicht des Modells wurde nicht beendet. %1</translation>
    </message>
    <message>
        <source>The names and types of the columns, and the size of each table. No cell.</source>
        <translation>Namen und Typen der Spalten und die Größe jeder Tabelle. Keine Zelle.</translation>
    </message>
    <message>
        <source>The nearest value is “%1”.</source>
        <translation>Der ähnlichste Wert ist „%1“.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The page is larger than the limit of %1.</source>
        <translation>Die Seite überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>The picture cannot be made small enough and stay legible.</source>
        <translation>Das Bild lässt sich nicht genug verkleinern, ohne unleserlich zu werden.</translation>
    </message>
    <message>
        <source>The process that runs code did not start: %1.</source>
        <translation>Der Prozess, der Code ausführt, wurde nicht gestartet: %1.</translation>
    </message>
    <message>
        <source>The proxy for %1 could not be used.</source>
        <translation>Der Proxy für %1 ließ sich nicht verwenden.</translation>
    </message>
    <message>
        <source>The query engine did not start: %1</source>
        <translation>Die Abfrage-Engine wurde nicht gestartet: %1</translation>
    </message>
    <message>
        <source>The query engine is not answering.</source>
        <translation>Die Abfrage-Engine antwortet nicht.</translation>
    </message>
    <message>
        <source>The query had not finished after %1, and was cancelled.</source>
        <translation>Die Abfrage war nach %1 nicht fertig und wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The question and tables do not fit the model&apos;s context.</source>
        <translation>Frage und Tabellen passen nicht in den Kontext des Modells.</translation>
    </message>
    <message>
        <source>The question before was filtered by “%1”. This answer is not.</source>
        <translation>Die vorige Frage war nach „%1“ gefiltert. Diese Antwort ist es nicht.</translation>
    </message>
    <message>
        <source>The reply from %1 is larger than %2.</source>
        <translation>Die Antwort von %1 ist größer als %2.</translation>
    </message>
    <message>
        <source>The reply from %1 was cut off.</source>
        <translation>Die Antwort von %1 wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The result has %1 rows, where one value was wanted.</source>
        <translation>Das Ergebnis hat %1 Zeilen, erwartet war ein einzelner Wert.</translation>
    </message>
    <message>
        <source>The result has %1.</source>
        <translation>Das Ergebnis hat %1.</translation>
    </message>
    <message>
        <source>The result has no rows.</source>
        <translation>Das Ergebnis hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The result has rows, and no blank where the answer quotes it.</source>
        <translation>Das Ergebnis hat Zeilen und keine Lücke, wo die Antwort es zitiert.</translation>
    </message>
    <message>
        <source>The result is blank.</source>
        <translation>Das Ergebnis ist leer.</translation>
    </message>
    <message>
        <source>The result is past the limit of %1 rows or %2 for what is fetched from a server. Aggregate or filter it there.</source>
        <translation>Das Ergebnis überschreitet die Grenze von %1 Zeilen oder %2 für Daten von einem Server. Aggregieren oder filtern Sie es dort.</translation>
    </message>
    <message>
        <source>The result, %1, is not of the declared type.</source>
        <translation>Das Ergebnis %1 hat nicht den angegebenen Typ.</translation>
    </message>
    <message>
        <source>The rows have more cells than the header has names. A separator may be part of a value.</source>
        <translation>Die Zeilen haben mehr Zellen als die Kopfzeile Namen. Ein Trennzeichen könnte Teil eines Werts sein.</translation>
    </message>
    <message>
        <source>The rows that this was computed from are no longer at hand.</source>
        <translation>Die Zeilen, aus denen dies berechnet wurde, liegen nicht mehr vor.</translation>
    </message>
    <message>
        <source>The rows, profiles, sorting and filters here cover only a sample. Questions run on the whole table, on the server.</source>
        <translation>Zeilen, Profile, Sortierung und Filter gelten hier nur für eine Stichprobe. Fragen laufen auf dem Server über die ganze Tabelle.</translation>
    </message>
    <message>
        <source>The same as before.</source>
        <translation>Wie zuvor.</translation>
    </message>
    <message>
        <source>The schemas are: %1.</source>
        <translation>Die Schemas sind: %1.</translation>
    </message>
    <message>
        <source>The second attempt gave no result to compare. %1</source>
        <translation>Der zweite Versuch ergab kein vergleichbares Ergebnis. %1</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Der Server antwortete mit Status %1.</translation>
    </message>
    <message>
        <source>The server sent no result.</source>
        <translation>Der Server hat kein Ergebnis gesendet.</translation>
    </message>
    <message>
        <source>The service answered with status %1.</source>
        <translation>Der Dienst antwortete mit Status %1.</translation>
    </message>
    <message>
        <source>The service did not accept the key.</source>
        <translation>Der Dienst hat den Schlüssel nicht akzeptiert.</translation>
    </message>
    <message>
        <source>The service has limited this account under its policy on use.</source>
        <translation>Der Dienst hat dieses Konto nach seinen Nutzungsregeln eingeschränkt.</translation>
    </message>
    <message>
        <source>The service has no such model or address.</source>
        <translation>Der Dienst kennt dieses Modell oder diese Adresse nicht.</translation>
    </message>
    <message>
        <source>The service is limiting requests.</source>
        <translation>Der Dienst begrenzt die Anfragen.</translation>
    </message>
    <message>
        <source>The service is overloaded or failing.</source>
        <translation>Der Dienst ist überlastet oder gestört.</translation>
    </message>
    <message numerus="yes">
        <source>The service lists %n model(s).</source>
        <translation>
            <numerusform>Der Dienst listet %n Modell auf.</numerusform>
            <numerusform>Der Dienst listet %n Modelle auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The service lists only models that run on its maker&apos;s computers, such as %1.</source>
        <translation>Der Dienst nennt nur Modelle, die auf den Rechnern seines Herstellers laufen, etwa %1.</translation>
    </message>
    <message>
        <source>The service wants a key.</source>
        <translation>Der Dienst verlangt einen Schlüssel.</translation>
    </message>
    <message>
        <source>The system keyring is not available (%1).</source>
        <translation>Der Schlüsselbund des Systems ist nicht verfügbar (%1).</translation>
    </message>
    <message>
        <source>The table could not be cached: %1</source>
        <translation>Die Tabelle konnte nicht zwischengespeichert werden: %1</translation>
    </message>
    <message>
        <source>The table has changed since this was computed.</source>
        <translation>Die Tabelle wurde seit dieser Berechnung geändert.</translation>
    </message>
    <message>
        <source>The tables as Rowan read them, with all their rows.</source>
        <translation>Die Tabellen, wie Rowan sie gelesen hat, mit allen Zeilen.</translation>
    </message>
    <message>
        <source>The total %1 does not add up: it says %2 for “%3”, and its parts come to %4.</source>
        <translation>Die Summe %1 stimmt nicht: Dort steht %2 für „%3“, ihre Teile ergeben %4.</translation>
    </message>
    <message>
        <source>The translations were made by a model</source>
        <translation>Die Übersetzungen stammen von einem Modell</translation>
    </message>
    <message>
        <source>The wording that came with this result was left out, because it did not keep to what was computed.</source>
        <translation>Der Text zu diesem Ergebnis wurde weggelassen, weil er sich nicht an das Berechnete hielt.</translation>
    </message>
    <message>
        <source>The {row_count} values of %1 run from %2 to %3.</source>
        <translation>Die {row_count} Werte von %1 reichen von %2 bis %3.</translation>
    </message>
    <message>
        <source>There are no chats yet.</source>
        <translation>Es gibt noch keine Chats.</translation>
    </message>
    <message>
        <source>There is no chat “%1”.</source>
        <translation>Es gibt keinen Chat „%1“.</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open.</source>
        <translation>Es gibt keine Anzeige, daher kann das Fenster nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>There is no header row, so the columns are numbered.</source>
        <translation>Es gibt keine Kopfzeile, daher sind die Spalten nummeriert.</translation>
    </message>
    <message>
        <source>There is no query to run.</source>
        <translation>Es gibt keine Abfrage zum Ausführen.</translation>
    </message>
    <message>
        <source>There is no result to save as %1.</source>
        <translation>Es gibt kein Ergebnis, das sich als %1 speichern lässt.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no table in it.</source>
        <translation>Darin ist keine Tabelle.</translation>
    </message>
    <message>
        <source>There is no tie for first place or at the cut-off.</source>
        <translation>Es gibt keinen Gleichstand auf dem ersten Platz oder an der Schnittgrenze.</translation>
    </message>
    <message>
        <source>There is no web address in that.</source>
        <translation>Darin ist keine Webadresse.</translation>
    </message>
    <message>
        <source>There is nothing on or below line %1.</source>
        <translation>Ab Zeile %1 steht nichts.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>Es gibt nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>There is too little text to tell its encoding, and it looks wrong as %1.</source>
        <translation>Der Text ist zu kurz, um die Kodierung zu erkennen, und als %1 sieht er falsch aus.</translation>
    </message>
    <message>
        <source>These are the totals and other summary rows of “%1”. Questions can read them here, and sums there leave them out.</source>
        <translation>Dies sind die Summen und anderen zusammenfassenden Zeilen von „%1“. Fragen können sie hier lesen; dort zählen sie nicht mit.</translation>
    </message>
    <message>
        <source>They are only names</source>
        <translation>Es sind nur Namen</translation>
    </message>
    <message>
        <source>This adds about %1 to %2. If it is interrupted, run it again to go on.</source>
        <translation>Dies fügt %2 etwa %1 hinzu. Nach einer Unterbrechung geht es beim nächsten Aufruf weiter.</translation>
    </message>
    <message>
        <source>This answer was made with more of the data than the model may now see.</source>
        <translation>Diese Antwort entstand mit mehr Daten, als das Modell jetzt sehen darf.</translation>
    </message>
    <message>
        <source>This chat</source>
        <translation>Dieser Chat</translation>
    </message>
    <message>
        <source>This chat could not be saved. %1</source>
        <translation>Dieser Chat konnte nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>This chat has no computed answer to run again.</source>
        <translation>Dieser Chat hat keine berechnete Antwort, die sich erneut ausführen lässt.</translation>
    </message>
    <message>
        <source>This is an earlier version of the answer.</source>
        <translation>Dies ist eine frühere Fassung der Antwort.</translation>
    </message>
    <message>
        <source>This is the answer saved on %1. --no-cache asks the model again.</source>
        <translation>Dies ist die am %1 gespeicherte Antwort. --no-cache fragt das Modell erneut.</translation>
    </message>
    <message>
        <source>This model counts as a dear one until you add its price to %1.</source>
        <translation>Dieses Modell zählt als teuer, bis Sie seinen Preis in %1 eintragen.</translation>
    </message>
    <message>
        <source>This model runs on its maker&apos;s computers, not on this one.</source>
        <translation>Dieses Modell läuft auf den Rechnern seines Herstellers, nicht auf diesem.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>This query&apos;s shape does not let its rows be traced exactly.</source>
        <translation>Bei dieser Abfrage lassen sich die Zeilen nicht genau zurückverfolgen.</translation>
    </message>
    <message>
        <source>This ran on the server, so these could not be checked: filter values, conversions, joins, blanks, stand-in values, subtotal rows, ties and unfinished periods.</source>
        <translation>Dies lief auf dem Server, daher wurde Folgendes nicht geprüft: Filterwerte, Umwandlungen, Joins, leere Zellen, Platzhalter, Zwischensummen, Gleichstände und unvollständige Zeiträume.</translation>
    </message>
    <message>
        <source>This saved answer cannot be read.</source>
        <translation>Diese gespeicherte Antwort ist nicht lesbar.</translation>
    </message>
    <message>
        <source>This sheet is hidden in its workbook, so it is kept from the model.</source>
        <translation>Dieses Blatt ist in seiner Arbeitsmappe ausgeblendet und wird dem Modell daher vorenthalten.</translation>
    </message>
    <message>
        <source>This sheet is hidden in its workbook, so it is kept from the model. --hidden-sheets includes it.</source>
        <translation>Dieses Blatt ist in seiner Arbeitsmappe ausgeblendet und wird dem Modell daher vorenthalten. --hidden-sheets bezieht es ein.</translation>
    </message>
    <message>
        <source>This system cannot confine Python, because its kernel lacks Landlock.</source>
        <translation>Dieses System kann Python nicht abschotten, weil seinem Kernel Landlock fehlt.</translation>
    </message>
    <message>
        <source>This takes several files, and would replace %1.</source>
        <translation>Das braucht mehrere Dateien und würde %1 ersetzen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To read a stream, give “-” and send it to standard input.</source>
        <translation>Um einen Datenstrom zu lesen, geben Sie „-“ an und leiten ihn in die Standardeingabe.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens in</source>
        <translation>Eingabe-Token</translation>
    </message>
    <message>
        <source>Tokens out</source>
        <translation>Ausgabe-Token</translation>
    </message>
    <message>
        <source>Treat as renamed</source>
        <translation>Als umbenannt behandeln</translation>
    </message>
    <message>
        <source>Trend line</source>
        <translation>Trendlinie</translation>
    </message>
    <message>
        <source>Trino takes texts only in &apos;single quotes&apos;, and names in &quot;double quotes&quot;.</source>
        <translation>Trino erwartet Texte in &apos;einfachen&apos; und Namen in &quot;doppelten&quot; Anführungszeichen.</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Wahr oder falsch</translation>
    </message>
    <message>
        <source>Try a simpler step or fewer rows.</source>
        <translation>Versuchen Sie einen einfacheren Schritt oder weniger Zeilen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Try again later, or download the file yourself from %1.</source>
        <translation>Versuchen Sie es später erneut, oder laden Sie die Datei selbst von %1 herunter.</translation>
    </message>
    <message>
        <source>Try again, or allow more time.</source>
        <translation>Versuchen Sie es erneut, oder erlauben Sie mehr Zeit.</translation>
    </message>
    <message>
        <source>Try again, or ask whoever runs the server.</source>
        <translation>Versuchen Sie es erneut, oder fragen Sie den Betreiber des Servers.</translation>
    </message>
    <message>
        <source>Try again, or check the address.</source>
        <translation>Versuchen Sie es erneut, oder prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>Try again, or choose a more capable model.</source>
        <translation>Versuchen Sie es erneut, oder wählen Sie ein leistungsfähigeres Modell.</translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation>Versuchen Sie es erneut, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Try it later</source>
        <translation>Später versuchen</translation>
    </message>
    <message>
        <source>Try it sooner</source>
        <translation>Früher versuchen</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Turn into rows</source>
        <translation>In Zeilen umwandeln</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type a value such as %1.</source>
        <translation>Geben Sie einen Wert wie %1 ein.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>Meine Änderungen zurücknehmen</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Oberes Quartil</translation>
    </message>
    <message>
        <source>Upper value</source>
        <translation>Oberer Wert</translation>
    </message>
    <message>
        <source>Upper whisker</source>
        <translation>Oberer Whisker</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Usage and spending</source>
        <translation>Nutzung und Kosten</translation>
    </message>
    <message>
        <source>Use Linux 5.13 or later with Landlock enabled.</source>
        <translation>Verwenden Sie Linux 5.13 oder neuer mit aktiviertem Landlock.</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>TLS verwenden</translation>
    </message>
    <message>
        <source>Use a file…</source>
        <translation>Datei verwenden…</translation>
    </message>
    <message>
        <source>Use another key, or connect another model.</source>
        <translation>Verwenden Sie einen anderen Schlüssel oder verbinden Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Use it in questions</source>
        <translation>In Fragen verwenden</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Verwenden Sie eines von: %1.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Fassungen</translation>
    </message>
    <message>
        <source>Views of the answer</source>
        <translation>Ansichten der Antwort</translation>
    </message>
    <message>
        <source>Wait a little and try again.</source>
        <translation>Warten Sie kurz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>Warten Sie, bis es fertig ist.</translation>
    </message>
    <message>
        <source>Wait for it, or stop it with Esc.</source>
        <translation>Warten Sie, oder halten Sie sie mit Esc an.</translation>
    </message>
    <message>
        <source>Waiting its turn</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>What an analyst should know, such as “revenue excludes tax”. It is sent to the model with each question.</source>
        <translation>Was man zur Auswertung wissen sollte, etwa „Umsatz ohne Steuer“. Es wird mit jeder Frage an das Modell gesendet.</translation>
    </message>
    <message>
        <source>What do you want to know about %1?</source>
        <translation>Was möchten Sie über %1 wissen?</translation>
    </message>
    <message>
        <source>What does “%1” in “%2” mean?</source>
        <translation>Was bedeutet „%1“ in „%2“?</translation>
    </message>
    <message>
        <source>What does “%1” in “%2” mean? It stays text until you say.</source>
        <translation>Was bedeutet „%1“ in „%2“? Bis Sie es festlegen, bleibt es Text.</translation>
    </message>
    <message>
        <source>What is the distribution of %1?</source>
        <translation>Wie ist %1 verteilt?</translation>
    </message>
    <message>
        <source>What is the trend of %1 by month?</source>
        <translation>Wie ist der monatliche Verlauf von %1?</translation>
    </message>
    <message>
        <source>What may this service see?</source>
        <translation>Was darf dieser Dienst sehen?</translation>
    </message>
    <message>
        <source>What the model would see</source>
        <translation>Was das Modell sehen würde</translation>
    </message>
    <message>
        <source>What the model&apos;s calls cost could not be recorded. %1</source>
        <translation>Die Kosten der Modellaufrufe konnten nicht festgehalten werden. %1</translation>
    </message>
    <message>
        <source>What this chat has cost</source>
        <translation>Was dieser Chat gekostet hat</translation>
    </message>
    <message>
        <source>What was downloaded is not a model.</source>
        <translation>Das Heruntergeladene ist kein Modell.</translation>
    </message>
    <message>
        <source>What was sent to %1</source>
        <translation>Was an %1 gesendet wurde</translation>
    </message>
    <message>
        <source>Where are the rows on a map?</source>
        <translation>Wo liegen die Zeilen auf einer Karte?</translation>
    </message>
    <message>
        <source>Where is %1 highest?</source>
        <translation>Wo ist %1 am höchsten?</translation>
    </message>
    <message>
        <source>Which %1 has the most %2?</source>
        <translation>Welcher Wert von %1 liegt bei %2 vorn?</translation>
    </message>
    <message>
        <source>Which columns have missing values?</source>
        <translation>In welchen Spalten fehlen Werte?</translation>
    </message>
    <message>
        <source>Which of the first %1 columns have missing values?</source>
        <translation>In welchen der ersten %1 Spalten fehlen Werte?</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>Ganze Tabelle</translation>
    </message>
    <message>
        <source>With a key…</source>
        <translation>Mit einem Schlüssel…</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Writing the code</source>
        <translation>Code wird geschrieben</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>X axis title</source>
        <translation>Titel der X-Achse</translation>
    </message>
    <message>
        <source>Y axis title</source>
        <translation>Titel der Y-Achse</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>Sie haben keine Leseberechtigung dafür.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>Zoom a chart</source>
        <translation>Diagramm zoomen</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>etwa %Ln Token</numerusform>
            <numerusform>etwa %Ln Token</numerusform>
        </translation>
    </message>
    <message>
        <source>about the columns</source>
        <translation>Angaben zu den Spalten</translation>
    </message>
    <message>
        <source>above the table</source>
        <translation>über der Tabelle</translation>
    </message>
    <message>
        <source>added by Rowan</source>
        <translation>von Rowan ergänzt</translation>
    </message>
    <message>
        <source>answer a list, as one JSON object</source>
        <translation>eine Liste beantworten, als ein JSON-Objekt</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>ask a model; later questions are follow-ups</source>
        <translation>ein Modell fragen; weitere Fragen sind Folgefragen</translation>
    </message>
    <message>
        <source>auto (default), sql or python</source>
        <translation>auto (Standard), sql oder python</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>senkrechte Striche</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>cells such as 1,3 look like lists of choices</source>
        <translation>Zellen wie 1,3 sehen nach Mehrfachauswahl aus</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>check Rowan and every key, or test the model</source>
        <translation>Rowan und alle Schlüssel prüfen oder das Modell testen</translation>
    </message>
    <message>
        <source>codes, kept as written</source>
        <translation>Codes, unverändert übernommen</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>credits are negative</source>
        <translation>Gutschriften sind negativ</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>Datumswerte</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>debits are negative</source>
        <translation>Belastungen sind negativ</translation>
    </message>
    <message>
        <source>do not keep the chat</source>
        <translation>den Chat nicht speichern</translation>
    </message>
    <message>
        <source>does not add up</source>
        <translation>nicht summierbar</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>export only that answer; leave the code out</source>
        <translation>nur diese Antwort exportieren; den Code weglassen</translation>
    </message>
    <message>
        <source>fixed width</source>
        <translation>feste Breite</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Kennzeichen</translation>
    </message>
    <message>
        <source>flags kept in a column of their own</source>
        <translation>Kennzeichen in eigener Spalte</translation>
    </message>
    <message>
        <source>for each query (120; on a server 1800) and each model reply (600)</source>
        <translation>für jede Abfrage (120; auf einem Server 1800) und jede Modellantwort (600)</translation>
    </message>
    <message numerus="yes">
        <source>header of %n row(s) from line %1</source>
        <translation>
            <numerusform>%n Kopfzeile ab Zeile %1</numerusform>
            <numerusform>%n Kopfzeilen ab Zeile %1</numerusform>
        </translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>in a replay: that column has a new name</source>
        <translation>bei replay: diese Spalte hat einen neuen Namen</translation>
    </message>
    <message>
        <source>in billions</source>
        <translation>in Milliarden</translation>
    </message>
    <message>
        <source>in millions</source>
        <translation>in Millionen</translation>
    </message>
    <message>
        <source>in thousands</source>
        <translation>in Tausend</translation>
    </message>
    <message>
        <source>in versions like these, 1.10 is not 1.1</source>
        <translation>bei solchen Versionen ist 1.10 nicht 1.1</translation>
    </message>
    <message>
        <source>install a model that runs on this computer</source>
        <translation>ein Modell installieren, das auf diesem Computer läuft</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>liegt zwischen</translation>
    </message>
    <message>
        <source>is blank</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is not blank</source>
        <translation>ist nicht leer</translation>
    </message>
    <message>
        <source>its numbers are in different units</source>
        <translation>die Zahlen haben verschiedene Einheiten</translation>
    </message>
    <message>
        <source>its times are in several named zones</source>
        <translation>die Zeiten stehen in mehreren benannten Zeitzonen</translation>
    </message>
    <message>
        <source>join files with the same columns into one table</source>
        <translation>Dateien mit gleichen Spalten zu einer Tabelle verbinden</translation>
    </message>
    <message>
        <source>joined to the row above</source>
        <translation>an die Zeile darüber angefügt</translation>
    </message>
    <message>
        <source>keep every column as written</source>
        <translation>jede Spalte unverändert lassen</translation>
    </message>
    <message>
        <source>keys and addresses, as NAME=value lines</source>
        <translation>Schlüssel und Adressen, als Zeilen NAME=Wert</translation>
    </message>
    <message>
        <source>labels filled down</source>
        <translation>Beschriftungen nach unten aufgefüllt</translation>
    </message>
    <message>
        <source>let the model and --stack use a workbook&apos;s hidden sheets</source>
        <translation>Modell und --stack dürfen ausgeblendete Blätter verwenden</translation>
    </message>
    <message>
        <source>line %1, %2: %3</source>
        <translation>Zeile %1, %2: %3</translation>
    </message>
    <message>
        <source>list the service&apos;s models</source>
        <translation>die Modelle des Dienstes auflisten</translation>
    </message>
    <message>
        <source>list, search or delete saved chats</source>
        <translation>gespeicherte Chats auflisten, durchsuchen oder löschen</translation>
    </message>
    <message>
        <source>llama-server could not load %1. %2</source>
        <translation>llama-server konnte %1 nicht laden. %2</translation>
    </message>
    <message>
        <source>long form</source>
        <translation>Langform</translation>
    </message>
    <message>
        <source>marks groups among the countries</source>
        <translation>kennzeichnet Gruppen unter den Ländern</translation>
    </message>
    <message>
        <source>money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>moved to UTC from several time zones</source>
        <translation>aus mehreren Zeitzonen in UTC umgerechnet</translation>
    </message>
    <message>
        <source>no charge</source>
        <translation>kostenlos</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>keine Kopfzeile</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>note below the table</source>
        <translation>Anmerkung unter der Tabelle</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>numbers that could be fractions or percentages</source>
        <translation>Zahlen, die Anteile oder Prozent sein könnten</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>auf diesem Computer</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>eine Spalte</translation>
    </message>
    <message>
        <source>one line of JSON for each result, always in English</source>
        <translation>eine Zeile JSON je Ergebnis, immer auf Englisch</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>das Fenster öffnen</translation>
    </message>
    <message>
        <source>outside the grand total</source>
        <translation>außerhalb der Gesamtsumme</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>percent, held as a fraction</source>
        <translation>Prozent, als Anteil gespeichert</translation>
    </message>
    <message>
        <source>pixels for each point of a PNG (2)</source>
        <translation>Pixel je Punkt eines PNG (2)</translation>
    </message>
    <message>
        <source>plain number</source>
        <translation>einfache Zahl</translation>
    </message>
    <message>
        <source>point in time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>price unknown</source>
        <translation>Preis unbekannt</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>read the files and ask the model afresh, and cache no table</source>
        <translation>Dateien neu lesen, das Modell neu fragen, keine Tabelle zwischenspeichern</translation>
    </message>
    <message>
        <source>read the files fully, and print how</source>
        <translation>die Dateien ganz lesen und ausgeben, wie</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>repeat it for fallbacks</source>
        <translation>für Ersatzmodelle wiederholen</translation>
    </message>
    <message>
        <source>repeated header</source>
        <translation>wiederholte Kopfzeile</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>run a chat&apos;s code on other files, with no model</source>
        <translation>den Code eines Chats ohne Modell mit anderen Dateien ausführen</translation>
    </message>
    <message>
        <source>run one query, with no model</source>
        <translation>eine Abfrage ohne Modell ausführen</translation>
    </message>
    <message>
        <source>save a chat as .html, .pdf, .md or .ipynb, or its results</source>
        <translation>einen Chat als .html, .pdf, .md oder .ipynb speichern, oder seine Ergebnisse</translation>
    </message>
    <message>
        <source>save the chart as .png, .svg or .pdf</source>
        <translation>das Diagramm als .png, .svg oder .pdf speichern</translation>
    </message>
    <message>
        <source>save the whole result as .csv, .tsv, .xlsx, .json, .parquet or .sqlite</source>
        <translation>das ganze Ergebnis als .csv, .tsv, .xlsx, .json, .parquet oder .sqlite speichern</translation>
    </message>
    <message>
        <source>section heading</source>
        <translation>Abschnittsüberschrift</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>settle dates such as 03/04/2024</source>
        <translation>Datumswerte wie 03/04/2024 festlegen</translation>
    </message>
    <message>
        <source>settle numbers such as 1,234</source>
        <translation>Zahlen wie 1,234 festlegen</translation>
    </message>
    <message>
        <source>settle the encoding, such as windows-1251</source>
        <translation>die Kodierung festlegen, etwa windows-1251</translation>
    </message>
    <message>
        <source>shares samples</source>
        <translation>teilt Stichproben</translation>
    </message>
    <message>
        <source>shares summaries</source>
        <translation>teilt Zusammenfassungen</translation>
    </message>
    <message>
        <source>shares the schema only</source>
        <translation>teilt nur das Schema</translation>
    </message>
    <message>
        <source>show or empty the cache of imported tables</source>
        <translation>den Cache importierter Tabellen anzeigen oder leeren</translation>
    </message>
    <message>
        <source>show tokens, time and cost</source>
        <translation>Token, Zeit und Kosten anzeigen</translation>
    </message>
    <message>
        <source>skip the model&apos;s review of its result</source>
        <translation>die Durchsicht des Ergebnisses durch das Modell auslassen</translation>
    </message>
    <message>
        <source>some amounts are marked as neither debit nor credit</source>
        <translation>manche Beträge sind weder als Soll noch als Haben markiert</translation>
    </message>
    <message>
        <source>some dates are day first and some month first</source>
        <translation>manche Datumswerte beginnen mit dem Tag, andere mit dem Monat</translation>
    </message>
    <message>
        <source>some numbers have a decimal point and some a decimal comma</source>
        <translation>manche Zahlen haben einen Dezimalpunkt, andere ein Dezimalkomma</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the database holds it as text, and not as plain numbers</source>
        <translation>die Datenbank speichert sie als Text und nicht als einfache Zahlen</translation>
    </message>
    <message>
        <source>the service&apos;s address; alone, an OpenAI-compatible one that gets no key</source>
        <translation>die Adresse des Dienstes; allein ein OpenAI-kompatibler, der keinen Schlüssel erhält</translation>
    </message>
    <message>
        <source>the spending cap for each question (1)</source>
        <translation>das Kostenlimit je Frage (1)</translation>
    </message>
    <message>
        <source>times</source>
        <translation>Uhrzeiten</translation>
    </message>
    <message>
        <source>too many of its cells are not numbers or dates</source>
        <translation>zu viele Zellen sind weder Zahlen noch Datumswerte</translation>
    </message>
    <message>
        <source>totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>turn years or months that run across the columns into rows</source>
        <translation>Jahre oder Monate aus den Spalten in Zeilen umwandeln</translation>
    </message>
    <message>
        <source>unreadable cell</source>
        <translation>unlesbare Zelle</translation>
    </message>
    <message>
        <source>what the model may see: schema (default), summary or samples</source>
        <translation>was das Modell sehen darf: schema (Standard), summary oder samples</translation>
    </message>
    <message>
        <source>with --questions: a line of JSON as each finishes</source>
        <translation>mit --questions: eine Zeile JSON je fertiger Frage</translation>
    </message>
    <message>
        <source>written as 1.234,5</source>
        <translation>geschrieben als 1.234,5</translation>
    </message>
    <message>
        <source>written as hours and minutes</source>
        <translation>als Stunden und Minuten geschrieben</translation>
    </message>
    <message>
        <source>written as minutes and seconds</source>
        <translation>als Minuten und Sekunden geschrieben</translation>
    </message>
    <message>
        <source>written as plain numbers</source>
        <translation>als bloße Zahlen geschrieben</translation>
    </message>
    <message>
        <source>wrong number of cells</source>
        <translation>falsche Zellenzahl</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>~%1 values</source>
        <translation>~%1 Werte</translation>
    </message>
    <message>
        <source>“%1” came out blank or undefined.</source>
        <translation>„%1“ ist leer oder undefiniert.</translation>
    </message>
    <message>
        <source>“%1” cannot be run in the notebook, since its data has changed, is gone or is on a server.</source>
        <translation>„%1“ lässt sich im Notebook nicht ausführen, da die Daten geändert wurden, fehlen oder auf einem Server liegen.</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or thousands</source>
        <translation>„%1“ könnte eine Dezimalzahl sein oder Tausender meinen</translation>
    </message>
    <message>
        <source>“%1” could be day or month first</source>
        <translation>„%1“ könnte mit dem Tag oder dem Monat beginnen</translation>
    </message>
    <message>
        <source>“%1” could start with the year</source>
        <translation>„%1“ könnte mit dem Jahr beginnen</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln cell(s) that could not be read as a number.</source>
        <translation>
            <numerusform>„%1“ hat %Ln Zelle, die nicht als Zahl lesbar war.</numerusform>
            <numerusform>„%1“ hat %Ln Zellen, die nicht als Zahl lesbar waren.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” in “%2” is a total of other rows, and is summed together with them.</source>
        <translation>„%1“ in „%2“ ist eine Summe anderer Zeilen und wird mit ihnen zusammen summiert.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is %2 in %Ln row(s), which looks like a stand-in for “unknown” but is counted as a value.</source>
        <translation>
            <numerusform>„%1“ ist in %Ln Zeile %2; das sieht wie ein Platzhalter für „unbekannt“ aus, zählt aber als Wert.</numerusform>
            <numerusform>„%1“ ist in %Ln Zeilen %2; das sieht wie ein Platzhalter für „unbekannt“ aus, zählt aber als Wert.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is spelt %2 in “%3”.</source>
        <translation>„%1“ wird in „%3“ %2 geschrieben.</translation>
    </message>
    <message>
        <source>“%1” occurs nowhere in “%2”.</source>
        <translation>„%1“ kommt in „%2“ nicht vor.</translation>
    </message>
    <message>
        <source>“%1” on line %2</source>
        <translation>„%1“ in Zeile %2</translation>
    </message>
    <message>
        <source>“%1” was read as minutes and seconds, but could be hours and minutes</source>
        <translation>„%1“ wurde als Minuten und Sekunden gelesen, könnte aber Stunden und Minuten bedeuten</translation>
    </message>
    <message>
        <source>“Other” holds %1 more.</source>
        <translation>„Sonstige“ umfasst %1 weitere.</translation>
    </message>
    <message>
        <source>“Other” is the mean of %1 more.</source>
        <translation>„Sonstige“ ist der Mittelwert von %1 weiteren.</translation>
    </message>
    <message>
        <source>“Other” is the sum of %1 more.</source>
        <translation>„Sonstige“ ist die Summe von %1 weiteren.</translation>
    </message>
    <message>
        <source>“rowan %1” does not take --%2.</source>
        <translation>„rowan %1“ kennt --%2 nicht.</translation>
    </message>
    <message>
        <source>“rowan history” lists them.</source>
        <translation>„rowan history“ listet sie auf.</translation>
    </message>
    <message>
        <source>… and %1 more, which --json lists.</source>
        <translation>… und %1 weitere, die --json auflistet.</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more row(s). Save them all with --table.</source>
        <translation>
            <numerusform>… und %Ln weitere Zeile. Speichern Sie alle mit --table.</numerusform>
            <numerusform>… und %Ln weitere Zeilen. Speichern Sie alle mit --table.</numerusform>
        </translation>
    </message>
</context>
</TS>
