<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rowan.Rowan</id>
  <name>Rowan</name>
  <summary>Ask questions about your tables in plain language</summary>
  <summary xml:lang="de">Fragen zu Tabellen in eigenen Worten stellen</summary>
  <summary xml:lang="pt_BR">Faça perguntas sobre suas tabelas em linguagem natural</summary>
  <summary xml:lang="zh_CN">用日常语言询问表格数据</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Drop a table on the window and ask in plain language. A model writes SQL or Python; Rowan runs it on your
      computer, checks it, and shows the answer, table and chart. Every number is computed, never guessed.
    </p>
    <ul>
      <li>Reads CSV, workbooks, JSON, Parquet, SQLite, SPSS, Stata and SAS</li>
      <li>Works with a model on your computer, or with a service's key</li>
      <li>Shows a service no cell value until you allow it</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.rowan.Rowan.desktop</launchable>
  <provides>
    <binary>rowan</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
