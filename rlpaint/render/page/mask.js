function tuneMask() {}
