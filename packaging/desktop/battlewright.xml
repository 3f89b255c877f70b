<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-battlewright-project">
    <comment>Battlewright project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="battlewright"/>
    <glob pattern="*.battle"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="BWLE"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-battlewright-pack">
    <comment>Battlewright pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="battlewright"/>
    <glob pattern="*.battlepack"/>
  </mime-type>
</mime-info>
