<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ExportPrompts</name>
    <message numerus="yes">
        <source>%1 was exported with %n warning(s)</source>
        <translation>
            <numerusform>%1 was exported with %n warning</numerusform>
            <numerusform>%1 was exported with %n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n layer</numerusform>
            <numerusform>%n layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n widget(s)</source>
        <translation>
            <numerusform>%n widget</numerusform>
            <numerusform>%n widgets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation>
            <numerusform>%n skill</numerusform>
            <numerusform>%n skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of rules</source>
        <translation>
            <numerusform>%n set of rules</numerusform>
            <numerusform>%n sets of rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of equipment</source>
        <translation>
            <numerusform>%n piece of equipment</numerusform>
            <numerusform>%n pieces of equipment</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordRow</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::EndingFigures</name>
    <message numerus="yes">
        <source>After %n turn(s)</source>
        <translation>
            <numerusform>After %n turn</numerusform>
            <numerusform>After %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::FolderLink</name>
    <message numerus="yes">
        <source>Reloaded %n change(s) from the folder</source>
        <translation>
            <numerusform>Reloaded %n change from the folder</numerusform>
            <numerusform>Reloaded %n changes from the folder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n record(s) to settle</source>
        <translation>
            <numerusform>%1: %n record to settle</numerusform>
            <numerusform>%1: %n records to settle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::HitFigures</name>
    <message numerus="yes">
        <source>falls in %n use(s)</source>
        <translation>
            <numerusform>falls in %n use</numerusform>
            <numerusform>falls in %n uses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::Removal</name>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n place</numerusform>
            <numerusform>%n places</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::Replacer</name>
    <message numerus="yes">
        <source>Replaced “%1” in %n place(s).</source>
        <translation>
            <numerusform>Replaced “%1” in %n place.</numerusform>
            <numerusform>Replaced “%1” in %n places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::SourceWatcher</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::SpoilFigures</name>
    <message numerus="yes">
        <source>level %1 after %n victory(s)</source>
        <translation>
            <numerusform>level %1 after %n victory</numerusform>
            <numerusform>level %1 after %n victories</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::TableCommands</name>
    <message numerus="yes">
        <source>Copied %n cell(s)</source>
        <translation>
            <numerusform>Copied %n cell</numerusform>
            <numerusform>Copied %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::TroopWatch</name>
    <message numerus="yes">
        <source>%1 · %n turn(s)</source>
        <translation>
            <numerusform>%1 · %n turn</numerusform>
            <numerusform>%1 · %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::UnusedRecords</name>
    <message numerus="yes">
        <source>%n unused record(s)</source>
        <translation>
            <numerusform>%n unused record</numerusform>
            <numerusform>%n unused records</numerusform>
        </translation>
    </message>
</context>
</TS>
