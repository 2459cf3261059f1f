<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.copperhead_game.copperhead</id>
  <name>Copperhead</name>
  <summary@xml-lang@>@comment@</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p@xml-lang@>@description@</p>
  </description>
  <launchable type="desktop-id">copperhead.desktop</launchable>
  <provides>
    <binary>copperhead</binary>
    <binary>copperhead-cli</binary>
    <mediatype>application/x-copperhead-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
