<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-copperhead-replay">
    <comment@xml-lang@>@replay@</comment>
    <sub-class-of type="text/plain"/>
    <icon name="copperhead"/>
    <!-- By contents alone, since other games have files named *.replay. -->
    <magic>
      <match type="string" offset="0" value="copperhead replay "/>
    </magic>
  </mime-type>
</mime-info>
