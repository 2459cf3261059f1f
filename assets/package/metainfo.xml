<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.copperhead_game.copperhead</id>
  <name>Copperhead</name>
  <summary>Steer a hungry snake, and try not to bite yourself</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Snake with smooth motion and steering that keeps up with you. It has Rush and three other
      modes, 21 twists, medals and snakes to earn, a daily game, a campaign, puzzles, a level editor,
      replays, matches for up to eight, and an autopilot that always wins.
    </p>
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
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
