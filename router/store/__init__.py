"""What is kept between requests, outside any project and private to the user."""
