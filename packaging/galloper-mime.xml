<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-galloper">
    <comment>Galloper battle or campaign</comment>
    <icon name="galloper"/>
    <glob pattern="*.galloper"/>
  </mime-type>
  <mime-type type="application/x-galloper-rules">
    <comment>Galloper rule set</comment>
    <sub-class-of type="text/plain"/>
    <icon name="galloper"/>
    <glob pattern="*.galloper-rules"/>
  </mime-type>
  <mime-type type="application/x-galloper-army">
    <comment>Galloper army</comment>
    <sub-class-of type="text/plain"/>
    <icon name="galloper"/>
    <glob pattern="*.galloper-army"/>
  </mime-type>
  <mime-type type="application/x-galloper-map">
    <comment>Galloper map</comment>
    <sub-class-of type="text/plain"/>
    <icon name="galloper"/>
    <glob pattern="*.galloper-map"/>
  </mime-type>
  <mime-type type="application/x-galloper-scenario">
    <comment>Galloper scenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="galloper"/>
    <glob pattern="*.galloper-scenario"/>
  </mime-type>
  <mime-type type="application/x-galloper-orders">
    <comment>Galloper opponent's orders</comment>
    <sub-class-of type="text/plain"/>
    <icon name="galloper"/>
    <glob pattern="*.galloper-orders"/>
  </mime-type>
</mime-info>
