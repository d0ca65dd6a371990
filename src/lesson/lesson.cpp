namespace tickscope {}
