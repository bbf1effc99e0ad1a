<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.galloper.Galloper</id>
  <name>Galloper</name>
  <summary>A card table for miniature wargamers</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Galloper turns the cards that say which side acts next and with how many units. It warns of long runs, keeps the
      roster, and prints the battle afterwards. It works offline and saves every step.
    </p>
    <p>Around the table stand house rules, exact odds, chance cards, a countdown to battle and a map campaign.</p>
  </description>
  <launchable type="desktop-id">galloper.desktop</launchable>
  <provides>
    <binary>galloper</binary>
    <mediatype>application/x-galloper</mediatype>
    <mediatype>application/x-galloper-rules</mediatype>
    <mediatype>application/x-galloper-army</mediatype>
    <mediatype>application/x-galloper-map</mediatype>
    <mediatype>application/x-galloper-scenario</mediatype>
    <mediatype>application/x-galloper-orders</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
