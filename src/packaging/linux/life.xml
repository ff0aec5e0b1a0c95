<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="life"/>
    <glob pattern="*.rle" weight="60"/>
  </mime-type>
  <mime-type type="application/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="life"/>
    <glob pattern="*.cells" weight="60"/>
  </mime-type>
  <mime-type type="application/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="life"/>
    <glob pattern="*.lif" weight="60"/>
    <glob pattern="*.life" weight="60"/>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (Macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="life"/>
    <glob pattern="*.mc" weight="60"/>
  </mime-type>
  <mime-type type="application/x-life-pattern+gzip">
    <comment>Life pattern (compressed)</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="life"/>
    <glob pattern="*.rle.gz" weight="60"/>
    <glob pattern="*.cells.gz" weight="60"/>
    <glob pattern="*.lif.gz" weight="60"/>
    <glob pattern="*.life.gz" weight="60"/>
    <glob pattern="*.mc.gz" weight="60"/>
  </mime-type>
</mime-info>
