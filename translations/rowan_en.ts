<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Rowan</name>
    <message numerus="yes">
        <source>%1 is busy. Trying again in %n second(s)</source>
        <translation>
            <numerusform>%1 is busy. Trying again in %n second</numerusform>
            <numerusform>%1 is busy. Trying again in %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln answer</numerusform>
            <numerusform>%Ln answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blank cell(s)</source>
        <translation>
            <numerusform>%Ln blank cell</numerusform>
            <numerusform>%Ln blank cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) changed</source>
        <translation>
            <numerusform>%Ln cell changed</numerusform>
            <numerusform>%Ln cells changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) hold an error such as #DIV/0!, and no value</source>
        <translation>
            <numerusform>%Ln cell holds an error such as #DIV/0!, and no value</numerusform>
            <numerusform>%Ln cells hold an error such as #DIV/0!, and no value</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) not valid in %1 became “�”.</source>
        <translation>
            <numerusform>%Ln character not valid in %1 became “�”.</numerusform>
            <numerusform>%Ln characters not valid in %1 became “�”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) have no saved result and are blank; save the workbook from a spreadsheet program to fill them</source>
        <translation>
            <numerusform>%Ln formula has no saved result and is blank; save the workbook from a spreadsheet program to fill it</numerusform>
            <numerusform>%Ln formulas have no saved result and are blank; save the workbook from a spreadsheet program to fill them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden column(s)</source>
        <translation>
            <numerusform>%Ln hidden column</numerusform>
            <numerusform>%Ln hidden columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing-value marker(s)</source>
        <translation>
            <numerusform>%Ln missing-value marker</numerusform>
            <numerusform>%Ln missing-value markers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more total(s) do not add up.</source>
        <translation>
            <numerusform>%Ln more total does not add up.</numerusform>
            <numerusform>%Ln more totals do not add up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are hidden in the workbook. They are included here.</source>
        <translation>
            <numerusform>%Ln row is hidden in the workbook. It is included here.</numerusform>
            <numerusform>%Ln rows are hidden in the workbook. They are included here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) removed</source>
        <translation>
            <numerusform>%Ln row removed</numerusform>
            <numerusform>%Ln rows removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside</source>
        <translation>
            <numerusform>%Ln row set aside</numerusform>
            <numerusform>%Ln rows set aside</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside (%1): line(s) %2</source>
        <translation>
            <numerusform>%Ln row set aside (%1): line %2</numerusform>
            <numerusform>%Ln rows set aside (%1): lines %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s)</source>
        <translation>
            <numerusform>%Ln unreadable cell</numerusform>
            <numerusform>%Ln unreadable cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s) left blank, such as “%1” on line %2</source>
        <translation>
            <numerusform>%Ln unreadable cell left blank, such as “%1” on line %2</numerusform>
            <numerusform>%Ln unreadable cells left blank, such as “%1” on line %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln value</numerusform>
            <numerusform>%Ln values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n check passed</numerusform>
            <numerusform>%n checks passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fallback(s)</source>
        <translation>
            <numerusform>%n fallback</numerusform>
            <numerusform>%n fallbacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have the same columns: %1.</source>
        <translation>
            <numerusform>%n table have the same columns: %1.</numerusform>
            <numerusform>%n tables have the same columns: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A conversion blanked %Ln cell(s) that held something, such as “%1”.</source>
        <translation>
            <numerusform>A conversion blanked %Ln cell that held something, such as “%1”.</numerusform>
            <numerusform>A conversion blanked %Ln cells that held something, such as “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list of %n question(s) is ready.</source>
        <translation>
            <numerusform>A list of %n question is ready.</numerusform>
            <numerusform>A list of %n questions is ready.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ask about only the %Ln filtered row(s)</source>
        <translation>
            <numerusform>Ask about only the %Ln filtered row</numerusform>
            <numerusform>Ask about only the %Ln filtered rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Asking %n question(s)…</source>
        <translation>
            <numerusform>Asking %n question…</numerusform>
            <numerusform>Asking %n questions…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Converting “%1” blanks %Ln cell(s) that held something, such as “%2”.</source>
        <translation>
            <numerusform>Converting “%1” blanks %Ln cell that held something, such as “%2”.</numerusform>
            <numerusform>Converting “%1” blanks %Ln cells that held something, such as “%2”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln blank value(s).</source>
        <translation>
            <numerusform>Leaves out %Ln blank value.</numerusform>
            <numerusform>Leaves out %Ln blank values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln row(s) with a blank position.</source>
        <translation>
            <numerusform>Leaves out %Ln row with a blank position.</numerusform>
            <numerusform>Leaves out %Ln rows with a blank position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Most of its rows do not have the header&apos;s %n column(s).</source>
        <translation>
            <numerusform>Most of its rows do not have the header&apos;s %n column.</numerusform>
            <numerusform>Most of its rows do not have the header&apos;s %n columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rowan ran %n check(s)</source>
        <translation>
            <numerusform>Rowan ran %n check</numerusform>
            <numerusform>Rowan ran %n checks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That chat has %Ln answer(s).</source>
        <translation>
            <numerusform>That chat has %Ln answer.</numerusform>
            <numerusform>That chat has %Ln answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln blank cell(s) in “%1”.</source>
        <translation>
            <numerusform>The figures leave out %Ln blank cell in “%1”.</numerusform>
            <numerusform>The figures leave out %Ln blank cells in “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln row(s) of %1 set aside for having the wrong number of cells.</source>
        <translation>
            <numerusform>The figures leave out %Ln row of %1 set aside for having the wrong number of cells.</numerusform>
            <numerusform>The figures leave out %Ln rows of %1 set aside for having the wrong number of cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The join leaves out %Ln row(s) of %1 that found no match.</source>
        <translation>
            <numerusform>The join leaves out %Ln row of %1 that found no match.</numerusform>
            <numerusform>The join leaves out %Ln rows of %1 that found no match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The service lists %n model(s).</source>
        <translation>
            <numerusform>The service lists %n model.</numerusform>
            <numerusform>The service lists %n models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>about %Ln token</numerusform>
            <numerusform>about %Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>header of %n row(s) from line %1</source>
        <translation>
            <numerusform>header of %n row from line %1</numerusform>
            <numerusform>header of %n rows from line %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln cell(s) that could not be read as a number.</source>
        <translation>
            <numerusform>“%1” has %Ln cell that could not be read as a number.</numerusform>
            <numerusform>“%1” has %Ln cells that could not be read as a number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is %2 in %Ln row(s), which looks like a stand-in for “unknown” but is counted as a value.</source>
        <translation>
            <numerusform>“%1” is %2 in %Ln row, which looks like a stand-in for “unknown” but is counted as a value.</numerusform>
            <numerusform>“%1” is %2 in %Ln rows, which looks like a stand-in for “unknown” but is counted as a value.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more row(s). Save them all with --table.</source>
        <translation>
            <numerusform>… and %Ln more row. Save them all with --table.</numerusform>
            <numerusform>… and %Ln more rows. Save them all with --table.</numerusform>
        </translation>
    </message>
</context>
</TS>
