<?xml version="1.0" encoding="UTF-8"?>
<!-- The formats that older desktops do not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.apache.parquet">
    <comment>Parquet table</comment>
    <magic><match type="string" value="PAR1" offset="0"/></magic>
    <glob pattern="*.parquet"/>
  </mime-type>
  <mime-type type="application/jsonl">
    <comment>JSON Lines table</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.jsonl"/>
    <glob pattern="*.ndjson"/>
  </mime-type>
</mime-info>
